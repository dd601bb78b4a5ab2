#pragma once

#include <cstdint>

namespace mazewright {

/// What the window shows. It has three places: Play, Edit, and Learn, which is all the rest.
enum class Mode : std::uint8_t {
    Play,
    Edit,
    /// The list of lessons. A lesson and the recorder are entered from there.
    Lessons,
    Lesson,
    Recorder,
    Moves,
    Searches,
    /// The plan that the rewards lead to. The learner is the second page of the same topic.
    Rewards,
    Learner,
    Code
};

constexpr bool isInLearn(Mode mode)
{
    return mode != Mode::Play && mode != Mode::Edit;
}

/// The mode whose button is lit while this one is shown.
constexpr Mode topicOf(Mode mode)
{
    if (mode == Mode::Lesson || mode == Mode::Recorder) {
        return Mode::Lessons;
    }
    return mode == Mode::Learner ? Mode::Rewards : mode;
}

/// The others can show a map that is rejected, and why it is.
constexpr bool needsValidMap(Mode mode)
{
    return mode == Mode::Play || topicOf(mode) == Mode::Rewards || mode == Mode::Code;
}

} // namespace mazewright
