# shellcheck shell=bash disable=SC2034
# Debian packages, as `apt-get satisfy` reads them.

build_packages=(
  g++ cmake ninja-build pkg-config
  'libboost-json-dev (>= 1.81) | libboost-json1.81-dev'
  'libboost-url-dev (>= 1.81) | libboost-url1.81-dev'
  libcli11-dev libfmt-dev libtomlplusplus-dev libpcg-cpp-dev libutf8proc-dev libcsv-dev
  libpugixml-dev libsqlite3-dev libsqlitecpp-dev libgmp-dev libminizip-dev zlib1g-dev
  libsodium-dev libqrcodegencpp-dev
)
# Many have Node from elsewhere, and Debian's npm is some hundreds of packages.
command -v npm >/dev/null || build_packages+=(nodejs npm)

check_packages=(
  "${build_packages[@]}"
  ccache libgtest-dev libgmock-dev librapidcheck-dev clang-format-19 clang-tidy-19 shellcheck git
  chromium
)
