# shellcheck shell=bash
# Finds each build tool on PATH, or else installs it from conda-forge into ./.tools.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
TOOLS=$PWD/.tools
WASM_TARGET=wasm32-unknown-unknown
# shellcheck disable=SC2034 # Used by the scripts that source this file.
VALKA=${CARGO_TARGET_DIR:-target}/debug/valka RELEASE=${CARGO_TARGET_DIR:-target}/release/valka

# Single programs are linked here, because all of .tools/bin would hide the machine's own cargo.
LINKS=$PWD/target/tool-links
PATH=$LINKS:$PATH

say() { printf '==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

# install_tools PROOF PACKAGE...: fails unless .tools/PROOF exists afterwards.
install_tools() {
  local proof=$TOOLS/$1 installer action=create specs=() package
  shift
  [ -e "$proof" ] && return
  installer=$(command -v micromamba || command -v mamba || command -v conda) || return 1
  for package; do
    specs+=("$(sed -nE "s/^  - ($package(=.*)?)\$/\1/p" environment.yml)")
  done
  [ -d "$TOOLS/conda-meta" ] && action=install
  say "Installing ${specs[*]} into .tools"
  "$installer" "$action" --yes --quiet --prefix "$TOOLS" --override-channels \
    --channel conda-forge "${specs[@]}" >&2 && [ -e "$proof" ]
}

link_tools() {
  mkdir -p "$LINKS"
  local name
  for name; do ln -sf "$TOOLS/bin/$name" "$LINKS/$name"; done
  hash -r
}

find_cargo() {
  has cargo || { install_tools bin/cargo rust && PATH=$PATH:$TOOLS/bin; }
}

find_c_compiler() { has "${CC:-cc}"; }
find_wrk() { has wrk; }

find_node() {
  has node && has npm && [ "$(node -p 'parseInt(process.versions.node)')" -ge 22 ] && return
  install_tools bin/node nodejs && link_tools node npm npx
}

find_wasm_opt() {
  has wasm-opt || { install_tools bin/wasm-opt binaryen && link_tools wasm-opt; }
}

find_mailpit() {
  has mailpit || { install_tools bin/mailpit mailpit && link_tools mailpit; }
}

find_redis() {
  has redis-server || { install_tools bin/redis-server redis-server && link_tools redis-server; }
}

find_rclone() {
  rclone serve s3 --help 2>/dev/null | grep -- --auth-key >/dev/null ||
    { install_tools bin/rclone rclone && link_tools rclone; }
}

# Sets POSTGRES_BIN to the folder of initdb and pg_ctl, which Debian keeps off PATH.
find_postgres() {
  local initdb
  initdb=$(command -v initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' | tail -n 1) ||
    { install_tools bin/initdb postgresql && initdb=$TOOLS/bin/initdb; } || return 1
  POSTGRES_BIN=$(dirname "$(realpath "$initdb")")
  export POSTGRES_BIN
}

# Sets WASM_PATH to a PATH whose cargo can build WebAssembly.
# shellcheck disable=SC2034
find_wasm_target() {
  local library=lib/rustlib/$WASM_TARGET
  WASM_PATH=$PATH
  has rustc && [ -d "$(rustc --print sysroot)/$library" ] && return
  if [ ! -d "$TOOLS/$library" ] && has rustup; then
    say "Asking rustup for the $WASM_TARGET target"
    rustup target add "$WASM_TARGET" 2>/dev/null && return
  fi
  install_tools "$library" rust "rust-std-$WASM_TARGET" && WASM_PATH=$TOOLS/bin:$PATH
}

# require TOOL...: stops with one message that names everything still missing.
require() {
  local missing=() tool
  for tool; do
    "find_$tool" && continue
    case $tool in
      cargo) missing+=("  - Rust 1.94 or later: https://rustup.rs") ;;
      c_compiler) missing+=("  - A C compiler, such as Debian's build-essential") ;;
      wrk) missing+=("  - wrk, for the benchmark: https://github.com/wg/wrk") ;;
      redis) missing+=("  - A Redis server, for the tests: https://redis.io") ;;
      node) missing+=("  - Node.js 22 or later, with npm: https://nodejs.org") ;;
      wasm_target) missing+=("  - Rust's WebAssembly target: rustup target add $WASM_TARGET") ;;
      mailpit) missing+=("  - Mailpit, for the mail tests: https://mailpit.axllent.org") ;;
      rclone) missing+=("  - rclone 1.65 or later, for the S3 tests: https://rclone.org") ;;
      postgres) missing+=("  - A PostgreSQL server, for the tests: https://www.postgresql.org") ;;
    esac
  done
  [ ${#missing[@]} -eq 0 ] || fail "VALKA needs these tools:" "${missing[@]}" \
    "Install them, or install micromamba or conda and run this again to get them into ./.tools."
}
