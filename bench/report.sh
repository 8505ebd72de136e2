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

# milliseconds RUNS COMMAND...
milliseconds() {
  hyperfine -N --style none --runs "$1" --export-json /dev/fd/3 "${*:2}" 3>&1 &>/dev/null |
    jq -s '.[-1].results[0].median * 1000'
}

# per_second COUNT COMMAND...: the command's last word is the option that takes the count.
per_second() { calculate "$1 * 1000 / $(milliseconds 3 "${@:2}" "$1")"; }

megabytes() { calculate "$({ command time -f %M "$@" >/dev/null; } 2>&1 | tail -1) / 1024"; }
