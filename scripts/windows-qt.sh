# shellcheck shell=bash
# Builds Qt for Windows from Debian's source, which matches the moc, uic and rcc that Debian ships.
# Every step can be interrupted, and the next run goes on from there.

# Prints the folder of this Qt's source, build and result. It is shared by all checkouts.
windows_qt_home() {
    local version
    version=$(dpkg-query --show --showformat='${source:Upstream-Version}' qt6-base-dev)
    echo "${XDG_CACHE_HOME:-$HOME/.cache}/lastpick/qt-${version%%+*}-mingw"
}

# Unpacks qtbase into source/, through a private list of sources: the system's own is left alone.
fetch_qt_source() (
    rm -rf download && mkdir -p download/{sources,lists/partial} && cd download || exit
    # shellcheck disable=SC2016 # apt fills in these fields.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Created-By: Packages' "Origin: $(. /etc/os-release && echo "${NAME%% *}")" |
        sort --unique >sources/system.list
    local apt=(apt-get -o Dir::Etc::sourcelist=/dev/null -o Dir::Etc::sourceparts="$PWD/sources"
        -o Dir::State::lists="$PWD/lists" -o Dir::Cache="$PWD")
    "${apt[@]}" update
    "${apt[@]}" source qt6-base
    mv qt6-base-*/ ../source
    cd .. && rm -rf download
)

# Chooses the parts of qtbase that Last Pick uses. They stay DLLs, so that a user can replace them.
configure_qt() {
    # tabletevent needs headers that Debian strips. direct2d has to stay on: only with it does
    # Qt 6.4 build the font engine that its Windows plugin links to. For compiled regular
    # expressions Qt has a thread_local object, which MinGW frees before it destroys it (GCC bug
    # 80816), so the threads that save would crash or hang as they end.
    local feature options=()
    for feature in opengl vulkan network sql dbus xml concurrent pkg_config jpeg gif printsupport \
        direct2d1_1 tabletevent; do
        options+=("-DFEATURE_$feature=OFF")
    done
    cmake -S source -B build -G Ninja --toolchain "$PWD/toolchain.cmake" "${options[@]}" \
        -DCMAKE_INSTALL_PREFIX="$PWD/qt" -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=ON \
        -DFEATURE_optimize_size=ON -DINPUT_opengl=no -DQT_QMAKE_TARGET_MKSPEC=win32-g++ \
        -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -dumpmachine)/cmake" \
        -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DCMAKE_C_FLAGS=-DPCRE2_DISABLE_JIT
}

# Builds and installs Qt in the current folder's qt/, unless an earlier run finished that.
build_windows_qt() {
    [[ ! -f finished ]] || return 0
    echo "== Building Qt for Windows in $PWD. This is done once, and takes a while."
    [[ -d source ]] || fetch_qt_source
    if [[ ! -f build/build.ninja ]]; then
        # A copy, since Qt remembers the path and this checkout may be deleted.
        # shellcheck disable=SC2154 # common.sh sets it.
        cp "$root/cmake/mingw-toolchain.cmake" toolchain.cmake
        configure_qt
    fi
    cmake --build build --parallel "$(nproc)"
    cmake --install build --strip >/dev/null
    touch finished
    rm -rf build
}

# Installs the tools and builds Qt, as far as they are missing, and tells the preset where Qt is.
prepare_windows_qt() {
    if ! has_apt; then
        echo "This builds for Windows on Debian. On Windows itself, use Visual Studio." >&2
        exit 2
    fi
    install_build_tools
    apt_install g++-mingw-w64-x86-64-posix dpkg-dev nsis
    local home
    home=$(windows_qt_home)
    mkdir -p "$home"
    (
        cd "$home" || exit
        build_windows_qt
    )
    export LASTPICK_WINDOWS_QT=$home/qt
}
