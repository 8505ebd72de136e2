#!/usr/bin/env bash
# bench/studies.sh [KIAI]
# Times studies and the odds of rules as whole processes. Needs hyperfine, jq and GNU time.
set -euo pipefail
bench=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
# shellcheck source=bench/report.sh
source "$bench/report.sh"
kiai=${1:-$bench/../build/kiai}

report "oa characters studied on one core" "$(per_second 100000 "$kiai" study oa --seed 1 --threads 1 --count)" /s over 50000
report "the same by class, on every core" "$(per_second 100000 "$kiai" study oa --seed 1 --by class --count)" /s over 50000
report "memory, for 10,000" "$(megabytes "$kiai" study oa --count 10000)" MB under 60
report "memory, for 500,000" "$(megabytes "$kiai" study oa --count 500000)" MB under 60

for thing in oa/birth samurai/opposed touhou/casting eotfm/life-path; do
  report "odds of $thing" "$(milliseconds 5 "$kiai" odds "$thing")" ms under 500
done
