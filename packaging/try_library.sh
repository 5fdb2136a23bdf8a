#!/usr/bin/env bash
# Uses the library from outside the checkout in each way that docs/library.md gives, with that page's own code, from C and C++.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/common.sh"

need play library
scratch=$(cd "$(mktemp -d)" && pwd -P)
trap 'wait; rm -rf "$scratch"' EXIT
cd "$scratch"
strict=(-Wall -Wextra -pedantic-errors -Werror)
export CMAKE_GENERATOR=Ninja

fail() {
    echo "error: $*" >&2
    exit 1
}

# Runs a command quietly unless it fails, and leaves what it said in `log`, in the present folder.
quietly() {
    "$@" >log 2>&1 || fail "'$*' failed: $(cat log)"
}

# The page's first block of this kind that holds this word.
block() {
    awk -v fence="\`\`\`$1" -v word="$2" '
        inside && $0 == "```" { inside = 0; if (index(text, word)) { printf "%s", text; exit } }
        inside { text = text $0 "\n" }
        $0 == fence { inside = 1; text = "" }' "$ROOT/docs/library.md"
}

works() {
    [ "$("$1")" = "$(block text hit)" ] || fail "$2 printed: $("$1")"
    echo "works: $2"
}

# try_cmake WAY LANGUAGE FILE
try_cmake() {
    local project=$scratch/$1-$2
    mkdir "$project" && cp "$3" "$project" && ln -s "$scratch/deltawing" "$project"
    {
        block cmake add_executable | sed "s/LANGUAGES C/LANGUAGES $2/; s/main\.c/$3/"
        echo "enable_testing()"
        echo "install(TARGETS game DESTINATION bin)"
        block cmake "$1" | sed "s,REPOSITORY_ADDRESS,$scratch/deltawing,"
    } >"$project/CMakeLists.txt"
    cd "$project"
    quietly env CFLAGS="${strict[*]}" CXXFLAGS="${strict[*]}" cmake -S . -B build -DCMAKE_PREFIX_PATH="$scratch/moved"
    if grep -E 'SDL2.*=|^CMAKE_BUILD_TYPE:STRING=.' build/CMakeCache.txt; then fail "$1 has set that in the parent"; fi
    quietly cmake --build build --verbose
    grep -q -- "-ffp-contract=off.* -c .*$3" log || fail "$1 did not pass on -ffp-contract=off"
    quietly cmake --install build --prefix installed
    [ "$(find installed -type f)" = installed/bin/game ] || fail "$1 has added to the parent's install"
    [[ $(cd build && ctest -N) == *"Total Tests: 0"* ]] || fail "$1 has added tests"
    works build/game "$1, from $2"
}

block c main | tee main.c >main.cpp
mkdir deltawing
cp -R "$ROOT"/{CMakeLists.txt,cmake,src} deltawing
git -C deltawing init --quiet --initial-branch=main
git -C deltawing add .
git -C deltawing -c user.name=test -c user.email=test -c commit.gpgsign=false commit --quiet --message=copy

quietly cmake -S deltawing -B build-library -DDELTAWING_GAME=OFF -DCMAKE_BUILD_TYPE=None -DCMAKE_INSTALL_LIBDIR=lib
if grep 'SDL2.*=' build-library/CMakeCache.txt; then fail "the library alone has looked for SDL"; fi
quietly cmake --build build-library
quietly cmake --install build-library --prefix installed
mv installed moved

for way in find_package add_subdirectory FetchContent; do
    try_cmake $way C main.c &
    from_c=$!
    (try_cmake $way CXX main.cpp)
    wait $from_c
done

mkdir unused && cd unused
printf '%s\n' "cmake_minimum_required(VERSION 3.18)" "project(unused C)" "add_subdirectory(../deltawing d)" >CMakeLists.txt
quietly cmake -S . -B build
quietly cmake --build build
[ -z "$(find build -name '*.a' -o -name compile_commands.json)" ] || fail "a library that is not linked is built"
cd "$scratch"

export PKG_CONFIG_PATH=$scratch/moved/lib/pkgconfig
read -ra flags <<<"$(pkg-config --cflags --libs deltawing-collision deltawing-timing)"
[[ ${flags[*]} == *-ffp-contract=off* ]] || fail "pkg-config did not pass on -ffp-contract=off"
cc -std=c11 "${strict[@]}" main.c "${flags[@]}" -o game
works ./game "pkg-config, from C"

# Every installed header, and the address of every function in one, which links only if it is declared as C.
{
    (cd moved/include/deltawing && printf '#include "%s"\n' ./*/*.h)
    echo "typedef void (*Function)(); Deadline never = NO_DEADLINE; Function functions[] = {"
    nm moved/lib/*.a | awk '$2 == "T" { print $3 }' >functions
    cat moved/include/deltawing/*/*.h | grep -owF -f functions | sed 's/.*/(Function)&,/'
    echo "};"
} >everything.cpp
read -ra flags <<<"$(pkg-config --cflags --libs deltawing)"
for compiler in "g++ -std=c++11" "clang++ -std=c++20"; do
    $compiler "${strict[@]}" main.cpp everything.cpp "${flags[@]}" -o game
    works ./game "pkg-config and every header, from $compiler"
done

mkdir copied && cd copied
cp -R "$ROOT"/src/{base,collision,timing} ../main.c .
quietly bash -e <(block sh 'base/*.c')
works ./game "copied folders, from C"
c++ "${strict[@]}" -ffp-contract=off -I. ../main.cpp ./*.o -o game
works ./game "copied folders, from C++"
cd "$scratch"

cp -R "$ROOT/docs/examples" starter
quietly cmake -S starter -B starter/build -DCMAKE_PREFIX_PATH="$scratch/moved"
quietly cmake --build starter/build
echo "builds: a copy of docs/examples, with the installed library"
