# shellcheck shell=bash
# What the other scripts share: installing the system packages that are missing, and building.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
SOURCES=$ROOT/build-sources

# The packages of one group under one package manager.
packages_for() {
    case $1:$2 in
    apt:play) echo gcc libc6-dev make cmake libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev libsdl2-mixer-dev \
        libpng-dev libexpat1-dev libcjson-dev zlib1g-dev libzstd-dev libzip-dev ;;
    apt:test) echo libcmocka-dev xvfb xfonts-base xdotool tiled imagemagick zip ;;
    apt:lint) echo git clang clang-format clang-tidy shellcheck flake8 mypy python3-numpy mingw-w64-x86-64-dev ;;
    apt:bench) echo g++ libbox2d-dev chipmunk-dev libsdl2-gfx-dev xauth ;;
    apt:fuzz) echo clang libclang-rt-dev llvm ;;
    apt:package) echo dpkg-dev file desktop-file-utils pkg-config ;;
    apt:library) echo g++ clang git ninja-build pkg-config ;;
    apt:pictures) echo python3-pil ;;
    apt:assets) echo python3-pil python3-numpy python3-fonttools vorbis-tools ;;
    apt:ports) echo cmake ninja-build dpkg-dev xz-utils bzip2 patch ;;
    apt:web) echo emscripten python3 ;;
    apt:windows) echo gcc-mingw-w64-x86-64-win32 python3-pil ;;
    apt:browser) echo chromium ;;
    apt:test-ports) echo wine wine64 unzip zstd bsdutils xvfb xdotool \
        gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user ;;
    dnf:play) echo gcc make cmake SDL2-devel SDL2_image-devel SDL2_ttf-devel SDL2_mixer-devel \
        libpng-devel expat-devel cjson-devel zlib-devel libzstd-devel libzip-devel ;;
    dnf:test) echo libcmocka-devel xorg-x11-server-Xvfb xdotool ;;
    dnf:pictures) echo python3-pillow ;;
    pacman:play) echo gcc make cmake sdl2-compat sdl2_image sdl2_ttf sdl2_mixer libpng expat cjson zlib zstd libzip ;;
    pacman:test) echo cmocka xorg-server-xvfb xdotool ;;
    pacman:pictures) echo python-pillow ;;
    brew:play) echo cmake sdl2 sdl2_image sdl2_ttf sdl2_mixer libpng cjson zstd libzip ;;
    brew:test) echo cmocka ;;
    msys2:play) echo "${MINGW_PACKAGE_PREFIX:-mingw-w64-ucrt-x86_64}"-{gcc,cmake,ninja,SDL2,SDL2_image,SDL2_ttf,SDL2_mixer,libpng,libiconv,expat,cjson,zlib,zstd,libzip} ;;
    esac
}

package_manager() {
    if [ -n "${MSYSTEM:-}" ]; then
        echo msys2
    elif command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
        echo apt
    else
        for manager in dnf pacman brew; do
            if command -v "$manager" >/dev/null; then
                echo "$manager"
                return
            fi
        done
    fi
}

is_installed() {
    case $1 in
    apt) [ "$(dpkg-query --show --showformat='${db:Status-Status}\n' "$2" 2>/dev/null | grep -cx installed)" != 0 ] ;;
    dnf) rpm --query --quiet --whatprovides "$2" ;;
    pacman | msys2) pacman --deptest "$2" >/dev/null ;;
    brew) brew list --versions "$2" >/dev/null ;;
    esac
}

install_with_apt() {
    local as_root=()
    if [ "$(id -u)" != 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "error: there is no sudo here; as root, run: apt-get install $*"
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing: $*"
    # One unreachable source fails the update, though the packages may well be in the others.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@"
}

# Installs what these groups lack. Without apt it prints the command, and lets the build try with what is there.
# It writes only to stderr, since the game's stdout may be going into another program.
need() {
    local manager missing=()
    manager=$(package_manager)
    for group; do
        for package in $(packages_for "$manager" "$group"); do
            is_installed "$manager" "$package" || missing+=("$package")
        done
    done
    case $manager:${#missing[@]} in
    :*) echo "Deltawing needs a C compiler, CMake, SDL2, SDL2_image, SDL2_ttf and libpng; for sound, SDL2_mixer; for Tiled maps, expat, cJSON, zlib and zstd; for zips, libzip." ;;
    *:0) ;;
    apt:*) install_with_apt "${missing[@]}" </dev/null ;;
    dnf:*) echo "To install what is missing, run: sudo dnf install ${missing[*]}" ;;
    pacman:*) echo "To install what is missing, run: sudo pacman -S --needed ${missing[*]}" ;;
    brew:*) echo "To install what is missing, run: brew install ${missing[*]}" ;;
    msys2:*) echo "To install what is missing, run: pacman -S --needed ${missing[*]}" ;;
    esac
} >&2

# The page's tests and linters. Node.js from elsewhere than Debian has npm in it, and cannot have Debian's beside it.
need_node_modules() {
    command -v npm >/dev/null || install_with_apt npm </dev/null
    local folder=$ROOT/packaging/web
    [ "$folder/node_modules/.package-lock.json" -nt "$folder/package-lock.json" ] ||
        npm ci --prefix "$folder" --no-audit --no-fund --ignore-scripts --loglevel=error
} >&2

cores() {
    getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2
}

# build FOLDER TARGET [CMAKE OPTION...], quietly unless it fails.
build() {
    local folder=$ROOT/$1 target=$2 log
    shift 2
    [ -e "$folder/CMakeCache.txt" ] || echo "Building in $folder"
    log=$(cmake -S "$ROOT" -B "$folder" "$@" 2>&1 &&
        cmake --build "$folder" --target "$target" --parallel "$(cores)" 2>&1) || {
        echo "$log"
        return 1
    }
} >&2 </dev/null

# build_port NAME builds the game and its libraries in build-NAME. The ports are built on Debian.
build_port() {
    if [ "$(package_manager)" != apt ]; then
        echo "error: this is built from Debian's source packages, and needs apt; use a Debian 12 container" >&2
        return 1
    fi
    "$ROOT/packaging/libraries/fetch.sh" "$SOURCES"
    build "build-$1" deltawing -G Ninja -DCMAKE_TOOLCHAIN_FILE="$ROOT/packaging/$1/toolchain.cmake" \
        -DCMAKE_BUILD_TYPE=Release -DDELTAWING_PORT="$1" \
        -DDELTAWING_SOURCES="$SOURCES" -DDELTAWING_WERROR="${DELTAWING_WERROR:-OFF}"
}

# run_tests FOLDER [CTEST OPTION...]
run_tests() {
    local folder=$ROOT/$1
    shift
    (cd "$folder" && ctest --output-on-failure --no-tests=error --parallel "$(cores)" "$@")
}
