# shellcheck shell=bash
# Completion for bash. kiai itself says what may come next.

_kiai() {
  mapfile -t COMPREPLY < <(kiai --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null | cut -f1)
  if [[ ${COMPREPLY[0]:-} == *= ]]; then compopt -o nospace; fi
}
complete -o default -F _kiai kiai
