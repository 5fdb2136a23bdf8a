#!/bin/sh
# Does what docs/collision.md tells a reader to do: copies src/base and src/collision to an empty folder,
# builds the page's example there, and expects the output that the page shows. Run from the project's root.
set -eu

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

fenced_block() {
    sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/p" docs/collision.md | sed '1d;$d'
}

cp -R src/base src/collision "$folder"
fenced_block c >"$folder/example.c"
fenced_block text >"$folder/expected"

cd "$folder"
${CC:-cc} -std=c11 -ffp-contract=off -I. example.c base/*.c collision/*.c collision/internal/*.c -lm -o example
./example | diff expected -
