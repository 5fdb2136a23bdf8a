# shellcheck shell=bash
# What the ports' tests share: a scratch folder, a display, and the zip unpacked under Wine.

# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../scripts/common.sh"

SCRATCH=$(mktemp -d)
export LC_ALL=C.UTF-8 SDL_AUDIODRIVER=dummy

# Wine's user is whoever $USER names. With no GPU, its Direct3D is far slower than SDL's own drawing.
export USER=Женя WINEPREFIX=$SCRATCH/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree=;mshtml=" SDL_RENDER_DRIVER=software

clean_up() {
    [ ! -d "$WINEPREFIX" ] || wineserver --kill || true
    [ -z "${display_process:-}" ] || kill "$display_process"
    rm -rf "$SCRATCH"
}
trap clean_up EXIT

fail() {
    echo "error: $*" >&2
    exit 1
}

# Runs the command until it succeeds.
eventually() {
    for _ in $(seq 600); do
        "$@" && return
        sleep 0.1
    done
    fail "this never came true: $*"
}

# Sets $UNPACKED to the game's folder.
start_wine() {
    Xvfb -displayfd 3 -screen 0 1280x720x24 -noreset 3>"$SCRATCH/display" 2>/dev/null &
    display_process=$!
    eventually test -s "$SCRATCH/display"
    DISPLAY=:$(cat "$SCRATCH/display")
    export DISPLAY
    mkdir "$WINEPREFIX"
    wineserver --persistent
    wine wineboot --init >/dev/null 2>&1 </dev/null
    unzip -q "$ROOT"/build-windows/deltawing-*.zip -d "$WINEPREFIX/drive_c/José's games"
    UNPACKED=$(echo "$WINEPREFIX/drive_c/José's games"/*)
    export UNPACKED
}
