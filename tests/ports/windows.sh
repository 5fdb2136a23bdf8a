# shellcheck shell=bash
# The zip under Wine, in a folder named for José and for a user named Женя.

cd "$UNPACKED" || exit
profile="$WINEPREFIX/drive_c/users/Женя/AppData/Roaming/deltawing"

has_window() {
    window=$(xdotool search --onlyvisible --name "$1" 2>/dev/null | head -n 1) && [ -n "$window" ]
}

has_no_window() {
    ! has_window "$1"
}

press() {
    xdotool windowfocus "$window" key --delay 150 "$@"
}

# As Explorer starts it: with no console, and with nowhere to print.
double_click() {
    echo "CreateObject(\"WScript.Shell\").Run \"deltawing.exe $*\"" >click.vbs
    wine wscript click.vbs </dev/null >/dev/null 2>&1
}

quit() {
    wine taskkill /im deltawing.exe >/dev/null
    eventually has_no_window Deltawing
}

hold() {
    coproc holder { wine "$ROOT/build-windows/packaging/windows/holder.exe" "$@"; }
    holder_process=$!
    read -r _ <&"${holder[0]}" || fail "cannot $*"
}

let_go() {
    local input=${holder[1]}
    exec {input}>&-
    wait "$holder_process"
}

expect() {
    [[ $2 == *"$1"* ]] || fail "expected '$1' in: $2"
}

headers=$(x86_64-w64-mingw32-objdump --private-headers deltawing.exe)
expect "(Windows GUI)" "$headers"
expect "ID: 0x00000e" "$headers" # a group of icons
sed -n 's/.*DLL Name: //p' <<<"$headers" | while read -r library; do
    [ -e "$WINEPREFIX/drive_c/windows/system32/${library,,}" ] || fail "it needs $library, which Windows lacks"
done
for library in SDL2 SDL2_image SDL2_mixer SDL2_ttf FreeType libpng zlib Zstandard Expat cJSON libzip mingw-w64-common; do
    for notices in LICENCES.txt "$ROOT/build-web/site/LICENCES.txt"; do
        [[ $notices == */site/* && $library == mingw* ]] && library=emscripten
        grep -Eq "^ +$library +[0-9]" "$notices" || fail "$notices has no version of $library"
        grep -q "= $library =" "$notices" || fail "$notices has no licence of $library"
    done
done
echo "ok: it is a program for the desktop, with an icon, its licences, and no DLL to bring"

double_click
eventually has_window '^Deltawing \(cap'
[ "$(xdotool search --onlyvisible --name . | wc -l)" = 1 ] || fail "another window has opened with it"
press Down Right Up Return
eventually has_window 'First Light'
sleep 1
quit
expect "difficulty = hard" "$(cat "$profile/settings.ini")"
eventually test -s "$profile/last.replay"
expect '"level":"First Light"' "$(wine deltawing.exe replay 'C:\users\Женя\AppData\Roaming\deltawing\last.replay' --verify)"
echo "ok: it starts at a double click, plays, and saves for its user"

mv levels away
double_click
eventually has_window 'cannot start'
press Return
eventually has_no_window Deltawing
mv away levels
double_click README.txt
eventually has_window 'cannot start'
press Return
eventually has_no_window Deltawing
echo "ok: a failed start shows a message box"

typed=$(script --quiet --command 'wine cmd /c "deltawing --version & deltawing check Женя || echo it failed"' /dev/null </dev/null |
    sed 's/\x1b\[1C/ /g; s/\x1b\[[0-9?]*[a-zA-Z]//g')
expect "Deltawing 1." "$typed"
expect "Женя: error:" "$typed"
expect "it failed" "$typed"
echo "ok: in a terminal it prints, in any alphabet, and gives its exit status"

wine deltawing.exe sim pong --seconds 1 --record kept.replay >/dev/null
cp kept.replay before
hold open kept.replay
expect "another program has it open" "$(wine deltawing.exe sim pong --seconds 2 --record kept.replay 2>&1 || true)"
let_go
cmp before kept.replay || fail "a failed save has changed the old file"
! compgen -G '*.tmp' || fail "a failed save has left a file behind"
wine deltawing.exe sim pong --seconds 2 --record kept.replay >/dev/null
expect '"steps":240' "$(wine deltawing.exe replay kept.replay --verify)"
echo "ok: a save replaces a file, and a failed one leaves it whole"

wine deltawing.exe >"$SCRATCH/printed" 2>&1 </dev/null &
eventually has_window '^Deltawing \(cap'
hold lock 'C:\users\Женя\AppData\Roaming\deltawing\profile.lock'
press Down Right
eventually grep -q "another copy of the game is using it" "$SCRATCH/printed"
expect "difficulty = hard" "$(cat "$profile/settings.ini")"
let_go
press Right
eventually grep -q "difficulty = normal" "$profile/settings.ini"
quit
echo "ok: a copy waits for another's lock"

wine deltawing.exe new 'Мой мод' >/dev/null
level=$(echo 'Мой мод'/*.level)
original=$(cat "$level")
wine deltawing.exe 'Мой мод' --edit --fps 30 --json >"$SCRATCH/printed" </dev/null &
eventually has_window 'My First Level'
# Each is as long as the last, in the same file, and within the same second of the clock.
for number in 1 2 3; do
    echo "${original/My First Level/Saved $number}" >"$level"
    touch --date "2020-01-01 00:00:00.$number" "$level"
    eventually has_window "Saved $number"
done
quit
echo "ok: each save is reloaded"

wine deltawing.exe pong --autopilot --fps 20 --seconds 3 --json </dev/null | /usr/bin/python3 -c '
import json, sys
report = json.load(sys.stdin)
assert 0 < report["frames"] <= 61, report
assert abs(report["time"] + report["dropped"] - 3) < 0.02, report'
echo "ok: the cap holds the frames back, and not the game"
