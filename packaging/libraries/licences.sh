#!/usr/bin/env bash
# licences.sh SOURCES PACKAGE...
# Prints the name, version and licence of each library in SOURCES, and of each installed package whose runtime the
# compiler links in.
set -euo pipefail

project=$(dirname "${BASH_SOURCE[0]}")/../..
sources=$1
shift

# A library's name, its folder, and the files there that hold its terms and those of the code that it carries.
libraries=(
    "SDL2 libsdl2 LICENSE.txt src/hidapi/LICENSE-bsd.txt src/video/yuv2rgb/LICENSE"
    "SDL2_image libsdl2-image LICENSE.txt"
    "SDL2_mixer libsdl2-mixer LICENSE.txt src/codecs/dr_libs/LICENSE"
    "SDL2_ttf libsdl2-ttf LICENSE.txt"
    "FreeType freetype docs/FTL.TXT"
    "libpng libpng1.6 LICENSE"
    "zlib zlib LICENSE"
    "Zstandard libzstd LICENSE"
    "Expat expat expat/COPYING"
    "cJSON cjson LICENSE"
    "libzip libzip LICENSE"
)

version_of() {
    dpkg-parsechangelog --file "$sources/$1/debian/changelog" --show-field Version
}

section() {
    printf '\n\n======== %s ========\n' "$1"
    for file in "${@:2}"; do
        echo && cat "$file"
    done
}

echo "Deltawing has these inside it. Each version is that of the package that it was built from."
echo
for library in "${libraries[@]}"; do
    read -r name folder _ <<<"$library"
    printf '    %-28s %s\n' "$name" "$(version_of "$folder")"
done
dpkg-query --show --showformat='    ${Package;-28} ${Version}\n' "$@"
echo
echo "It is based in part on the work of the FreeType Team. SDL2_image and SDL2_mixer carry stb_image and"
echo "stb_vorbis, which are in the public domain."

section Deltawing "$project/LICENSE"
for library in "${libraries[@]}"; do
    read -r -a words <<<"$library"
    files=("${words[@]:2}")
    section "${words[0]}" "${files[@]/#/$sources/${words[1]}/}"
done
for package; do
    section "$package" "/usr/share/doc/$package/copyright"
done
