#!/usr/bin/env bash
# Installs what is missing, then builds, runs, tests or lints Mazewright.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
preset=${MAZEWRIGHT_PRESET:-release}
build_packages=(g++ cmake make ninja-build ccache qt6-base-dev qt6-svg-dev libeigen3-dev zlib1g-dev libutfcpp-dev
    qt6-l10n-tools fonts-dejavu-core python3 bubblewrap)
test_packages=(chromium)
lint_packages=(git clang-19 clang-format-19 clang-tidy-19 clang-tools-19 shellcheck flake8 mypy desktop-file-utils
    appstream eslint node-typescript tidy node-css-tree)
peer_packages=(cavepacker-data libopencv-imgproc-dev libboost-graph-dev python3-numpy python3-opencv python3-torch
    chromium)
fuzz_packages=(clang-19 libclang-rt-19-dev)
binding_packages=(g++ cmake ninja-build libutfcpp-dev)
# Debian 12 has no Gymnasium or scikit-build-core, and its mypy is too old for their NumPy.
python_modules=('gymnasium>=1.1,<2' 'scikit-build-core>=0.10,<2' 'pybind11>=2.12,<4' 'mypy>=1.15,<3')
python_home=$root/build/python
python=$python_home/env/bin/python
plurals=resources/translations/mazewright_en.ts

usage() {
    cat <<EOF
Usage: packaging/dev.sh COMMAND

  run [ARGS]    build and start Mazewright
  test [ARGS]   build and run the tests, with no display; ARGS go to ctest
  build         build build/$preset/bin/mazewright
  lint          check the C++, its messages, Python, web page, shell scripts and desktop files
  format        apply clang-format, and list new counted messages in $plurals
  package       leave a .deb in build/$preset
  python [ARGS] build the Python package's wheel in build/python and test it; ARGS go to unittest
  bench [PART]  run the benchmarks beside their peers; MAZEWRIGHT_PEERS=OFF installs none
  fuzz [SECS]   run each fuzzer for that long, a minute by default

MAZEWRIGHT_PRESET picks the CMake preset: release (the default), debug or sanitize.
MAZEWRIGHT_WERROR=ON makes compiler warnings errors.
EOF
}

name_requirements() {
    echo "Mazewright needs a C++20 compiler, CMake 3.25, Ninja, Eigen 3.4, zlib, utfcpp, and Qt 6.4 or later with" \
        "Widgets, Concurrent, PrintSupport, Svg and Test, and its lrelease. On Debian those are: ${build_packages[*]}" >&2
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

# An environment with python_modules, made again when they change.
make_python_environment() {
    local stamp=$python_home/env/modules.txt
    [[ $(cat "$stamp" 2>/dev/null) != "${python_modules[*]}" ]] || return 0
    rm -rf "$python_home"
    if command -v micromamba >/dev/null; then
        micromamba create --yes --quiet --prefix "$python_home/env" --override-channels --channel conda-forge \
            python=3.11 pip "${python_modules[@]}"
    else
        install_missing python3-dev python3-venv
        python3 -m venv "$python_home/env"
        "$python" -m pip install --quiet "${python_modules[@]}"
    fi
    echo "${python_modules[*]}" >"$stamp"
}

install_python_package() {
    install_missing "${binding_packages[@]}"
    make_python_environment
    rm -f "$python_home"/*.whl
    "$python" -m pip wheel --quiet --no-build-isolation --no-deps --wheel-dir "$python_home" \
        --config-settings "build-dir=$python_home/cmake" \
        --config-settings "cmake.define.CMAKE_COMPILE_WARNING_AS_ERROR=${MAZEWRIGHT_WERROR:-OFF}" \
        "$root/packaging/python"
    "$python" -m pip install --quiet --no-deps --force-reinstall --root-user-action ignore "$python_home"/*.whl
}

# The Python package and what imports it are checked against the modules that they are tested with.
lint_python() {
    local file users=(packaging/python/'*.py' packaging/python/'*.pyi' tests/python/'*.py'
        tests/benchmarks/python_package.py docs/examples/{q_learning,treasure_hunt,unseen_mazes}.py) includes=()
    make_python_environment
    tracked '*.py' '*.pyi' | xargs -0 flake8
    tracked '*.py' "${users[@]/#/:!}" | xargs -0 mypy --strict --cache-dir "build/$preset/mypy"
    tracked "${users[@]}" | xargs -0 "$python" -m mypy --strict --cache-dir "$python_home/mypy"
    while read -r file; do
        includes+=(-isystem "$file")
    done < <("$python" -c 'import pybind11, sysconfig as s; print(pybind11.get_include(), s.get_path("include"), sep="\n")')
    # As one file, so that pybind11 is parsed once.
    printf '#include "%s"\n' "$root"/packaging/python/bindings/*.cpp >"$python_home/bindings.cpp"
    clang-tidy-19 --quiet --header-filter=/packaging/python/ "$python_home/bindings.cpp" -- \
        -std=c++20 -fno-caret-diagnostics -I "$root" "${includes[@]}"
}

# Makes the file list the messages that have a count. lupdate loses a message where it warns, so a warning fails.
update_plurals() {
    local warnings
    warnings=$(PATH=/usr/lib/qt6/bin:$PATH lupdate -silent -I . core editor app -extensions cpp,h -pluralonly \
        -locations none -no-obsolete -source-language en -target-language en -ts "$1" 2>&1) && [[ -z $warnings ]] &&
        return 0
    echo "$warnings" >&2
    return 1
}

lint_messages() {
    local updated=build/$preset/mazewright_en.ts
    cp "$plurals" "$updated"
    update_plurals "$updated"
    if ! diff -u "$plurals" "$updated" || grep -q 'type="unfinished"' "$plurals"; then
        echo "Run packaging/dev.sh format. Then fill in both forms of each unfinished message in $plurals," \
            'and remove its type="unfinished".' >&2
        return 1
    fi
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
    # That preset has assertions on, and few large units, each of which parses Qt's headers once.
    preset=sanitize
    build core_tests_autogen app_tests_autogen # the tests include files that moc writes
    cd "$root"
    shellcheck packaging/dev.sh .ci/run
    lint_messages
    lint_python
    # Debian's modules are for Debian's own Node.js.
    tracked '*.js' | PATH=/usr/bin:$PATH NODE_PATH=/usr/share/nodejs \
        xargs -0 eslint --format unix --no-eslintrc --config packaging/lint/eslint.json
    PATH=/usr/bin:$PATH NODE_PATH=/usr/share/nodejs tsc --project packaging/lint/tsconfig.json
    tracked '*.css' | NODE_PATH=/usr/share/nodejs xargs -0 /usr/bin/node packaging/lint/css.js
    tracked '*.html' | xargs -0 tidy -quiet -errors --drop-empty-elements no
    desktop-file-validate packaging/linux/*.desktop
    appstreamcli validate --no-net packaging/linux/*.metainfo.xml
    tracked '*.cpp' '*.h' '*.js' | xargs -0 clang-format-19 --dry-run --Werror
    # Clang cannot read the headers that GCC has precompiled, and the linters need no sanitizers.
    mkdir -p "build/$preset/lint"
    sed -E 's/ -Winvalid-pch -include [^ ]+//; s/ -f(no-)?sanitize[^ ]+//g' "build/$preset/compile_commands.json" \
        >"build/$preset/lint/compile_commands.json"
    python3 packaging/lint/includes.py "build/$preset/lint"
    # Whatever is compiled, less what is generated.
    run-clang-tidy-19 -p "build/$preset/lint" -quiet -extra-arg=-fno-caret-diagnostics \
        '^(?!.*(_autogen/|/qrc_|/cmake_pch))'
    # This check sees only the file that it is given.
    { git grep -lzP '^\s*using [\w:]+;' -- '*.cpp' || true; } |
        xargs -0 -r clang-tidy-19 -p "build/$preset/lint/sources" --quiet --checks='-*,misc-unused-using-decls'
    ;;
format)
    install_missing "${lint_packages[@]}" qt6-l10n-tools
    cd "$root"
    tracked '*.cpp' '*.h' '*.js' | xargs -0 clang-format-19 -i
    update_plurals "$plurals"
    ;;
package)
    install_missing dpkg-dev file
    build mazewright
    cpack --config "$root/build/$preset/CPackConfig.cmake" -B "$root/build/$preset"
    ;;
python)
    install_python_package
    # The tests that compare it with the program are skipped until that has been built.
    MAZEWRIGHT_PROGRAM=${MAZEWRIGHT_PROGRAM:-$root/build/$preset/bin/mazewright} \
        "$python" -B -m unittest discover --start-directory "$root/tests/python" --pattern '*_test.py' "$@"
    ;;
bench)
    [[ ${MAZEWRIGHT_PEERS:-ON} == OFF ]] || install_missing "${peer_packages[@]}"
    if [[ ${MAZEWRIGHT_PEERS:-ON} != OFF && " ${*:-python} " == *" python "* ]]; then
        install_python_package
        export MAZEWRIGHT_PYTHON=$python
    fi
    build mazewright benchmarks
    # Debian's peers are modules of Debian's own Python.
    PATH=/usr/bin:$PATH python3 "$root/tests/benchmarks/run.py" "$root/build/$preset/bin" "$@"
    ;;
fuzz)
    install_missing "${fuzz_packages[@]}"
    preset=fuzz
    targets=(lesson map page reply route)
    build "${targets[@]/#/fuzz_}"
    cd "$root/build/fuzz"
    mkdir -p "${targets[@]/#/corpus/}"
    cp "$root"/resources/lessons/* corpus/lesson
    for target in "${targets[@]}"; do
        "bin/fuzz_$target" -max_total_time="${1:-60}" -timeout=20 -verbosity=0 -print_final_stats=1 \
            -dict="$root/tests/fuzz/dictionaries/$target.dict" "corpus/$target" "$root/tests/fuzz/seeds/$target"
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
