#!/usr/bin/env bash
# tests/docs/commands.sh [PAGE...]
# Runs each kiai command in the manual's code blocks with build/kiai, or $KIAI, in order for each
# page. It must succeed or, after a "$ " prompt, print the lines that the page shows.
set -euo pipefail
root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
program=$(readlink -f "${KIAI:-$root/build/kiai}")
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
unset KIAI_CAMPAIGN
# shellcheck source=tests/docs/cast.sh
source "$root/tests/docs/cast.sh"

# The program, with a seed wherever it takes one, and with a server stopped once it listens.
kiai() {
  if [[ $1 == serve ]]; then
    coproc { exec "$program" "$@" --port 0 --no-browser; }
    local server=$COPROC_PID
    read -r _ <&"${COPROC[0]}" && kill "$server"
    wait "$server"
  elif [[ $* =~ ^(new|make|do|fight|roll|study|show|table.*--roll) && ! $* =~ --seed|--blank ]]; then
    "$program" "$@" --seed 1
  else
    "$program" "$@"
  fi
}

# Prints "run", "show" or "output", a tab and a line, and writes each pack to NAME.toml.
steps_of() {
  awk '
    /^```/ {
      if (inside && name) printf "%s", pack > (name ".toml")
      inside = !inside; language = substr($0, 4); pack = name = shown = ""
      next
    }
    !inside { next }
    language == "toml" {
      pack = pack $0 "\n"
      if (!name && split($0, parts, "\"") == 3 && parts[1] == "name = ") name = parts[2]
      next
    }
    { while (/\\$/ && getline more) $0 = substr($0, 1, length - 1) more; gsub(/(^| )\.\/kiai /, " kiai ") }
    /^\$ / { shown = /^\$ +(kiai|export|cat) /; if (shown) print "show\t" substr($0, 3); next }
    shown { if (NF && !/\.\.\.$/) print "output\t" $0; next }
    /^ ?kiai / && language ~ /^(sh)?$/ { print "run\t" $0 }' "$1"
}

try_page() (
  local page=$1 step line command status failed=0 name=${1##*/}
  export XDG_DATA_HOME=$scratch/$name
  mkdir "$XDG_DATA_HOME"
  cd "$XDG_DATA_HOME"
  ln -s "$root/examples" .
  cast_for "${name%.md}" >.printed 2>&1 || { echo "$name: its cast: $(tail -1 .printed)" && exit 1; }

  fail() { printf '%s: %s\n  %s\n' "$name" "$command" "$1" && failed=1; }
  while IFS=$'\t' read -r step line; do
    if [[ $step == output ]]; then
      grep -qxF -- "$line" .printed || fail "does not print: $line"
      continue
    fi
    command=$line status=0
    eval "$command" </dev/null >.printed 2>&1 || status=$?
    # A page may show a refusal, whose words are then checked.
    [[ $status == 0 || ($status == 2 && $step == show) ]] || fail "$(tail -1 .printed)"
    echo "$command" >>"$scratch/ran"
  done < <(steps_of "$page")
  exit $failed
)

(($#)) || set -- "$root"/README.md "$root"/docs/*.md
status=0
for page; do try_page "$(readlink -f "$page")" || status=1; done
echo "Ran $(wc -l <"$scratch/ran") commands of the manual."
exit $status
