#!/usr/bin/env bash
# Holds the teaching pages to the code. Usage: pages.sh COMPILER GAME SDL2_CONFIG
#
# A block of C with a main is built against a copy of the library's folders, and must print the block of text after it.
# Any other must be lines of such a program, of an example or of the library. A `collide` must answer as its comment says.
# An exercise's diff is applied to its example, which is run on the made-up machine as the comment above its check says.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
compiler=$1 game=$2
# The processor's intrinsics, which SDL.h would bring in, take longer to read than all the rest.
read -ra sdl <<<"$("$3" --cflags --libs | xargs) -DSDL_DISABLE_IMMINTRIN_H"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

cp -R "$root"/src/{base,collision,timing} .
"$compiler" -std=c11 -ffp-contract=off -I. -c base/*.c collision/*.c collision/internal/*.c timing/*.c
ar rc library.a ./*.o
"$compiler" -I. -w -c "$root/tests/examples/machine/machine.c" "${sdl[@]}"

fail() {
    echo "error: $page: $1" >&2
    exit 1
}

unindented() {
    sed 's/^ *//' "$@"
}

# Calls `take KIND TEXT` for each fenced block, comment and heading of the page.
read_page() {
    local line kind='' block=''
    while IFS= read -r line; do
        if [[ $kind && $line == '```' ]]; then
            "$1" "$kind" "${block%$'\n'}"
            kind='' block=''
        elif [[ $kind ]]; then
            block+=$line$'\n'
        elif [[ $line == '```'* ]]; then
            kind=${line:3}
        elif [[ $line == '<!-- '* ]]; then
            "$1" comment "${line:5:${#line}-9}"
        elif [[ $line == '#'* ]]; then
            "$1" heading "$line"
        fi
    done <"$root/docs/$page"
    "$1" heading end
}

expect() {
    [[ $2 == "$1" ]] || fail "expected"$'\n'"$1"$'\n'"but got"$'\n'"$2"
    checked=$((checked + 1))
}

take_lesson() {
    case $1:$2 in
    c:*'int main('*)
        echo "$2" >example.c
        "$compiler" -std=c11 -Wall -Wextra -Werror -pedantic -ffp-contract=off -I. example.c library.a -lm -o example
        known+=$(unindented example.c)
        ;;
    c:*) excerpts+=("$(unindented <<<"$2")") ;;
    text:*) expect "$2" "$(./example)" && rm example ;;
    sh:'deltawing collide'*) expect "${2##*# }" "$("$game" collide "$(cut -d '"' -f 2 <<<"$2")")" ;;
    heading:*) [[ ! -e example ]] || fail "the program before '$2' has no output shown" ;;
    esac
}

# Each hunk's lines as they were must be in the source exactly once.
apply_diff() {
    local line old='' new=''
    while IFS= read -r line; do
        if [[ $line == @@ ]]; then
            old=${old%$'\n'} new=${new%$'\n'}
            [[ $source == *"$old"* && $source != *"$old"*"$old"* ]] || fail "not once in the example: $old"
            source=${source%%"$old"*}$new${source#*"$old"}
            old='' new=''
        else
            [[ $line == +* ]] || old+=${line:1}$'\n'
            [[ $line == -* ]] || new+=${line:1}$'\n'
        fi
    done <<<"$1"$'\n@@'
}

run_checks() {
    ((${#runs[@]})) || return 0
    echo "$source" >exercise.c
    "$compiler" -std=c11 -ffp-contract=off -I. exercise.c machine.o library.a "${sdl[@]}" -lm -o exercise
    for i in "${!runs[@]}"; do
        read -ra settings <<<"${runs[i]}"
        expect "${outputs[i]}" "$(env SDL_VIDEODRIVER=dummy "${settings[@]}" ./exercise)"
    done
    runs=() outputs=()
}

take_exercise() {
    case $1 in
    comment) runs+=("${2#* }") && source=${source:-$(<"$root/docs/examples/${2%% *}.c")} ;;
    text) while ((${#outputs[@]} < ${#runs[@]})); do outputs+=("$2"); done ;;
    diff)
        apply_diff "$2"
        run_checks
        ;;
    heading)
        run_checks
        source=''
        ;;
    esac
}

known=$(unindented "$root"/docs/examples/*.c collision/*.h)
for page in timing.md collision.md collision-reference.md; do
    checked=0 excerpts=('')
    read_page take_lesson
    for excerpt in "${excerpts[@]}"; do
        [[ $known == *"$excerpt"* ]] || fail "these lines are in no program: $excerpt"
    done
    ((checked > 0)) || fail "nothing was checked"
done

page=exercises.md checked=0 source='' runs=() outputs=()
read_page take_exercise
expect "$(grep -c '^<!-- ' "$root/docs/$page")" "$checked"
