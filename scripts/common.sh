# shellcheck shell=bash
# What ./kiai and ./check share. Source it from the root of the checkout.

source scripts/packages.sh

say() { printf 'kiai: %s\n' "$*" >&2; }

# Whether a requirement such as "a (>= 2) | b" is met.
installed() {
  local choices choice name relation least status version
  IFS='|' read -ra choices <<<"${1//[()]/}"
  for choice in "${choices[@]}"; do
    read -r name relation least <<<"$choice"
    while read -r status version; do
      [[ $status == installed ]] || continue
      if [[ -z $least ]] || dpkg --compare-versions "$version" "$relation" "$least"; then return; fi
    done < <(dpkg-query -Wf '${db:Status-Status} ${Version}\n' "$name" 2>/dev/null)
  done
  return 1
}

comma_list() {
  local list
  printf -v list '%s, ' "$@"
  printf '%s' "${list%, }"
}

install_missing() {
  if ! command -v apt-get >/dev/null; then
    say "no apt here. If the build fails, install your system's form of: $(comma_list "$@")"
    return
  fi
  local requirement missing=()
  for requirement; do
    installed "$requirement" || missing+=("$requirement")
  done
  ((${#missing[@]})) || return 0

  local list apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  list=$(comma_list "${missing[@]}")
  if ((EUID == 0)); then
    say "installing $list"
  else
    say "installing, through sudo: $list"
    apt=(sudo "${apt[@]}")
  fi
  # One source that is out of reach fails the update, but need not stop the installation.
  "${apt[@]}" update || true
  "${apt[@]}" satisfy --yes --no-install-recommends "$list" || {
    say "could not install. As root, run: apt-get update && apt-get satisfy '$list'"
    return 1
  }
}

# Waits for any other build in the folder, and holds it until this shell ends.
lock() {
  mkdir -p "$1"
  exec 8>"$1/.lock"
  flock --nonblock 8 || {
    say "waiting for another build"
    flock 8
  }
}

# One for each core, as far as the memory allows 1.5 GB for each.
build_jobs() {
  awk -v cores="$(nproc)" '/^MemTotal/ {
    room = int($2 / 1500000)
    print (room < 1 ? 1 : room < cores ? room : cores)
  }' /proc/meminfo
}

# configure PRESET FOLDER
configure() {
  local options=(--preset "$1" --log-level=WARNING)
  # CMake refuses a cache that was made before the checkout moved.
  grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$PWD" "$2/CMakeCache.txt" || options+=(--fresh)
  cmake "${options[@]}" >/dev/null
}
