#!/usr/bin/env bash
# Installs the game in each of its three ways, in a scratch folder, and checks that each copy plays from its own data.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/common.sh"

scratch=$(cd "$(mktemp -d)" && pwd -P)
trap 'rm -rf "$scratch"' EXIT
export XDG_DATA_HOME=$scratch/user SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy
cd "$scratch"

expect() {
    local output
    output=$("${@:2}")
    [[ $output == *"$1"* ]] || { echo "error: '${*:2}' did not print '$1', but: $output" && exit 1; }
}

try() {
    local game=$1/bin/deltawing
    expect "\"path\":\"$1/share/deltawing/levels/pong.level\",\"ok\":true" "$game" check pong --json
    expect '"outcome":"won"' "$game" sim first-light --autopilot
    expect '"outcome":"running"' "$game" --seconds 0.3 --json
    rm -rf mine && "$game" new mine >/dev/null
    expect '"steps":120' "$game" sim mine --seconds 1
    desktop-file-validate "$1/share/applications/deltawing.desktop"
    test -s "$1/share/icons/hicolor/64x64/apps/deltawing.png"
    expect '\-\-autopilot' zcat --force "$1"/share/man/man6/deltawing.6*
    echo "plays from $1"
}

"$ROOT/scripts/package" >/dev/null
cmake --install "$ROOT/build" --prefix "$scratch/installed" >/dev/null
try "$scratch/installed"
expect -ldeltawing_collision env PKG_CONFIG_PATH="$(echo installed/lib*/pkgconfig)" pkg-config --libs deltawing

tar -xzf "$ROOT"/build/packages/*.tar.gz
mv deltawing-* "déjà moved"
try "$scratch/déjà moved"

dpkg-deb --extract "$ROOT"/build/packages/*.deb deb
try "$scratch/deb/usr"
expect "bin share" echo "$(cd deb/usr && echo *)"
for library in libsdl2-2.0-0 libsdl2-image libsdl2-ttf libsdl2-mixer; do
    expect "$library" dpkg-deb --field "$ROOT"/build/packages/*.deb Depends
done
