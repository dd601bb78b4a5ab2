#!/usr/bin/env bash
# Installs what is missing, then builds, runs, tests or lints Mazewright.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
preset=${MAZEWRIGHT_PRESET:-release}
build_packages=(g++ cmake make ninja-build ccache qt6-base-dev qt6-svg-dev libeigen3-dev fonts-dejavu-core python3)
lint_packages=(git clang-format-19 clang-tidy-19 shellcheck)

usage() {
    cat <<EOF
Usage: packaging/dev.sh COMMAND

  run [ARGS]    build and start Mazewright
  test [ARGS]   build and run the tests, with no display; ARGS go to ctest
  build         build build/$preset/bin/mazewright
  lint          check the code with clang-format, clang-tidy and shellcheck
  format        apply clang-format

MAZEWRIGHT_PRESET picks the CMake preset: release (the default), debug or sanitize.
MAZEWRIGHT_WERROR=ON makes compiler warnings errors.
EOF
}

name_requirements() {
    echo "Mazewright needs a C++20 compiler, CMake 3.25, Ninja, and Qt 6.4 or later with Widgets," \
        "Concurrent, Svg and Test. On Debian those are: ${build_packages[*]}" >&2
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
    cmake --build "$root/build/$preset" --target "$1"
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
    build all
    cd "$root"
    ctest --preset "$preset" --parallel "$(getconf _NPROCESSORS_ONLN)" "$@"
    ;;
lint)
    install_missing "${lint_packages[@]}"
    build all # the tests include files that moc writes
    cd "$root"
    shellcheck packaging/dev.sh .ci/run
    tracked '*.cpp' '*.h' | xargs -0 clang-format-19 --dry-run --Werror
    tracked '*.cpp' | xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" \
        clang-tidy-19 -p "build/$preset" --quiet --extra-arg=-fno-caret-diagnostics
    ;;
format)
    install_missing "${lint_packages[@]}"
    cd "$root"
    tracked '*.cpp' '*.h' | xargs -0 clang-format-19 -i
    ;;
-h | --help | help)
    usage
    ;;
*)
    usage >&2
    exit 2
    ;;
esac
