# shellcheck shell=bash
# The set-up shared by ./run, ./run-tests and scripts/lint, which source it from the project's root.

say() { printf 'kaeshi: %s\n' "$*" >&2; }

die() {
  say "$@"
  exit 1
}

have() { command -v "$1" >/dev/null; }

cores() { nproc 2>/dev/null || getconf _NPROCESSORS_ONLN; }

# The Python that apt-get's packages serve, which need not be the first on the PATH.
system_python() { if have apt-get; then echo /usr/bin/python3; else command -v python3; fi; }

# Prints the packages of a list that this machine lacks. Where there is no dpkg only commands can
# be checked, and CMake names a missing library.
missing_packages() {
  local package command libraries=() installed
  while read -r package command; do
    if [[ -z $package || $package == \#* ]]; then
      continue
    elif [[ -z $command ]]; then
      libraries+=("$package")
    elif ! have "$command"; then
      echo "$package"
    fi
  done <"$1"
  have apt-get || return 0
  installed=$(dpkg-query -W -f '${Package} ${db:Status-Status}\n' "${libraries[@]}" 2>&1 || true)
  for package in "${libraries[@]}"; do
    [[ $'\n'$installed == *$'\n'"$package installed"* ]] || echo "$package"
  done
}

apt_install() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  have apt-get || die "please install these (named as in Debian), then try again: $*"
  if ((EUID != 0)); then
    have sudo || die "please have root run: apt-get install $*"
    apt=(sudo "${apt[@]}")
  fi
  say "installing with apt-get: $*"
  "${apt[@]}" update >&2 || say "could not refresh the package lists; trying those at hand"
  "${apt[@]}" install -y --no-install-recommends "$@" >&2 || die "could not install: $*"
}

# install_packages build|test
install_packages() {
  local missing
  missing=$(missing_packages "scripts/packages-$1.txt")
  # shellcheck disable=SC2086 # one word a package
  [[ -z $missing ]] || apt_install $missing
}

# Debian 12 has no ruff, so it comes from conda-forge or PyPI into .tools.
install_ruff() {
  PATH=$PATH:$PWD/.tools/ruff/bin
  have ruff && return
  rm -rf .tools/ruff
  if have micromamba; then
    say "installing with micromamba into .tools: ruff"
    micromamba create -q -y -p "$PWD/.tools/ruff" -c conda-forge ruff >&2
  else
    python3 -c 'import ensurepip' 2>/dev/null || apt_install python3-venv
    say "installing with pip into .tools: ruff"
    python3 -m venv .tools/ruff && .tools/ruff/bin/pip install -q ruff >&2
  fi || die "could not install ruff; please put it on the PATH"
}

# install_tool NAME VERSION takes it from conda-forge into .tools/NAME. The version may be '*'.
install_tool() {
  local installer prefix=$PWD/.tools/$1
  compgen -G "$prefix/conda-meta/$1-$2-*.json" >/dev/null && return
  installer=$(command -v micromamba || command -v conda) ||
    die "please put $1 on the PATH, or micromamba or conda to install it"
  say "installing with ${installer##*/} into .tools: $1"
  rm -rf "$prefix"
  quietly "$installer" create -y -p "$prefix" --override-channels -c conda-forge "$1=$2" || {
    rm -rf "$prefix"
    die "could not install $1"
  }
}

# Runs a command, and shows what it printed only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) && return
  printf '%s\n' "$output" >&2
  return 1
}
