# shellcheck shell=bash
# The characters and files that a page of the manual takes for granted.

# join_cast GAME NAME [KEY=VALUE...]
join_cast() {
  local pin pins=()
  for pin in "name=$2" "${@:3}"; do pins+=(--set "$pin"); done
  kiai new "$1" "${pins[@]}" --save --seed "${#2}"
}

oa_cast() {
  join_cast oa Jiro class=bushi race=human level=5 fen=50000 &&
    join_cast oa Kiku class=shukenja level=3
}

cast_for() {
  case $1 in
    README | oa-fights) oa_cast ;;
    oa-daily) oa_cast && join_cast oa Temur class=barbarian skills=tracking,... ;;
    fights | exports)
      oa_cast && kiai party "Iyo band" --add Jiro,Kiku &&
        kiai show Jiro -o a.json && kiai show Kiku -o b.json
      ;;
    play) oa_cast && join_cast samurai Tomoe && kiai show Jiro -o jiro.json ;;
    samurai*) join_cast samurai Jiro ;;
    eotfm*) oa_cast && kiai delete Kiku && join_cast eotfm Kiku && join_cast eotfm Gon ;;
    touhou-*)
      join_cast touhou Reimu class=miko level=1 &&
        join_cast touhou Marisa level=8 race=human purchases=dynamic-sorcery,fireball,wealth,...
      ;;
  esac
}
