# shellcheck shell=bash
# Every build verifies the kept replays and fresh ones, and reads the same awkward files. Each report has the hash of
# the World, and all must be the same bytes as Linux's.

cases=$SCRATCH/cases
/usr/bin/python3 "$ROOT/tests/ports/make_cases.py" "$ROOT/build/deltawing" "$cases"

# run_cases LIST PROGRAM...
run_cases() (
    list=$1
    shift
    cd "$cases" || exit
    problem=$SCRATCH/problem-$BASHPID
    while read -r -a words; do
        "$@" "${words[@]}" 2>"$problem" </dev/null ||
            fail "'$* ${words[*]}' failed: $(cat "$problem")"
    done <"$list"
)

# The cross compiler's C library comes without iconv's tables or locales, so ARM is not given José's files.
grep -v José "$cases/commands" >"$cases/untranslated"
DELTAWING_DATA=$ROOT run_cases untranslated qemu-aarch64 "$ROOT/build-arm/deltawing" >"$SCRATCH/aarch64" &
emulator=$!
run_cases commands "$ROOT/build/deltawing" >"$SCRATCH/Linux"
run_cases commands wine "$UNPACKED/deltawing.exe" >"$SCRATCH/Windows"
node "$ROOT/packaging/web/tests/run_cases.js" "$cases" >"$SCRATCH/Chromium"
wait $emulator

[ "$(grep -c '"hash":"' "$SCRATCH/Linux")" = "$(wc -l <"$cases/commands")" ] || fail "some command gave no report"
compare() {
    paste "$cases/commands" "$SCRATCH/Linux" | grep -F -f "$cases/$2" >"$SCRATCH/wanted"
    paste "$cases/$2" "$SCRATCH/$1" | diff "$SCRATCH/wanted" - || fail "$1 differs from Linux"
    echo "ok: $1 gives the same $(wc -l <"$cases/$2") reports as Linux, $(grep -c ^replay "$cases/$2") of them of replays"
}
compare Chromium commands
compare Windows commands
compare aarch64 untranslated
