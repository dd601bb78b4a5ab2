#pragma once

#include "core/grading/hand_ins.h"

namespace mazewright {

/// Works out whose each file is, from the name of its subfolder, the name in an answers file, or its own
/// name. A file never takes the place of another: a student's second program gets a row of its own.
std::vector<HandIns::Student> studentsOf(const std::vector<HandIn>& files);

} // namespace mazewright
