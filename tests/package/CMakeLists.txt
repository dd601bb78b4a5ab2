# A project of its own, which knows Mazewright only as it is installed.
cmake_minimum_required(VERSION 3.16)
project(Outside LANGUAGES CXX)

find_package(Mazewright 0.1 REQUIRED)
add_executable(outside outside.cpp)
target_link_libraries(outside PRIVATE Mazewright::engine)
