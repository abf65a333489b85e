# Shared by the scripts: finds what this machine lacks, and installs it or says how to.
# shellcheck shell=bash

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit 1

# What Tauri needs to build on Debian and Ubuntu.
BUILD_PACKAGES=(build-essential pkg-config libwebkit2gtk-4.1-dev librsvg2-dev libxdo-dev)

fail() {
  echo "error: $*" >&2
  exit 1
}

has() {
  command -v "$1" >/dev/null
}

# Whether version $1 is $2 or later.
at_least() {
  [ "$(printf '%s\n' "$1" "$2" | sort -t. -k1,1n -k2,2n | head -n 1)" = "$2" ]
}

need_toolchains() {
  local rust
  rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  has cargo || fail "Rust is missing. Install it with rustup."
  has npm || fail "Node is missing. Install Node 20.19 or later, with npm."
  at_least "$(rustc --version | cut -d' ' -f2)" "$rust" || fail "Rust $rust or later is needed. Run: rustup update"
  at_least "$(node --version | tr -d v)" 20.19 || fail "Node 20.19 or later is needed."
}

# Installs whichever of these Debian packages are missing.
need_packages() {
  local package missing=() as_root=()
  for package in "$@"; do
    [ "$(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  if [ "$(id -u)" != 0 ]; then
    has sudo || fail "As root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}"
}

need_system_libraries() {
  if [ "$(uname)" = Darwin ]; then
    xcode-select -p >/dev/null 2>&1 && return
    xcode-select --install
    fail "Finish installing Apple's command line tools, then run this again."
  elif has apt-get; then
    need_packages "${BUILD_PACKAGES[@]}"
  elif [ "$(uname)" = Linux ]; then
    pkg-config --exists webkit2gtk-4.1 || fail "Install your distribution's development files for WebKitGTK 4.1."
  fi
}

# Installs a folder's npm packages, unless they are newer than its lock file.
need_node_modules() {
  [ "$1/node_modules/.package-lock.json" -nt "$1/package-lock.json" ] || npm --prefix "$1" ci --include=dev --no-audit --no-fund
}

# Makes these targets available to cargo: from rustup, or else with a second toolchain from conda-forge.
need_rust_targets() {
  local toolchain=$PWD/target/conda-rust target action=install
  rustup target add "$@" >/dev/null 2>&1 && return
  has micromamba || return 1
  for target in "$@"; do
    [ -d "$toolchain" ] || action=create
    [ -d "$toolchain/lib/rustlib/$target" ] ||
      micromamba "$action" -y -q -p "$toolchain" -c conda-forge rust=1.93.1 "rust-std-$target" || return 1
    action=install
  done
  export PATH=$toolchain/bin:$PATH CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc
}
