# shellcheck shell=bash
# One line for each figure, beside its target.

# report WHAT FIGURE UNIT under|over TARGET
report() {
  awk -v what="$1" -v figure="$2" -v unit="$3" -v side="$4" -v target="$5" 'BEGIN {
    met = side == "under" ? figure + 0 <= target + 0 : figure + 0 >= target + 0
    printf "%-52s %9.1f %-3s  %-5s %6s  %s\n", what, figure, unit, side, target, met ? "" : "MISSED"
  }'
}

median() { sort -g | awk '{ all[NR] = $1 } END { print all[int((NR + 1) / 2)] }'; }

calculate() { awk "BEGIN { print $1 }"; }
