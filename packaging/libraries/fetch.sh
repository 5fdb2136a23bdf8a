#!/usr/bin/env bash
# Unpacks the sources of the game's libraries into FOLDER/NAME, from the system's own packages. apt is given lists
# of its own there, so this needs no root and changes nothing else.
set -euo pipefail

folder=$1
packages=(libsdl2 libsdl2-image libsdl2-ttf libsdl2-mixer freetype libpng1.6 zlib libzstd expat cjson libzip)
apt=(-qq -o Dir::Etc::SourceParts=- -o "APT::Sandbox::User=$(id -un)" -o APT::Get::List-Cleanup=false
    -o "Dir::State::Lists=$folder/apt/lists" -o "Dir::Cache=$folder/apt/cache")

# The configured sources that carry this release of the system, asked for source code in place of programs.
list_sources() {
    local release
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016 # the names are apt's
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' |
        grep -E " $release(-updates|-security)? " | sort -u
}

# Each line is a version of the package, and the list that offers it.
list_offers() {
    for list in "$folder"/apt/source-*; do
        apt-cache "${apt[@]}" -o "Dir::Etc::SourceList=$list" showsrc --only-source "$1" 2>/dev/null |
            sed -n "s/^Version: \(.*\)/\1 ${list##*/}/p"
    done | sort -rV
}

# A mirror may list a security update and not have it, so the offers are tried from the newest.
fetch() {
    local package=$1 offers version list
    offers=$(list_offers "$package")
    while read -r version list && [ -n "$version" ]; do
        rm -rf "$folder/apt/download" && mkdir "$folder/apt/download" && cd "$folder/apt/download"
        apt-get "${apt[@]}" -o "Dir::Etc::SourceList=$folder/apt/$list" source --download-only --only-source \
            "$package=$version" </dev/null >"$folder/apt/problem" 2>&1 || continue
        dpkg-source --no-check --no-copy -q -x ./*.dsc tree >/dev/null
        mv tree "$folder/$package"
        [ "$version" = "${offers%% *}" ] ||
            echo "warning: $package ${offers%% *} could not be fetched, so this is $version, which lacks its fixes"
        return
    done <<<"$offers"
    echo "error: apt could not fetch the source code of $package: $(head -n 1 "$folder/apt/problem")"
    return 1
} >&2

missing=()
for package in "${packages[@]}"; do
    [ -d "$folder/$package" ] || missing+=("$package")
done
[ ${#missing[@]} != 0 ] || exit 0

echo "Fetching the sources of: ${missing[*]}" >&2
mkdir -p "$folder/apt/lists/partial" "$folder/apt/cache"
echo "no configured source has it" >"$folder/apt/problem"
list_sources | split --lines=1 --additional-suffix=.list - "$folder/apt/source-"
for list in "$folder"/apt/source-*; do
    apt-get "${apt[@]}" -o "Dir::Etc::SourceList=$list" update
done
for package in "${missing[@]}"; do
    fetch "$package"
done
cd "$folder" && rm -rf apt
