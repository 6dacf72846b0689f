# shellcheck shell=bash
# Sourced by ./run, ./test and the other scripts: installs what is missing, and builds. Everything here writes
# to standard error, since standard output belongs to the program that is then run.

program_packages=(g++ cmake ninja-build nlohmann-json3-dev libfmt-dev libexpected-dev libcli11-dev libutfcpp-dev
  libboost1.81-dev libsqlitecpp-dev libsqlite3-dev libsodium-dev zlib1g-dev)
wasm_packages=(clang-19 lld-19 wasi-libc libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 libclang-rt-19-dev-wasm32)
test_packages=(ccache libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev bsdutils sqlite3)
lint_packages=(git clang-format-19 clang-tidy-19 shellcheck libclang-rt-19-dev)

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
}

install_program_packages() { install_packages "${program_packages[@]}"; }

install_test_packages() {
  install_packages "${program_packages[@]}" "${wasm_packages[@]}" "${test_packages[@]}"
  command -v node >/dev/null || install_packages nodejs
}

install_lint_packages() { install_packages "${lint_packages[@]}"; }

# build PRESET [TARGET...], from the repository's root. Silent when there is nothing to do.
build() {
  local preset=$1
  shift
  [[ -f build/$preset/build.ninja ]] || cmake --preset "$preset" --log-level=WARNING >/dev/null
  ninja -C "build/$preset" "$@" </dev/null | sed -u '/^ninja: \(Entering\|no work\)/d; /Re-checking globbed/d' >&2
}
