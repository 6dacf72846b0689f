# shellcheck shell=bash
# Sourced by ./run, ./test and the other scripts: installs what is missing, and builds. Everything here writes
# to standard error, since standard output belongs to the program that is then run.

program_packages=(g++ cmake ninja-build nlohmann-json3-dev libfmt-dev libexpected-dev libcli11-dev libcsv-dev
  libutfcpp-dev libstb-dev libboost1.81-dev libsqlitecpp-dev libsqlite3-dev libsodium-dev zlib1g-dev)
wasm_packages=(clang-19 lld-19 wasi-libc libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 libclang-rt-19-dev-wasm32
  binaryen)
test_packages=(ccache git libgtest-dev libgmock-dev libbenchmark-dev bsdutils sqlite3 chromium
  firefox-esr webkit2gtk-driver xvfb xauth poppler-utils groff-base zsh fish caddy)
lint_packages=(clang-format-19 clang-tidy-22 shellcheck libclang-rt-19-dev)

say() { printf '%s\n' "$*" >&2; }

install_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    say "This is not Debian, so nothing is installed for you. Muster needs your system's counterparts of: $*"
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID == 0)); then
    say "Installing with apt-get: ${missing[*]}"
  elif command -v sudo >/dev/null; then
    say "Installing with sudo apt-get, which may ask for your password: ${missing[*]}"
    as_root=(sudo)
  else
    say "There is no sudo here. As root, run: apt-get update && apt-get install ${missing[*]}"
    exit 2
  fi
  "${as_root[@]}" apt-get update -qq >&2 </dev/null
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    "${missing[@]}" >&2 </dev/null
  # Debian starts Caddy on port 80 as it installs it. The tests start their own, on loopback.
  if [[ " ${missing[*]} " == *" caddy "* && -d /run/systemd/system ]]; then
    "${as_root[@]}" systemctl disable --now caddy >&2
  fi
}

install_program_packages() { install_packages "${program_packages[@]}"; }

# The app's tools are held at versions that run on Debian 12's Node, which is 18.20.
node_is_new_enough() {
  command -v npm >/dev/null && node -e '
    const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit(major > 18 || (major === 18 && minor >= 19) ? 0 : 1)' 2>/dev/null
}

# Returns 1, having said what to install, when there is no Node to be had.
find_node() {
  node_is_new_enough || install_packages nodejs npm
  node_is_new_enough && return
  say "The browser app needs Node 18.19 or later, with npm. Put one first on the PATH, and run this again."
  return 1
}

install_node_packages() {
  find_node || return
  [[ node_modules/.package-lock.json -nt package-lock.json ]] && return
  say "Installing the app's packages with npm"
  npm ci --no-audit --no-fund --loglevel=error >&2 </dev/null
}

install_test_packages() {
  install_packages "${program_packages[@]}" "${wasm_packages[@]}" "${test_packages[@]}"
  install_node_packages || exit 2
}

install_lint_packages() { install_packages "${lint_packages[@]}"; }

# build PRESET [TARGET...], from the repository's root. Silent when there is nothing to do.
build() {
  local preset=$1
  shift
  [[ -f build/$preset/build.ninja ]] || cmake --preset "$preset" --log-level=WARNING >/dev/null
  ninja -C "build/$preset" "$@" </dev/null | sed -u '/^ninja: \(Entering\|no work\)/d; /Re-checking globbed/d' >&2
}

# Builds the browser app into build/web, unless that is up to date. Needs install_node_packages first.
build_app() {
  install_packages "${wasm_packages[@]}"
  build wasm
  local sources=(web docs README.md examples src/core/sheet.css package-lock.json build/wasm/*.wasm)
  [[ -f build/web/sw.js && -z $(find "${sources[@]}" -newer build/web/sw.js -print -quit) ]] && return
  say "Building the browser app"
  npm run --silent build >&2 </dev/null
}

# The program holds the app, but only its last step needs it. Meanwhile its code is compiled, which fills the time
# that the app spends on downloads and on steps that use one core. Fails only where the app does.
build_app_beside_code() {
  bash -euo pipefail -c 'source scripts/setup.sh; install_node_packages; build_app' &
  local app=$!
  build release muster_code || true
  wait "$app"
}

build_for_tests() {
  grep -qs MUSTER_TESTS:BOOL=ON build/release/CMakeCache.txt ||
    cmake --preset release -DMUSTER_TESTS=ON --log-level=WARNING >/dev/null
  build_app_beside_code
  build release
}

node_tests() { node --no-warnings --test --test-concurrency="${AT_ONCE:-$(nproc)}" "$@"; }
