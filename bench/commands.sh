#!/usr/bin/env bash
# bench/commands.sh [KIAI]
# Times whole processes. Needs hyperfine, jq and GNU time, and compares with rolldice if it is there.
set -euo pipefail
bench=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
# shellcheck source=bench/report.sh
source "$bench/report.sh"
kiai=${1:-$bench/../build/kiai}

# rate TARGET ARGUMENTS...
rate() {
  report "new ${*:2}, as JSON" "$(per_second 10000 "$kiai" new "${@:2}" --format json --count)" /s over "$1"
}

# against_rolldice EXPRESSION THEIRS TIMES: rolldice limits the repeats in one argument.
against_rolldice() {
  local ours theirs repeats=()
  for _ in $(seq "$3"); do repeats+=("30000x$2"); done
  ours=$(milliseconds 5 "$kiai" roll "$1" --brief --count $((30000 * $3)))
  theirs=$(milliseconds 5 "$rolldice" "${repeats[@]}")
  report "roll $1, against rolldice" "$(calculate "$theirs / $ours")" x over 3
}

report "roll 3d6" "$(milliseconds 100 "$kiai" roll 3d6)" ms under 5
if rolldice=$(PATH=$PATH:/usr/games command -v rolldice); then
  against_rolldice 1d20+5 1d20+5 100
  against_rolldice 4d6kh3 4d6s1 100
  against_rolldice 100d6 100d6 10
else
  echo "rolldice is not installed, so dice are not compared."
fi

for order in oa "oa --rules ki" "oa --set level=20" samurai eotfm touhou "touhou --set level=20"; do
  report "new $order" "$(milliseconds 50 "$kiai" new "$order")" ms under 15
done
rate 10000 oa
rate 10000 samurai
rate 10000 eotfm
rate 5000 touhou --set level=10

for game in oa samurai eotfm touhou; do
  report "new $game --count 30000, memory" "$(megabytes "$kiai" new $game --count 30000 --format json)" MB under 50
done
