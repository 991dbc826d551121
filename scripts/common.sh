# shellcheck shell=bash
# Sourced by the other scripts. Everything here writes to standard error, so that a program's output stays its own.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

required_gcc_version=16
required_cmake_version=4.4
PATH=$root/build/toolchain/commands:$PATH # scripts/toolchain creates this directory.

build_packages=(
  libc6-dev binutils ninja-build qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools
  qt6-translations-l10n qt6-qpa-plugins libgl-dev libqcustomplot-dev libgmp-dev libmpfr-dev libcgal-dev
  libeigen3-dev libfast-float-dev libcsv-dev libcli11-dev libgif-dev libarchive-dev nlohmann-json3-dev
  libhwy-dev fonts-noto-core fonts-noto-cjk
)
# shellcheck disable=SC2034 # The scripts that source this file use it.
test_packages=("${build_packages[@]}" libgtest-dev libgmock-dev xvfb xauth xdotool poppler-utils texlive-latex-base)

# is_version_at_least VERSION MINIMUM
is_version_at_least() { [[ $1 == [0-9]* ]] && printf '%s\n' "$2" "$1" | sort --check=quiet --version-sort; }

# Fails, and says how to get the tools, if the compiler or CMake is missing or too old.
require_toolchain() {
  local gcc_version cmake_version
  gcc_version=$("${CXX:-c++}" -dumpversion 2>/dev/null) || gcc_version=none
  cmake_version=$(cmake --version 2>/dev/null | awk 'NR == 1 { print $3 }') || cmake_version=none
  if is_version_at_least "$gcc_version" $required_gcc_version && is_version_at_least "$cmake_version" $required_cmake_version; then
    return 0
  fi
  cat >&2 <<END
Perceptron Lab needs GCC $required_gcc_version and CMake $required_cmake_version, or later versions.
The compiler's version here is $gcc_version, and CMake's is $cmake_version.
Install them from your distribution, or install micromamba and run scripts/toolchain,
which downloads both into build/toolchain. docs/installing.md has the details.
END
  return 1
}

# Installs the packages that are missing. With no apt it stops with their names, unless told that they are there.
install_packages() {
  local missing=() package sudo=()
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    [[ -z ${PERCEPTRON_HAS_PACKAGES:-} ]] || return 0
    echo "This system has no apt. Install its equivalents of these Debian packages:" >&2
    printf '  %s\n' "$@" >&2
    echo "Then run this again with PERCEPTRON_HAS_PACKAGES=1." >&2
    return 1
  fi
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing the missing packages: ${missing[*]}" >&2
  ((EUID == 0)) || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq >&2
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# install_conda_packages NAME PACKAGE...: an environment in build/NAME, for tools that Debian 12 does not have.
install_conda_packages() {
  local prefix=$root/build/$1
  shift
  [[ ! -d $prefix/conda-meta ]] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "Install micromamba, and run this again. It is needed to install these packages: $*" >&2
    return 1
  fi
  echo "Installing into $prefix: $*" >&2
  micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@" >&2
}

# install_gcc NAME VERSION [PACKAGE]...: installs that GCC into build/NAME, with the command build/NAME/commands/c++.
# The command compiles against the system's headers and libraries in place of conda's, so that it finds Debian's Qt.
install_gcc() {
  local commands=$root/build/$1/commands machine platform=linux-64
  machine=$(uname -m)
  [[ $machine == x86_64 ]] || platform=linux-$machine
  install_conda_packages "$1" "gxx_impl_$platform=$2" "${@:3}"
  mkdir -p "$commands"
  cat >"$commands/c++" <<END
#!/bin/sh
exec "\$(dirname "\$0")/../bin/$machine-conda-linux-gnu-g++" --sysroot=/ \\
  -idirafter /usr/include/$machine-linux-gnu -B/usr/lib/$machine-linux-gnu "\$@"
END
  chmod +x "$commands/c++"
}

# configure PRESET [CMAKE OPTION]...: quiet unless it fails. Warnings are errors in CI only.
configure() {
  local log
  log=$(cmake -S "$root" --preset "$@" "-DCMAKE_COMPILE_WARNING_AS_ERROR=${CI:-false}" 2>&1) || {
    echo "$log" >&2
    return 1
  }
}

count_cores() { getconf _NPROCESSORS_ONLN; }

# build PRESET [TARGET]
build() { cmake --build "$root/build/$1" --parallel "$(count_cores)" --target "${2:-all}" >&2; }

# A first build takes the sources in batches, which is much quicker. Outside CI, scripts/test goes over to one file at a time,
# which suits editing, and shows a missing include.
build_program() {
  require_toolchain
  install_packages "${build_packages[@]}"
  [[ -f $root/build/release/build.ninja ]] || configure release -DCMAKE_{UNITY_BUILD,DISABLE_PRECOMPILE_HEADERS}=ON
  build release perceptron-lab
}
