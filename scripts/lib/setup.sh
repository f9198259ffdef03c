# Sourced by every script. Each need_* function reuses a fitting tool from PATH,
# or else installs the pinned version into .tools/ or node_modules/.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
BUNDLE_LICENSES_VERSION=5.0.0
WASM_TARGET=wasm32-unknown-unknown
TOOLS="$PWD/.tools"
export PATH="$TOOLS/bin:$PWD/node_modules/.bin:$PATH"
export TRUNK_SKIP_VERSION_CHECK=true

say() { printf '\n== %s\n' "$*" >&2; }
fail() { printf '%s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null; }

# The first version number that a command prints, or nothing if it is missing.
version_of() { { "$1" --version 2>/dev/null || true; } | grep -oE '[0-9]+(\.[0-9]+)*' | sed -n 1p || true; }

link_tool() { mkdir -p "$TOOLS/bin" && ln -sf "$1" "$TOOLS/bin/" && hash -r; }

# from_conda PACKAGE VERSION PROGRAM. Fails if there is no micromamba, or no such build for this platform.
from_conda() {
  has micromamba &&
    micromamba create --yes --quiet --prefix "$TOOLS/$1" --override-channels --channel conda-forge "$1=$2" >&2 &&
    link_tool "$TOOLS/$1/bin/$3"
}

# from_debian PACKAGE... Fails unless this is root on a system with apt.
from_debian() {
  ((EUID == 0)) && has apt-get && apt-get update -qq &&
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >&2 && hash -r
}

# need_program PROGRAM DEBIAN_PACKAGE...
need_program() {
  has "$1" && return
  say "Installing $2"
  from_debian "${@:2}" || fail "$1 is needed. On Debian: apt-get install ${*:2}"
}

# from_cargo CRATE VERSION PROGRAM [FLAG...]
from_cargo() { cargo install --locked --force --root "$TOOLS" "$1" --version "$2" --bin "${@:3}" && hash -r; }

need_packages() {
  has npm || fail "Node.js 20 or later is needed: https://nodejs.org"
  cmp -s package-lock.json node_modules/.installed-lock.json && return
  say "Installing npm packages"
  npm ci --include=dev --prefer-offline --no-audit --no-fund >&2
  cp package-lock.json node_modules/.installed-lock.json
}

need_wasm_target() {
  has cargo || fail "Rust is needed: https://rustup.rs"
  [[ -d "$(rustc --print target-libdir --target $WASM_TARGET)" ]] && return
  say "Installing Rust's $WASM_TARGET target"
  rustup target add $WASM_TARGET || fail "Install Rust's $WASM_TARGET target in the way that you installed Rust."
}

need_wasm_bindgen() {
  local locked
  locked=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [[ $(version_of wasm-bindgen) == "$locked" ]] && return
  say "Installing wasm-bindgen $locked (a few minutes, once)"
  from_cargo wasm-bindgen-cli "$locked" wasm-bindgen
}

need_trunk() {
  [[ $(version_of trunk) == "$TRUNK_VERSION" ]] && return
  say "Installing Trunk $TRUNK_VERSION"
  from_conda trunk $TRUNK_VERSION trunk || from_cargo trunk $TRUNK_VERSION trunk
}

need_wasm_opt() {
  local found
  found=$(version_of wasm-opt)
  [[ -n $found ]] && ((${found%%.*} >= BINARYEN_VERSION)) && return
  say "Installing wasm-opt $BINARYEN_VERSION"
  from_conda binaryen $BINARYEN_VERSION wasm-opt && return
  npm install --prefix "$TOOLS/binaryen-js" --no-audit --no-fund "binaryen@$BINARYEN_VERSION.0.0" >&2
  link_tool "$TOOLS/binaryen-js/node_modules/binaryen/bin/wasm-opt"
}

need_license_tool() {
  has cargo-bundle-licenses && return
  say "Installing cargo-bundle-licenses $BUNDLE_LICENSES_VERSION"
  from_cargo cargo-bundle-licenses $BUNDLE_LICENSES_VERSION cargo-bundle-licenses --debug
}

# With all of these on PATH, Trunk downloads nothing itself.
need_build_tools() {
  need_packages
  need_wasm_target
  need_trunk
  need_wasm_opt
  need_wasm_bindgen
  need_license_tool
}

need_rust_linters() {
  { cargo fmt --version && cargo clippy --version; } &>/dev/null || rustup component add rustfmt clippy
}

# Without them, a browser would measure Chinese and Arabic as empty boxes.
need_fonts() {
  has fc-list && [[ -n $(fc-list :lang=zh) && -n $(fc-list :lang=ar) ]] && return
  from_debian fontconfig fonts-wqy-microhei fonts-dejavu-core || true
}

# tests/browser/support/chromium.js looks in the same order.
need_browser() {
  need_packages
  need_fonts
  [[ -n ${CHROMIUM:-} ]] || has chromium && return
  if ((EUID == 0)) && has apt-get; then
    say "Installing Chromium"
    apt-get update -qq &&
      DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium chromium-headless-shell fonts-inter >&2 && return
  fi
  playwright install --only-shell chromium
}
