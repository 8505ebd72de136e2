#!/usr/bin/env bash
# bench/server.sh [KIAI]
# Times the server over loopback, with 10,000 characters in its campaign. Needs curl and jq.
# The campaign is in memory (/dev/shm), which leaves out the disk's part in a commit.
set -euo pipefail
bench=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
# shellcheck source=bench/report.sh
source "$bench/report.sh"
kiai=${1:-$bench/../build/kiai}
scratch=$(mktemp -d -p /dev/shm)
reply=$scratch/reply
trap 'kill $(jobs -p); rm -r "$scratch"' EXIT

for game in oa samurai eotfm touhou; do
  "$kiai" new $game --count 2500 --brief --save --campaign "$scratch/big.kiai" >/dev/null 2>&1
done

began=$EPOCHREALTIME
coproc { exec "$kiai" serve --port 0 --no-browser --campaign "$scratch/big.kiai" 2>&1; }
server=$COPROC_PID
read -r greeting <&"${COPROC[0]}"
report "serve, until it listens" "$(calculate "($EPOCHREALTIME - $began) * 1000")" ms under 100
address=$(grep -oE 'http://[^/ ]+' <<<"$greeting")

# call ROUTE [BODY]: leaves the reply in $reply, and prints the milliseconds.
call() {
  local seconds
  seconds=$(curl -fsS -o "$reply" -w '%{time_total}' ${2:+--json "$2"} "$address/api/$1")
  calculate "$seconds * 1000"
}
revision() { jq .revision "$reply"; }

for route in state roster 'roster?q=kensai' 'roster?q=nobody' 'roster?game=oa&offset=2000'; do
  report "GET $route" "$(for _ in {1..11}; do call "$route"; done | median)" ms under 100
done

# edits COUNT: of the record that was made last.
edits() {
  for n in $(seq "$1"); do call "records/$id" "{\"revision\":$(revision),\"notes\":\"$n\"}"; done
}

# wizard NAME ORDER: takes every suggestion, then edits what was made.
wizard() {
  call drafts "$2" >/dev/null
  id=$(jq .id "$reply")
  while jq -e .question "$reply" >/dev/null; do
    call "drafts/$id" "{\"revision\":$(revision),\"action\":\"suggest\"}"
  done >"$scratch/answers"
  report "$1: an answer" "$(median <"$scratch/answers")" ms under 10
  report "$1: the slowest answer" "$(sort -g "$scratch/answers" | tail -1)" ms under 10
  call "drafts/$id" "{\"revision\":$(revision),\"action\":\"keep\"}" >/dev/null
  call "records/$id" >/dev/null
  report "$1: an edit" "$(edits 21 | median)" ms under 10
}
for game in oa samurai eotfm touhou; do wizard $game "{\"game\":\"$game\"}"; done
for game in oa touhou; do
  wizard "$game at level 20" "{\"game\":\"$game\",\"pins\":[{\"key\":\"level\",\"value\":\"20\"}]}"
done
report "the same, after 1,000 edits" "$(edits 1021 | tail -21 | median)" ms under 10

report "the server's memory" "$(awk '/VmHWM/ { print $2 / 1024 }' "/proc/$server/status")" MB under 60
page=$(for file in / $(curl -fsS "$address/" | grep -oE '(src|href)="[^":#]+"' | cut -d'"' -f2); do
  curl -fsS "$address/${file#/}"
done | gzip | wc -c)
report "the page, compressed" "$(calculate "$page / 1024")" KB under 150
