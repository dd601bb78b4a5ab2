#pragma once

#include <cassert>
#include <cstddef>
#include <span>
#include <vector>

namespace mazewright {

/// Rows of one length, which lie one after another in memory.
template <typename Value>
class Table {
public:
    Table() = default;
    Table(int rows, int columns) : m_rows(rows), m_columns(columns), m_values(offsetOf(rows)) {}

    int rows() const { return m_rows; }
    int columns() const { return m_columns; }

    std::span<Value> operator[](int row)
    {
        assert(row >= 0 && row < m_rows);
        return {m_values.data() + offsetOf(row), offsetOf(1)};
    }
    std::span<const Value> operator[](int row) const
    {
        assert(row >= 0 && row < m_rows);
        return {m_values.data() + offsetOf(row), offsetOf(1)};
    }

    std::span<Value> addRow()
    {
        ++m_rows;
        m_values.resize(offsetOf(m_rows));
        return (*this)[m_rows - 1];
    }

    bool operator==(const Table&) const = default;

private:
    std::size_t offsetOf(int row) const { return static_cast<std::size_t>(row) * m_columns; }

    int m_rows = 0;
    int m_columns = 0;
    std::vector<Value> m_values;
};

} // namespace mazewright
