#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace mazewright {

/// Union-find over the numbers from zero.
class DisjointSets {
public:
    explicit DisjointSets(int count) : m_parents(count) { std::iota(m_parents.begin(), m_parents.end(), 0); }

    /// False if the two were in one set already.
    bool join(int one, int other)
    {
        one = rootOf(one);
        other = rootOf(other);
        m_parents[std::max(one, other)] = std::min(one, other);
        return one != other;
    }

private:
    int rootOf(int member)
    {
        while (m_parents[member] != member) {
            m_parents[member] = m_parents[m_parents[member]];
            member = m_parents[member];
        }
        return member;
    }

    std::vector<int> m_parents;
};

} // namespace mazewright
