# Shared by the scripts in this folder. Everything that they say goes to standard error.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# shellcheck disable=SC2034  # Used by the scripts that source this file.
build_packages=(g++ cmake ninja-build ccache pkgconf libbullet-dev libyaml-cpp-dev nlohmann-json3-dev
  libcli11-dev libfmt-dev libsleef-dev libnlopt-dev libcsv-dev libjsoncpp-dev libpugixml-dev libmodpbase64-dev
  libcereal-dev libfast-float-dev librecast-dev zlib1g-dev)

# shellcheck disable=SC2034
all_platforms=(linux-x86_64 linux-arm64 windows-x86_64)

project_version() { sed -n 's/^project(carrysim VERSION \([0-9.]*\) .*/\1/p' "$root/CMakeLists.txt"; }

say() { printf '%s\n' "$*" >&2; }

# Exit status 3 is the program's own for "the machine failed".
die() {
  say "$*"
  exit 3
}

as_root() {
  if [ "$(id -u)" -eq 0 ]; then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    die "This needs root, and there is no sudo. As root, run: $*"
  fi
}

# Installs those of the Debian packages named that are missing. Elsewhere, CMake says what it cannot find.
need_packages() {
  command -v dpkg-query >/dev/null || return 0
  local installed package missing=()
  installed=$(dpkg-query -W -f '${Package} ${db:Status-Status}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    grep -qxF "$package installed" <<<"$installed" || missing+=("$package")
  done
  [ "${#missing[@]}" -gt 0 ] || return 0
  say "Installing missing packages: ${missing[*]}"
  as_root apt-get update -qq </dev/null >&2 || say "Could not refresh the package lists; trying with the old ones."
  quietly as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" \
    </dev/null || die "Could not install: ${missing[*]}"
}

# Any Node will do, so Debian's is installed only if there is none.
need_node() { { command -v node && command -v npm; } >/dev/null || need_packages nodejs npm; }

need_cross_compiler() {
  case $1 in
    linux-arm64) need_packages g++-aarch64-linux-gnu ;;
    windows-x86_64) need_packages g++-mingw-w64-x86-64-posix ;;
  esac
}

# What the names of a platform's compiler and binutils start with.
tool_prefix() {
  case $1 in
    linux-arm64) echo aarch64-linux-gnu- ;;
    windows-x86_64) echo x86_64-w64-mingw32- ;;
  esac
}

# Debian has no Jolt, and conda-forge does.
find_conda() { command -v micromamba mamba conda | head -n 1 | grep .; }
has_jolt() { [ -e "$root/build/tools/jolt/lib/libJolt.so" ]; }

# For what is also of use without it.
want_jolt() {
  if has_jolt || find_conda >/dev/null; then
    need_jolt
  else
    say "Leaving Jolt out: it comes from conda-forge, and there is no micromamba, mamba or conda."
  fi
}

need_jolt() {
  local prefix=$root/build/tools/jolt conda
  ! has_jolt || return 0
  conda=$(find_conda) || die "Jolt comes from conda-forge, so this needs micromamba, mamba or conda. Install one of them."
  say "Installing Jolt from conda-forge"
  quietly "$conda" create -y -p "$prefix" --override-channels -c conda-forge jolt-physics=5.5.0 </dev/null ||
    die "Could not install Jolt."
  # Its license must go with it into our packages.
  cp -r "$(sed -n 's/.*"extracted_package_dir": "\([^"]*\)".*/\1/p' "$prefix"/conda-meta/jolt-physics-*.json)/info/licenses" \
    "$prefix"
}

# Runs a command, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || {
    say "$output"
    return 1
  }
}

# build PRESET [FLAG...]: configures and builds one of the presets in CMakePresets.json.
build() {
  need_packages "${build_packages[@]}"
  need_node
  (cd "$root" && quietly cmake --preset "$1" && cmake --build --preset "$1" --parallel "$(nproc)" "${@:2}" >&2) ||
    die "The $1 build failed."
}
