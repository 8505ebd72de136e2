#!/usr/bin/env bash
# bench/play.sh [KIAI]
# Times actions, generators and fights as whole processes. Needs hyperfine, jq and GNU time.
# The campaign is in memory (/dev/shm), which leaves out the disk's part in a commit.
set -euo pipefail
bench=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
# shellcheck source=bench/report.sh
source "$bench/report.sh"
kiai=${1:-$bench/../build/kiai}
scratch=$(mktemp -d -p /dev/shm)
trap 'rm -r "$scratch"' EXIT
export KIAI_CAMPAIGN=$scratch/play.kiai

# action NAME ACTION...
action() { report "do $*" "$(milliseconds 20 "$kiai" "do" "$@")" ms under 15; }

for game in oa samurai eotfm touhou; do
  "$kiai" new $game --seed 1 --set name="$game" --save >/dev/null 2>&1
done
action oa xp --set amount=10
action samurai winter
action eotfm check
action touhou xp --set amount=10
for _ in {1..1000}; do "$kiai" "do" oa xp --set amount=1 >/dev/null; done
report "the first again, after 1,000 more" "$(milliseconds 20 "$kiai" "do" oa xp --set amount=10)" ms under 15
report "memory, for its story" "$(megabytes "$kiai" story oa)" MB under 60

report "a hundred winters of a dynasty" "$(milliseconds 20 "$kiai" make samurai/dynasty --set years=100)" ms under 50
report "hoards of type A, as JSON" "$(per_second 20000 "$kiai" make oa/treasure --set type=a --format json --count)" /s over 20000
report "memory, for 200,000 hoards" "$(megabytes "$kiai" make oa/treasure --format json --count 200000)" MB under 60

# fights GAME DUELS: first-level characters from seeds that nothing was tuned to.
fights() {
  "$kiai" new "$1" --seed 9001 --count 18 --format json >"$scratch/all"
  for pair in 1 3 5 7 9; do
    sed -n "${pair}p" "$scratch/all" >"$scratch/a.json"
    sed -n "$((pair + 1))p" "$scratch/all" >"$scratch/b.json"
    per_second 200000 "$kiai" fight "$scratch/a.json" "$scratch/b.json" --threads 1 --trials
  done | median >"$scratch/rate"
  report "$1 duels on one core, median of 5 pairs" "$(<"$scratch/rate")" /s over "$2"
  head -6 "$scratch/all" >"$scratch/a.json"
  tail -12 "$scratch/all" >"$scratch/b.json"
  report "$1, six against twelve" "$(per_second 20000 "$kiai" fight "$scratch/a.json" "$scratch/b.json" --threads 1 --trials)" /s over 50000
}
for game in oa samurai eotfm; do fights $game 1000000; done
fights touhou 300000
