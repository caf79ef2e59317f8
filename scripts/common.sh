# shellcheck shell=bash
# What the other scripts share: installing, building and reporting. It runs on macOS's bash 3.2.

root=$(cd -P "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck disable=SC2034 # The other scripts keep here what all checkouts can share.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/lastpick
failed=""

# Whether this is Debian, Ubuntu or one of their relatives.
has_apt() {
    [[ $(uname) == Linux ]] && command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# Whether this is a Mac with Homebrew.
has_brew() {
    [[ $(uname) == Darwin ]] && command -v brew >/dev/null
}

# Installs those of the named Debian packages that are missing.
apt_install() {
    local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get)
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        apt=(sudo "${apt[@]}")
    fi
    # One unreachable source fails the update, though the others may well have the packages.
    "${apt[@]}" update || echo "Some package lists could not be updated. Trying anyway." >&2
    "${apt[@]}" install --yes --no-install-recommends "${missing[@]}"
}

# Installs a package from conda-forge in a folder of its own, unless an earlier run finished that:
# conda_install FOLDER PACKAGE
conda_install() {
    [[ ! -f $1/finished ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "This needs micromamba (https://mamba.readthedocs.io), to fetch $2." >&2
        exit 2
    fi
    echo "Installing $2 in $1"
    rm -rf "$1"
    micromamba create --quiet --yes --prefix "$1" --override-channels --channel conda-forge "$2" ||
        return
    touch "$1/finished"
}

# Installs those of the named Homebrew formulae that are missing.
brew_install() {
    local formula
    for formula in "$@"; do
        brew list --versions "$formula" >/dev/null || brew install "$formula"
    done
}

# Installs what the two programs need to be built and run, where there is a known way to.
install_build_tools() {
    if has_apt; then
        apt_install g++ cmake ninja-build libgl-dev qt6-base-dev qt6-qpa-plugins qt6-wayland \
            qt6-tools-dev qt6-l10n-tools qt6-translations-l10n fonts-dejavu-core fonts-wqy-microhei
    elif has_brew; then
        brew_install cmake ninja qtbase qttools qttranslations
        CMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH:+$CMAKE_PREFIX_PATH:}$(brew --prefix)
        export CMAKE_PREFIX_PATH
    fi
}

# Installs what the tests need besides: a PDF reader and, on Linux, two desktops and a screen reader.
install_test_tools() {
    if has_apt; then
        apt_install poppler-utils xvfb xauth dbus at-spi2-core python3-pyatspi openbox weston
    elif has_brew; then
        brew_install poppler
    fi
}

# Names the packages, for a system on which they could not be installed.
name_packages() {
    cat >&2 <<'END'

Last Pick needs a C++20 compiler, CMake 3.25, Ninja, and Qt 6.4 or later with its Linguist tools
and translations. If Qt is in an unusual place, set CMAKE_PREFIX_PATH to its folder.
  Fedora:  gcc-c++ cmake ninja-build qt6-qtbase-devel qt6-qttools-devel qt6-qttranslations
  Arch:    gcc cmake ninja qt6-base qt6-tools qt6-translations
  macOS:   install Homebrew (https://brew.sh), and run this again
The tests also use Poppler's tools and, on Linux, Xvfb, xauth, Openbox, Weston, D-Bus,
at-spi2-core and pyatspi.
END
}

# Configures and builds a CMake preset.
build_preset() (
    cd "$root" || exit
    if ! cmake --preset "$1"; then
        name_packages
        exit 1
    fi
    cmake --build --preset "$1"
)

# Builds the two Linux packages, and sets deb and archive to their paths.
# shellcheck disable=SC2034 # The caller reads them.
build_packages() {
    if ! has_apt; then
        echo "The Linux packages can be built only on Debian, Ubuntu and their relatives." >&2
        exit 2
    fi
    install_build_tools
    apt_install dpkg-dev file patchelf
    build_preset release
    rm -f "$root"/build/release/*.{deb,tar.gz}
    (cd "$root" && cpack --preset release)
    deb=$(echo "$root"/build/release/*.deb)
    archive=$(echo "$root"/build/release/*.tar.gz)
}

# Gives a command five tries. On hosted Macs, hdiutil finds its disk image busy now and then.
retry() {
    local pause
    for pause in 2 5 15 30; do
        "$@" && return
        sleep "$pause"
    done
    "$@"
}

# Runs one check, and notes its name if it fails.
check() {
    local name=$1
    shift
    echo "== $name"
    "$@" || failed+=" $name"
}

# Names the checks that failed, and fails if there are any.
report_checks() {
    if [[ -n $failed ]]; then
        echo "Failed:$failed" >&2
        exit 1
    fi
    echo "All checks passed."
}
