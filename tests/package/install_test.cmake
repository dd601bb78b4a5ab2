# Installs into a scratch folder, and uses only what is there.
set(prefix "${BUILD}/install-test/prefix")
set(outside "${BUILD}/install-test/outside")
file(REMOVE_RECURSE "${BUILD}/install-test")

macro(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endmacro()

run("${CMAKE_COMMAND}" --install "${BUILD}" --prefix "${prefix}")
run("${prefix}/bin/mazewright" solve builtin:12-nine-courts)
run("${prefix}/bin/mazewright" run builtin:five-by-seven --
    python3 "${CMAKE_CURRENT_LIST_DIR}/../../resources/starters/6-wall-follower.py")
run("${CMAKE_COMMAND}" -S "${CMAKE_CURRENT_LIST_DIR}" -B "${outside}" "-DCMAKE_PREFIX_PATH=${prefix}"
    "-DCMAKE_CXX_COMPILER=${COMPILER}" "-DCMAKE_CXX_FLAGS=${FLAGS}")
run("${CMAKE_COMMAND}" --build "${outside}")
run("${outside}/outside")

file(GLOB_RECURSE headers RELATIVE "${prefix}/include" "${prefix}/include/*")
if(NOT headers STREQUAL "mazewright/environment.h")
    message(FATAL_ERROR "Each installed header is a promise, and these are installed: ${headers}")
endif()
