#!/usr/bin/env bash
# Installs what is missing, then builds, runs, tests or lints Mazewright.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
preset=${MAZEWRIGHT_PRESET:-release}
build_packages=(g++ cmake make ninja-build ccache qt6-base-dev qt6-svg-dev libeigen3-dev zlib1g-dev fonts-dejavu-core python3)
test_packages=(chromium)
lint_packages=(git clang-format-19 clang-tidy-19 shellcheck flake8 mypy desktop-file-utils appstream
    eslint tidy node-css-tree)
peer_packages=(libopencv-imgproc-dev libboost-graph-dev python3-numpy python3-opencv python3-torch)
fuzz_packages=(clang-19 libclang-rt-19-dev)

usage() {
    cat <<EOF
Usage: packaging/dev.sh COMMAND

  run [ARGS]    build and start Mazewright
  test [ARGS]   build and run the tests, with no display; ARGS go to ctest
  build         build build/$preset/bin/mazewright
  lint          check the C++, Python, web page, shell scripts and desktop files
  format        apply clang-format
  package       leave a .deb in build/$preset
  bench [PART]  run the benchmarks beside their peers; MAZEWRIGHT_PEERS=OFF installs none
  fuzz [SECS]   run each fuzzer for that long, a minute by default

MAZEWRIGHT_PRESET picks the CMake preset: release (the default), debug or sanitize.
MAZEWRIGHT_WERROR=ON makes compiler warnings errors.
EOF
}

name_requirements() {
    echo "Mazewright needs a C++20 compiler, CMake 3.25, Ninja, Eigen 3.4, zlib, and Qt 6.4 or later with Widgets," \
        "Concurrent, PrintSupport, Svg and Test. On Debian those are: ${build_packages[*]}" >&2
}

# Without apt nothing is installed: configure names what is needed if it fails.
install_missing() {
    command -v apt-get >/dev/null || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}"
    "${as_root[@]}" apt-get update
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y --no-install-recommends "${missing[@]}"
}

configure() {
    install_missing "${build_packages[@]}"
    cmake -S "$root" --preset "$preset" --log-level=WARNING \
        ${MAZEWRIGHT_WERROR:+"-DCMAKE_COMPILE_WARNING_AS_ERROR=$MAZEWRIGHT_WERROR"} >/dev/null || {
        name_requirements
        exit 1
    }
}

build() {
    configure
    cmake --build "$root/build/$preset" --target "$@"
}

tracked() {
    git ls-files -z --cached --others --exclude-standard -- "$@"
}

command=${1:-}
shift || true
case $command in
build)
    build mazewright
    ;;
run)
    # Standard input and output belong to the program, and relative paths to the caller's folder.
    build mazewright >&2 </dev/null
    exec "$root/build/$preset/bin/mazewright" "$@"
    ;;
test)
    install_missing "${test_packages[@]}"
    build all
    cd "$root"
    ctest --preset "$preset" --parallel "$(getconf _NPROCESSORS_ONLN)" "$@"
    ;;
lint)
    install_missing "${lint_packages[@]}"
    build all # the tests include files that moc writes
    cd "$root"
    shellcheck packaging/dev.sh .ci/run
    tracked '*.py' | xargs -0 flake8
    tracked '*.py' | xargs -0 mypy --strict --cache-dir "build/$preset/mypy"
    # Debian's modules are for Debian's own Node.js.
    tracked '*.js' | PATH=/usr/bin:$PATH NODE_PATH=/usr/share/nodejs \
        xargs -0 eslint --format unix --no-eslintrc --config packaging/lint/eslint.json
    tracked '*.css' | NODE_PATH=/usr/share/nodejs xargs -0 /usr/bin/node packaging/lint/css.js
    tracked '*.html' | xargs -0 tidy -quiet -errors --drop-empty-elements no
    desktop-file-validate packaging/linux/*.desktop
    appstreamcli validate --no-net packaging/linux/*.metainfo.xml
    tracked '*.cpp' '*.h' | xargs -0 clang-format-19 --dry-run --Werror
    # Whatever is compiled, less what Qt generates. A unity file parses Qt's headers once for a whole folder.
    run-clang-tidy-19 -p "build/$preset" -quiet -extra-arg=-fno-caret-diagnostics '^(?!.*(_autogen/|/qrc_))'
    # This check sees only the file that it is given.
    { git grep -lzP '^\s*using [\w:]+;' -- '*.cpp' || true; } |
        xargs -0 -r clang-tidy-19 -p "build/$preset" --quiet --checks='-*,misc-unused-using-decls'
    ;;
format)
    install_missing "${lint_packages[@]}"
    cd "$root"
    tracked '*.cpp' '*.h' | xargs -0 clang-format-19 -i
    ;;
package)
    install_missing dpkg-dev file
    build mazewright
    cpack --config "$root/build/$preset/CPackConfig.cmake" -B "$root/build/$preset"
    ;;
bench)
    [[ ${MAZEWRIGHT_PEERS:-ON} == OFF ]] || install_missing "${peer_packages[@]}"
    build mazewright benchmarks
    # Debian's peers are modules of Debian's own Python.
    PATH=/usr/bin:$PATH python3 "$root/tests/benchmarks/run.py" "$root/build/$preset/bin" "$@"
    ;;
fuzz)
    install_missing "${fuzz_packages[@]}"
    preset=fuzz
    build fuzz_lesson fuzz_map fuzz_reply fuzz_route
    cd "$root/build/fuzz"
    mkdir -p corpus/{lesson,map,reply,route}
    cp "$root"/resources/lessons/* corpus/lesson
    cp "$root"/tests/fuzz/seeds/map/* corpus/map
    for target in lesson map reply route; do
        "bin/fuzz_$target" -max_total_time="${1:-60}" -timeout=20 -verbosity=0 -print_final_stats=1 "corpus/$target"
    done
    ;;
-h | --help | help)
    usage
    ;;
*)
    usage >&2
    exit 2
    ;;
esac
