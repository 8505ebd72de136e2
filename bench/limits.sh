#!/usr/bin/env bash
# bench/limits.sh [KIAI [PART...]]
# Tries each stated limit from both sides, under a cap on memory and CPU time, and fails on a wrong
# outcome. A part is options, dice, odds, packs, tables, files, play, fights, studies, api or
# sharing. Where the limit itself would take a minute or more, the line says what share was run.
# Needs GNU time, prlimit, curl and jq.
set -uo pipefail
kiai=$(readlink -f "${1:-$(dirname "$0")/../build/kiai}")
parts=("${@:2}")
((${#parts[@]} > 0)) || parts=(options dice odds packs tables files play fights studies api sharing)

readonly mb=$((1 << 20))
readonly capped=(prlimit --as=$((2048 * mb)) --cpu=20)
readonly quickly=200 # hundredths of a second, for a refusal
failures=0 server=''
scratch=$(mktemp -d)
trap 'stop_server; rm -rf "$scratch"' EXIT
cd "$scratch" || exit
export KIAI_CAMPAIGN=$scratch/campaign.kiai

# report SIDE LABEL HUNDREDTHS KILOBYTES FAULT
report() {
  printf '%-5s %-58s %3d.%02d s %5d MB  %s\n' "$1" "$2" $(($3 / 100)) $(($3 % 100)) \
    $(($4 / 1024)) "${5:+WRONG: }${5:-ok}"
  [[ -z $5 ]] || failures=$((failures + 1))
}

# Sets status, cpu and peak.
measure() {
  /usr/bin/time -o usage -f '%U %S %M' "${capped[@]}" "$kiai" "$@" >out 2>err </dev/null
  status=$?
  read -r user system peak < <(tail -n 1 usage)
  cpu=$((10#${user/./} + 10#${system/./}))
}

# under LABEL ARGUMENT...: it works.
under() {
  local fault=''
  measure "${@:2}"
  ((status == 0)) || fault="exit $status: $(head -c 200 err)"
  report under "$1" "$cpu" "$peak" "$fault"
}

# over LABEL WORDS ARGUMENT...: it is soon refused in those words, and the campaign is as it was.
over() {
  local fault='' before
  before=$(cksum ./*.kiai 2>&1)
  measure "${@:3}"
  ((cpu <= ${patience:-$quickly})) || fault='too slow'
  [[ $(cksum ./*.kiai 2>&1) == "$before" ]] || fault='the campaign has changed'
  ((status == 2)) && grep -qF -- "$2" err || fault="exit $status: $(head -c 200 err)"
  report over "$1" "$cpu" "$peak" "$fault"
}

# repeat N TEXT, where each @ is the count so far.
repeat() {
  TEXT=$2 awk -v n="$1" 'BEGIN {
    parts = split(ENVIRON["TEXT"], part, "@")
    for (i = 1; i <= n; i++) for (p = 1; p <= parts; p++) printf "%s%s", part[p], p < parts ? i : ""
  }'
}
letters() { head -c "$1" /dev/zero | tr '\0' "${2:-a}"; }
# pad FILE BYTES: with line ends.
pad() {
  local size
  size=$(stat -c %s "$1")
  letters $(($2 - size)) '\n' >>"$1"
}
quietly() { "$kiai" "$@" >/dev/null 2>&1; }

options() {
  under '--seed 2^53 - 1' roll d6 --seed 9007199254740991
  over '--seed 2^53' 9,007,199,254,740,991 roll d6 --seed 9007199254740992
  under '--count 1,000,000,000: a hundredth' roll d6 --brief --count 10000000
  over '--count 1,000,000,001' 1,000,000,000 roll d6 --count 1000000001
  under 'NxWHO 1,000' show 1000xoa/kappa --brief
  over 'NxWHO 1,001' 'from 1 to 1' show 1001xoa/kappa
  local rich=(new oa --seed 1 --set class=bushi --waive money=rich --brief)
  under 'basket, 2,000 entries' "${rich[@]}" --set "gear=$(repeat 2000 torch,)"
  over 'basket, 2,001 entries' 'at most 2' "${rich[@]}" --set "gear=$(repeat 2001 torch,)"
  under 'basket, 100,000 of a thing' "${rich[@]}" --set gear=torch:100000
  over 'basket, 100,001 of a thing' 100,000 "${rich[@]}" --set gear=torch:100000,torch
  under 'text, 2,000 bytes' new oa --set "name=$(letters 2000)"
  over 'text, 2,001 bytes' '2,000 bytes' new oa --set "name=$(letters 2001)"
  under 'adjustment 1,000,000' new oa --adjust hp=1000000:luck
  over 'adjustment -1,000,001' 1,000,000 new oa --adjust hp=-1000001:luck
  under 'svg, 54 cards' make touhou/card --count 54 --format svg
  over 'svg, 55 cards' 54 make touhou/card --count 55 --format svg
  under 'gedcom, 10,000 families: a tenth' new oa --seed 1 --set class=samurai --count 1000 -o f.ged
  under 'obsidian, 10,000 notes' new eotfm --count 10000 --format obsidian -o notes.zip
  # These two are counted as they come, so the refusal takes as long as the work.
  patience=500 over 'gedcom, 10,001 families' 10,000 new samurai --count 10001 -o f.ged
  patience=500 over 'obsidian, 10,001 notes' 10,000 new eotfm --count 10001 --format obsidian -o notes.zip
}

dice() {
  under '10,000 characters' roll "$(repeat 3333 d6+)1"
  over '10,001 characters' 10,000 roll "$(repeat 3333 d6+)11"
  under '100 levels of parentheses' roll "$(repeat 100 '(')d6$(repeat 100 ')')"
  over '101 levels of parentheses' 100 roll "$(repeat 101 '(')d6$(repeat 101 ')')"
  under '10,000 repeats' roll 10000x3d6
  over '10,001 repeats' 10,000 roll 10001x3d6
  under '1,000,000 dice in a term' roll 1000000d6kh500000
  over '1,000,001 dice in a term' 1,000,000 roll 1000001d6
  under '100 reroll tests' roll "10000d101$(repeat 100 r@)" --brief
  over '101 reroll tests' 100 roll "d200$(repeat 101 r@)"
  under '1,000,000,000 sides' roll d1000000000min1000000000
  over '1,000,000,001 sides' 1,000,000,000 roll d1000000001
  under '10,000,000 dice in all' roll 10x1000000d6 --format json
  over '10,000,001 dice in all' 10,000,000 roll "$(repeat 10 1000000d6+)d6"
  over '10,000,000 dice, by explosions' 10,000,000 roll 'd1000000000!>1' --seed 1
  under 'a value of 2^63 - 1' roll 9223372036854775806+1
  over 'a value of 2^63' 64 roll 9223372036854775807+1
  under "a table's 100 dice" lore oa/bless --set dice=100d6
  over "a table's 101 dice" 100 lore oa/bless --set dice=101d6
  under "a table's total of 100,000,000" lore oa/bless --set dice=100d1000000
  over "a table's total of 100,000,001" 100,000,000 lore oa/bless --set dice=100d1000000+1
}

odds() {
  under '1,000,000 outcomes' odds 1d1000000
  over '1,000,001 outcomes' 1,000,000 odds 1d1000001
  under 'depth 100' odds '3d6!' --depth 100
  over 'depth 101' 100 odds '3d6!' --depth 101
  under '100,000 digits' odds 99999d10kh1
  over '100,001 digits' 100,000 odds 100001d10kh1
  under 'work' odds 1000d6kh500
  over 'work' 5,000,000,000 odds 1000d100kh500
  under 'work for a computed count' odds '(500d6/500)d6'
  over 'work for a computed count' 200,000,000 odds '(1000d6kh500/500)d6'
  under 'memory' odds 10000d6
  over 'memory' '800 MB' odds 23000d6
  under '8 expressions' odds d{1..8}
  over '9 expressions' 8 odds d{1..9}
  under 'the paths of a rule' odds oa/birthrights
  over 'the paths of a rule' 1,000,000 odds oa/character
}

pack() { printf '[pack]\nname = "%s"\ngame = "oa"\n%s\n' "$1" "${2:-}"; }
pack_of() { pack p "$1"$'\nrows = [\n'"$(repeat "$2" "$3"$',\n')]"; }

packs() {
  local use=(new oa --seed 1 --brief --rules p.toml) many=() n
  pack p >p.toml && pad p.toml "$mb" && under '1 MB' "${use[@]}"
  pad p.toml $((mb + 1)) && over '1 MB and a byte' '1 MB' "${use[@]}"
  pack_of $'[mine]\nname = "Mine"' 5000 '{ name = "a@" }' >p.toml
  under 'a new table of 5,000 rows' "${use[@]}"
  pack_of $'[mine]\nname = "Mine"' 5001 '{ name = "a@" }' >p.toml
  over 'a new table of 5,001 rows' 5,000 "${use[@]}"
  pack_of '[goods]' 5000 '{ id = "ware-@", name = "Ware @", price = 1 }' >p.toml
  under '5,000 rows added by id' "${use[@]}"
  pack_of $'[quirks]\ndice = "1d5000"\nreplace = true' 5000 '{ range = @, name = "a" }' >p.toml
  under '5,000 rows replaced by range' "${use[@]}"
  pack_of $'[quirks]\ndice = "1d5000"' 5000 '{ range = @, name = "a" }' >p.toml
  under '5,000 rows added by range' "${use[@]}"
  pack p "$(repeat 4999 $'[t@]\nname = "a"\nrows = [{ name = "a" }]\n')" >p.toml
  under '5,000 sections' "${use[@]}"
  echo '[more]' >>p.toml && over '5,001 sections' 5,000 "${use[@]}"
  pack p $'[rulings]\n'"$(repeat 100000 $'k@=1\n')" >p.toml
  over '1 MB of keys in a section' 5,000 "${use[@]}"
  pack_of $'[mine]\nname = "Mine"' 100 '{ name = "a", k@ = 1 }' >p.toml
  under 'printing 100 columns' table oa/mine --rules p.toml
  pack_of $'[mine]\nname = "Mine"' 101 '{ name = "a", k@ = 1 }' >p.toml
  over 'printing 101 columns' '100 columns' table oa/mine --rules p.toml
  pack_of $'[mine]\nname = "Mine"' 1 "{ name = 'a', x = $(repeat 29 '[')$(repeat 29 ']') }" >p.toml
  under 'nested 32 deep' "${use[@]}"
  pack_of $'[mine]\nname = "Mine"' 1 "{ name = 'a', x = $(repeat 30 '[')$(repeat 30 ']') }" >p.toml
  over 'nested 33 deep' 32 "${use[@]}"
  pack p "about = '$(repeat 1000 .)'" >p.toml && under '1,000 dots in a line' "${use[@]}"
  pack p "$(repeat 1001 a.)a = 1" >p.toml && over '1,001 dots in a line' dots "${use[@]}"
  for n in {1..33}; do pack "p$n" >"p$n.toml" && many+=(--rules "p$n.toml"); done
  under '32 packs' new oa "${many[@]:2}"
  over '33 packs' 32 new oa "${many[@]}"
}

tables() {
  repeat 100000 $'@,A crow sits on the old torii\n' >t.csv && pad t.csv $((4 * mb))
  under '4 MB, 100,000 rows: a roll' table t.csv --roll
  under '4 MB, 100,000 rows: printed' table t.csv
  pad t.csv $((4 * mb + 1)) && over '4 MB and a byte' '4 MB' table t.csv
  repeat 500000 $'a\n' >t.csv && under '500,000 rows' table t.csv --roll
  echo a >>t.csv && over '500,001 rows' 500,000 table t.csv --roll
  repeat $((2 * mb)) $'a\n' >t.csv && over '4 MB of the shortest rows' 500,000 table t.csv --roll
  letters $((4 * mb)) >t.csv && under '4 MB in one cell' table t.csv
  letters $((4 * mb)) , >t.csv && over '4 MB of commas' 'no rows' table t.csv
  { echo "Roll$(repeat 99 ,c@)" && repeat 20000 "@$(repeat 99 ,a)"$'\n'; } >t.csv
  under '4 MB in 100 columns' table t.csv --roll
  { echo "Roll$(repeat 100 ,c@)" && echo "1$(repeat 100 ,a)"; } >t.csv
  over '101 columns' '100 columns' table t.csv
}

files() {
  "$kiai" new oa --seed 1 --count 100 --format json >100.json
  "$kiai" new eotfm --seed 1 --format json >one.json
  local n copies=$((256 * mb / 10 / $(stat -c %s 100.json)))
  for ((n = 0; n < copies; ++n)); do cat 100.json; done >big.json
  under 'show, 256 MB: a tenth' show big.json --brief
  under 'import, 1,024 MB: a fortieth' import big.json --campaign big.kiai
  under 'export of that' export --campaign big.kiai -o big.json
  under 'import of that export' import big.json --campaign copy.kiai
  rm -f big.kiai copy.kiai
  truncate -s $((256 * mb + 1)) big.json && over 'show, 256 MB and a byte' '256 MB' show big.json
  truncate -s $((1024 * mb + 1)) big.json && over 'import, 1,024 MB and a byte' MB import big.json
  { printf '{"x":[%s0],' "$(repeat 999999 0,)" && tail -c +2 one.json; } >big.json
  under 'a list of 1,000,000' show big.json
  sed -i 's/^{"x":\[/&0,/' big.json
  over 'a list of 1,000,001' 1,000,000 show big.json
  { printf '{' && repeat 100000 '"k@":0,' && tail -c +2 one.json; } >big.json
  under 'a character with 100,000 unknown keys' show big.json --format json
  { printf '{"x":%s%s,' "$(repeat 31 '[')" "$(repeat 31 ']')" && tail -c +2 one.json; } >big.json
  under 'nested 32 deep' show big.json
  { printf '{"x":%s%s,' "$(repeat 32 '[')" "$(repeat 32 ']')" && tail -c +2 one.json; } >big.json
  over 'nested 33 deep' deep show big.json
}

play() {
  local -x KIAI_CAMPAIGN=play.kiai
  local ids n
  quietly new eotfm --seed 1 --count 1001 --save
  mapfile -t ids < <("$kiai" list --format json | jq .id)
  some() { printf '%s,' "${ids[@]:0:$1}"; }
  under 'a party of 100' party Band --add "$(some 100)"
  over 'a party of 101' 100 party Band --add "${ids[100]}"
  under '1,000 act at once' 'do' "$(some 1000)" note --set text=Hello
  over '1,001 act at once' 1,000 'do' "$(some 1001)" note --set text=Hello
  under 'a search of 20 words' list {a..t}
  over 'a search of 21 words' 20 list {a..u}
  under 'year 99,999' calendar plain --set year=99999 --set month=12 --set day=30
  over 'a day after year 99,999' 99,999 calendar --set days=1
  under "the group's note, 10,000 bytes" lore oa/bless --set "note=$(letters 10000)"
  over "the group's note, 10,001 bytes" 10,000 lore oa/bless --set "note=$(letters 10001)"
  under 'a dynasty of 300 years' make samurai/dynasty --seed 1 --set years=300
  over 'a dynasty of 301 years' 300 make samurai/dynasty --set years=301
  quietly new oa --seed 1 --set name=Jiro --set fen=0 --save
  under "a purse of 2,000,000 ch'ien" 'do' Jiro earn --set "amount=2,000,000 ch'ien"
  over "a purse of 2,000,000 ch'ien and a fen" 2,000,000 'do' Jiro earn --set amount=1

  KIAI_CAMPAIGN=story.kiai
  quietly new eotfm --seed 1 --set name=Kiku --save
  start_server
  for n in 1 2; do quietly 'do' Kiku note --set "text=$n"; done
  echo "{\"who\": [$("$kiai" list --format json | jq .id)], \"action\": \"note\",
         \"pins\": [{\"key\": \"text\", \"value\": \"Hello\"}]}" >body
  request "act?n=[1-1999]" >/dev/null
  stop_server
  over 'amending before 2,001 changes' 2,000 amend Kiku 2 --set text=Goodbye
  under 'amending before 2,000 changes' amend Kiku 3 --set text=Goodbye
}

fights() {
  under '200 fighters, 100 trials' fight 100xoa/kappa 100xoa/kappa --trials 100 --seed 1
  under '200 fighters, blow by blow' fight 100xoa/kappa 100xoa/kappa --seed 1
  over '201 fighters' 200 fight 100xoa/kappa 101xoa/kappa
  under '--trials 10^12: a millionth' fight oa/kappa oa/kappa --trials 1000000
  over '--trials 10^12 + 1' 1,000,000,000,000 fight oa/kappa oa/kappa --trials 1000000000001
  under '--threads 256' fight oa/kappa oa/kappa --trials 100000 --threads 256
  over '--threads 257' 256 fight oa/kappa oa/kappa --trials 100000 --threads 257
}

studies() {
  under '--count 10,000' study eotfm --count 10000
  under '--count 100,000, in the same memory' study eotfm --count 100000
  over '--count 1,000,000,001' 1,000,000,000 study eotfm --count 1000000001
  under '--by, up to 100 values' study oa --by hp --key ac --count 2000 --set level=9 --set class=bushi
  over '--by, over 100 values' 100 study oa --by fen
}

start_server() {
  : >address
  "${capped[@]}" "$kiai" serve --port 0 --no-browser "$@" >address 2>/dev/null &
  server=$!
  until [[ -s address ]] || ! kill -0 "$server"; do sleep 0.05; done
  origin=$(grep -o 'http://[^/]*' address)
  token=$(sed -n 's|.*/join/||p' address)
}
stop_server() {
  [[ -z $server ]] || { kill "$server" && wait "$server"; }
  server=''
}

# request ROUTE [OPTION...]: posts the file `body` if there is one, and prints each status.
request() {
  local options=(-s --noproxy '*' -o reply -w '%{http_code}\n' -H 'Expect:')
  [[ -z $token ]] || options+=(-H "Authorization: Bearer $token")
  [[ ! -e body ]] || options+=(-H 'Content-Type: application/json' --data-binary @body)
  curl "${options[@]}" "${@:2}" "$origin/api/$1"
  rm -f body
}
ticks() { awk '{ print $14 + $15 }' "/proc/$server/stat"; }

# answers STATUS LABEL ROUTE [OPTION...]: 200 for all that are under a limit, else for any.
answers() {
  local before statuses fault='' side=over
  echo 5 >"/proc/$server/clear_refs"
  before=$(ticks)
  statuses=$(request "${@:3}" | sort -u)
  (($1 == 200)) && side=under || statuses=$(grep -x "$1" <<<"$statuses" || echo "$statuses")
  [[ $statuses == "$1" ]] || fault="status $statuses: $(head -c 200 reply)"
  report "$side" "$2" $(($(ticks) - before)) "$(awk '/VmHWM/ { print $2 }' "/proc/$server/status")" "$fault"
}
post() {
  printf '%s' "$4" >body
  answers "$1" "$2" "$3"
}

api() {
  local -x KIAI_CAMPAIGN=api.kiai
  local roll='{"expression": "d6"}' make='"game": "eotfm", "save": true' id
  start_server
  echo "$roll" >body && pad body $((32 * mb)) && answers 200 'a body of 32 MB' roll
  echo "$roll" >body && pad body $((32 * mb + 1)) && answers 413 'a body of 32 MB and a byte' roll
  { printf '[' && repeat $((16 * mb - 2)) 0, && printf '0]'; } >body
  answers 400 'a body of 32 MB of zeros' roll
  post 400 'nested 33 deep' roll "$(repeat 33 '[')$(repeat 33 ']')"
  answers 200 'a header of 63 KB' state -H "Cookie: a=$(letters $((63 << 10)))"
  answers 400 'a header of 65 KB' state -H "Cookie: a=$(letters $((65 << 10)))"
  post 200 'make 100' make "{$make, \"count\": 100}"
  id=$(jq '.results[0].id' reply)
  post 400 'make 101' make "{$make, \"count\": 101}"
  answers 200 'a roster of 500' 'roster?limit=500'
  answers 400 'a roster of 501' 'roster?limit=501'
  answers 200 'printing 500' "print?ids=$(repeat 500 "$id,")"
  answers 400 'printing 501' "print?ids=$(repeat 501 "$id,")"
  post 200 '500 chances' chances "{\"rolls\": [$(repeat 499 '"@d6",')\"d6\"]}"
  post 400 '501 chances' chances "{\"rolls\": [$(repeat 500 '"@d6",')\"d6\"]}"
  post 200 'odds within a second' odds '{"expressions": ["1000d6"]}'
  post 400 'odds past a second' odds '{"expressions": ["15000d6"]}'
  post 200 'a study that stops after two seconds' study '{"game": "oa", "count": 1000000000}'
  post 200 'a note of 1,000,000 bytes' notes "{\"name\": \"a\", \"text\": \"$(letters 1000000)\"}"
  post 400 'a note of 1,000,001 bytes' notes "{\"name\": \"a\", \"text\": \"$(letters 1000001)\"}"
  edit() {
    request "records/$id" >/dev/null
    post "$1" "$2" "records/$id" "{\"revision\": $(jq .revision reply), $3}"
  }
  edit 200 "a sheet's notes of 100,000 bytes" "\"notes\": \"$(letters 100000)\""
  edit 400 "a sheet's notes of 100,001 bytes" "\"notes\": \"$(letters 100001)\""
  edit 200 'a portrait of 1 MB' "\"portrait\": \"data:image/png;base64,$(letters "$mb" | base64 -w0)\""
  edit 400 'a portrait of 1 MB and 2 KB' \
    "\"portrait\": \"data:image/png;base64,$(letters $((mb + 2048)) | base64 -w0)\""
  local extra='{"name": "a@", "count": 1}'
  edit 200 '1,000 other possessions' "\"extras\": [$(repeat 999 "$extra,")$extra]"
  edit 400 '1,001 other possessions' "\"extras\": [$(repeat 1000 "$extra,")$extra]"
  stop_server
}

# Holds open that many connections, each of which has sent TEXT. Sets `held`.
hold() {
  local n fd
  held=()
  for ((n = 0; n < $1; ++n)); do
    exec {fd}<>"/dev/tcp/127.0.0.1/${origin##*:}"
    printf '%b' "$2" >&"$fd"
    held+=("$fd")
    sleep "${3:-0}"
  done
}
release() { for fd in "${held[@]}"; do exec {fd}>&-; done; }

# oldest SIDE LABEL [SECONDS]: the first that is held stays open under a limit, and not over it.
oldest() {
  local state=open
  timeout "${3:-1}" cat <&"${held[0]}" >/dev/null 2>&1
  (($? == 124)) || state=closed
  [[ $1-$state == under-open || $1-$state == over-closed ]] && state=''
  report "$1" "$2" 0 "$(awk '/VmRSS/ { print $2 }' "/proc/$server/status")" "${state:+it is $state}"
}

sharing() {
  local -x KIAI_CAMPAIGN=shared.kiai
  local roll='{"expression": "d6"}' n tokens=() first
  start_server --share --listen 127.0.0.1
  for n in {1..199}; do
    echo "{\"name\": \"Player $n\"}" >body && request players >/dev/null
    ((n > 4)) || tokens+=("$(jq -r '.link | sub(".*/"; "")' reply)")
  done
  post 200 '200 players' players '{"name": "Last"}'
  post 400 '201 players' players '{"name": "Late"}'
  token=${tokens[0]}
  echo "$roll" >body && pad body $((2 * mb)) && answers 200 "a player's 2 MB" roll
  echo "$roll" >body && pad body $((2 * mb + 1)) && answers 413 "a player's 2 MB and a byte" roll
  post 200 'a player makes 10' make '{"game": "oa", "count": 10, "save": false}'
  post 400 'a player makes 11' make '{"game": "oa", "count": 11, "save": false}'
  token=${tokens[1]}
  answers 200 'a burst of 200' 'cards?n=[1-200]'
  answers 429 'a burst of 400' 'cards?n=[1-200]'

  token=${tokens[2]}
  local from="HTTP/1.1\r\nHost: ${origin#*//}\r\nAuthorization: Bearer"
  local unfinished="POST /api/roll $from $token\r\nContent-Type: application/json\r\nContent-Length: 9\r\n\r\n"
  hold 15 "$unfinished" 0.01 && answers 200 '16 requests at once' cards && release
  hold 16 "$unfinished" 0.01 && answers 429 '17 requests at once' cards && release
  local finished="GET /api/cards $from ${tokens[3]}\r\n\r\n"
  hold 100 "$finished" 0.02 && oldest under "a player's 100 connections"
  first=("${held[@]}") && hold 1 "$finished" && held=("${first[@]}" "${held[@]}")
  oldest over "a player's 101 connections" && release
  hold 400 '' && oldest under '400 connections without a token'
  first=("${held[@]}") && hold 1 '' && held=("${first[@]}" "${held[@]}")
  oldest over '401 connections without a token' && release
  hold 1 '' && oldest under 'no token for 9 seconds' 9 && oldest over 'no token for 11 seconds' 2
  release
  hold 1 "$finished" && oldest under 'idle for 29 seconds' 29 && oldest over 'idle for 31 seconds' 2
  release
  stop_server
}

for part in "${parts[@]}"; do
  [[ $(type -t "$part") == function ]] || { echo "There is no part $part." >&2 && exit 2; }
  echo "== $part"
  "$part"
done
echo "$failures wrong"
((failures == 0))
