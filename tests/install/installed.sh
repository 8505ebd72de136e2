#!/usr/bin/env bash
# Installs the release build under a scratch prefix, and uses what is there from another folder.
set -euo pipefail
root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill; rm -r "$scratch"' EXIT
cmake --install "$root/build" --prefix "$scratch/local" >/dev/null
share=$scratch/local/share
cd "$scratch"
export PATH=$scratch/local/bin:$PATH XDG_DATA_HOME=$scratch XDG_RUNTIME_DIR=$scratch
unset KIAI_CAMPAIGN

# expect WHAT PATTERN TEXT
expect() {
  # shellcheck disable=SC2053 # The pattern is a glob.
  [[ $3 == $2 ]] || { printf '%s: expected %s, but got:\n%s\n' "$@" && exit 1; }
}

expect "a character" "Jiro: *" "$(kiai new oa --set name=Jiro --brief --seed 1)"
expect "the changelog" "*## $(kiai --version | cut -d' ' -f2)*" "$(<"$share/doc/kiai/CHANGELOG.md")"

manual=$(zcat "$share/man/man1/kiai.1.gz")
for command in $(kiai --help | sed -n '/^Subcommands/,/^$/s/^  \([a-z]\+\) .*/\1/p'); do
  expect "the manual page" "*.SS kiai $command *" "$manual"
done
expect "the manual page" "*.SS kiai do WHO ACTION*" "$manual"

# shellcheck source=packaging/kiai.bash
source "$share/bash-completion/completions/kiai"
# completes OFFERED WORD...
completes() {
  COMP_WORDS=(kiai "${@:2}") COMP_CWORD=$(($# - 1))
  _kiai 2>/dev/null || true # compopt works only at a prompt
  expect "completion of ${*:2}" "$1" "${COMPREPLY[*]}"
}
completes "story study" st
completes "oa samurai eotfm touhou" new ""
completes oa/treasure make oa/tr
completes --trials fight a b --tr
completes "level=" new oa --set le
completes class-scores= new oa --waive class-s
completes json roll 3d6 --format j
completes "" show --campaign ""

# The desktop entry, twice, with a stand-in for the browser. A first server finds a free port.
mkfifo opened
printf '#!/bin/sh\necho "$@" >%s/opened\n' "$scratch" >local/bin/xdg-open
chmod +x local/bin/xdg-open
read -ra launch < <(sed -n 's/^Exec=//p' "$share/applications/kiai.desktop")
opened() { timeout 20 cat opened; }
export DISPLAY=:stand-in

"${launch[@]}" --port 0 &>/dev/null &
port=$(opened | grep -oE ':[0-9]+' | head -1 | tr -d :)
kill $! && wait
"${launch[@]}" --port "$port" &>/dev/null &
first=$(opened)
expect "a first launch" "http://127.0.0.1:$port/*" "$first"
expect "a second launch" "*running there already*" "$("${launch[@]}" --port "$port" 2>&1)"
expect "a second launch" "$first" "$(opened)"
echo "The installed program works."
