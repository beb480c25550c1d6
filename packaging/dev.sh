#!/usr/bin/env bash
# Sets up, builds and checks Knotwork on Debian 12 or 13, with GCC 16 and CMake 4.4 on the path.
# Run it without arguments for the commands.
set -euo pipefail
caller=$PWD
cd "$(dirname "$0")/.."
root=$PWD

build_packages=(libc6-dev ninja-build pkg-config
    qt6-base-dev libqt6opengl6-dev qt6-svg-dev qt6-charts-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-wayland
    qt6-qpa-plugins qt6-image-formats-plugins qt6-translations-l10n fonts-dejavu-core
    libassimp-dev libdraco-dev zlib1g-dev libstb-dev libepoxy-dev libglm-dev libhwy-dev libtbb-dev nlohmann-json3-dev
    libzip-dev libturbojpeg0-dev libcsv-dev
    libspng-dev libmeshoptimizer-dev libembree-dev libnanoflann-dev libxcb1-dev
    librapidcheck-dev libbenchmark-dev libegl1 libegl-mesa0 libglx-mesa0 libgl1-mesa-dri)
screen_packages=(ffmpeg xvfb xauth weston fonts-noto-cjk python3-ezdxf)

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

need() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so please install the equivalents of: $*" >&2
        return
    fi
    # A package of one release may only be provided by another package in the next.
    local present missing=()
    present=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' | grep '^installed' | tr -s ' ,' '\n')
    for package in "$@"; do
        grep -qxF "$package" <<<"$present" || missing+=("$package")
    done
    if [ ${#missing[@]} -gt 0 ]; then
        echo "Installing ${missing[*]}" >&2
        as_root apt-get update -qq
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
    fi
}

build() {
    need "${build_packages[@]}"
    [ -f build/build.ninja ] || cmake --preset release
    cmake --build build --parallel "$(nproc)" --target "$@"
}

on_screen() {
    need "${screen_packages[@]}"
    QT_QPA_PLATFORM=xcb xvfb-run --auto-servernum --server-args='-screen 0 1366x768x24 -noreset' "$@"
}

# The thread sanitizer must see oneTBB hand work over, or every parallel loop looks like a race.
use_sanitized_tbb() {
    local folder=$root/build/thread/tbb
    if [ ! -e "$folder/lib/libtbb.so" ]; then
        need dpkg-dev
        rm -rf "$folder" && mkdir -p "$folder/lists/partial"
        # shellcheck disable=SC2016 # apt expands these
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' | sort -u >"$folder/sources.list"
        local apt=(apt-get -qq -o "Dir::Etc::SourceList=$folder/sources.list" -o Dir::Etc::SourceParts=-
            -o "Dir::State::Lists=$folder/lists" -o "Dir::Cache=$folder")
        (cd "$folder" && "${apt[@]}" update && "${apt[@]}" source onetbb)
        cmake -S "$folder"/onetbb-*/ -B "$folder/build" -G Ninja -DTBB_SANITIZE=thread -DTBB_TEST=OFF -DTBB_STRICT=OFF
        cmake --build "$folder/build" --target tbb
        mkdir "$folder/lib" && cp -P "$folder"/build/*/libtbb.so* "$folder/lib"
    fi
    export LD_LIBRARY_PATH=$folder/lib
}

# Clang would take the standard library of the system's older GCC.
gcc_library_for_clang() {
    echo "--gcc-install-dir=$(dirname "$(g++ -print-libgcc-file-name)")"
}

sources() {
    find app core ui tests -name '*.cpp' -o -name '*.h' -o -name '*.inl'
}

command=${1:-}
shift || true
case $command in
build)
    build knotwork
    ;;
run)
    build knotwork
    if [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] || [ $# -gt 0 ]; then
        cd "$caller"
        exec "$root/build/knotwork" "$@"
    fi
    build/knotwork render resources/start-up.knotwork -o build/start-up.png
    echo "There is no display, so the start-up scene was drawn into $root/build/start-up.png"
    ;;
test)
    build all
    on_screen ctest --test-dir build --output-on-failure --no-tests=error --timeout 900 "$@"
    ;;
validate-glb)
    build knotwork
    [ "$(node -p "parseInt(process.versions.node) >= 26")" = true ] || { echo "This needs Node.js 26 or later." >&2 && exit 1; }
    folder=build/validator
    [ -d $folder/node_modules ] || npm install --silent --ignore-scripts --prefix $folder gltf-validator@2.0.0-dev.3.10
    rm -f $folder/*.glb
    for file in resources/examples/*.knotwork tests/data/samples/{axes/*.fbx,axes/*.dae,gltf/*.gltf,awkward/*.obj,lines/*}; do
        build/knotwork simulate "$file" --frames 2 -o "$folder/${file##*/}.glb" >/dev/null
    done
    NODE_PATH=$folder/node_modules node tests/peers/validate-glb.js $folder/*.glb
    ;;
bench)
    build knotwork-benchmarks
    on_screen build/knotwork-benchmarks --benchmark_time_unit=ms "$@"
    ;;
sanitize)
    need "${build_packages[@]}"
    cmake --preset "$1"
    cmake --build "build/$1" --parallel "$(nproc)"
    export ASAN_OPTIONS=detect_leaks=0 UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1
    export QTEST_FUNCTION_TIMEOUT=3000000 QTEST_DISABLE_STACK_DUMP=1
    [ "$1" != thread ] || use_sanitized_tbb
    # Listing every address that Qt hands over takes quadratic time.
    export TSAN_OPTIONS="suppressions=$root/tests/thread-sanitizer.txt suppress_equal_addresses=0"
    on_screen ctest --test-dir "build/$1" --output-on-failure "${@:2}"
    ;;
fuzz)
    need "${build_packages[@]}" clang-22 libclang-rt-22-dev libomp-22-dev
    CXXFLAGS=$(gcc_library_for_clang) cmake --preset fuzz
    cmake --build build/fuzz --parallel "$(nproc)" --target knotwork-fuzz
    mkdir -p build/fuzz/corpus
    for seed in s:resources/examples/*.knotwork d:tests/data/samples/lines/*.dxf c:tests/data/samples/lines/*.csv \
        l:tests/data/samples/lines/*.obj o:tests/data/samples/*/*.obj g:tests/data/samples/gltf/*.gltf \
        m:tests/data/samples/*/*.mtl p:tests/data/samples/*/*.ply 3:tests/data/samples/*/*.3mf \
        x:tests/data/samples/lines/*.dxf; do
        for file in ${seed#*:}; do
            { printf %s "${seed%%:*}" && cat "$file"; } >"build/fuzz/corpus/${seed%%:*}-${file##*/}"
        done
    done
    cd build/fuzz
    ./knotwork-fuzz -max_total_time="${1:-600}" -max_len=4096 -timeout=10 -rss_limit_mb=4096 -detect_leaks=0 corpus "$root/tests/data/fuzzed" "${@:2}"
    ;;
format)
    need clang-format-22
    sources | xargs clang-format-22 -i
    ;;
lint)
    need "${build_packages[@]}" clang-format-22 clang-tidy-22 libomp-22-dev shellcheck
    sources | xargs clang-format-22 --dry-run --Werror
    shellcheck .ci/run packaging/*.sh docs/pictures/*.sh
    cmake --preset lint >/dev/null
    # Only moc's output is needed, not the libraries.
    find build/lint -name AutogenInfo.json -exec cmake -E cmake_autogen {} Release \;
    # GCC checks the project's warnings. Clang lacks one of its flags, and faults RapidCheck's and Google Benchmark's headers.
    run-clang-tidy-22 -p build/lint -quiet -j "$(nproc)" -config-file .clang-tidy \
        -extra-arg=-Wno-{unknown-warning-option,deprecated-declarations,c2y-extensions} \
        -extra-arg="$(gcc_library_for_clang)" 'Unity/|Kernel\.cpp'
    ;;
translate)
    need "${build_packages[@]}"
    /usr/lib/qt6/bin/lupdate -I . app core ui -locations none -no-obsolete -ts translations/knotwork_{es,ja,ko}.ts
    ;;
docs)
    build all
    KNOTWORK_WRITE_DOCS=1 build/knotwork-headless-tests ParameterPageTest -silent
    need xdotool imagemagick
    on_screen docs/pictures/make.sh
    ;;
package)
    need dpkg-dev file lintian desktop-file-utils appstream
    build knotwork
    rm -f build/knotwork_*.deb
    (umask 022 && cd build && cpack)
    desktop-file-validate packaging/*.desktop
    # Knotwork has no home page to name, which AppStream 1.0 asks for.
    homeless=(--override url-homepage-missing=info)
    [[ $(appstreamcli --version) != *" 0."* ]] || homeless=()
    appstreamcli validate --no-net "${homeless[@]}" packaging/*.metainfo.xml
    lintian --fail-on error build/knotwork_*.deb
    ;;
check-install)
    need debootstrap
    packaging/dev.sh package
    as_root env PATH="$PATH" packaging/check-install.sh
    ;;
*)
    cat >&2 <<'USAGE'
Usage: packaging/dev.sh COMMAND. Each first installs the Debian packages that it lacks.
  run [ARGUMENT...]  build and open the window
  build              build build/knotwork
  test [OPTION...]   run every test; the options go to ctest
  validate-glb       export the examples and samples as GLB, and run Khronos's validator on them
  bench [OPTION...]  run the benchmarks; the options go to Google Benchmark
  sanitize address|thread [OPTION...]  run the tests under sanitizers
  fuzz [SECONDS]     run libFuzzer on the file readers
  format             format the sources
  lint               run clang-format, clang-tidy and ShellCheck
  translate          bring translations/*.ts up to date with the sources
  docs               write the parameter page, the manual's pictures and the examples' thumbnails
  package            write and check build/knotwork_VERSION_ARCH.deb
  check-install      install the package in a bare root of this Debian release, and draw an example
USAGE
    exit 2
    ;;
esac
