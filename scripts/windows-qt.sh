# shellcheck shell=bash
# Builds Qt for Windows from the source in Debian 13, with conda-forge's moc, uic and rcc of the
# same version. Every step can be interrupted, and the next run goes on from there.
# shellcheck disable=SC2154 # common.sh sets root and cache.

qt_version=6.8.2
debian_suite=trixie

# Unpacks qtbase into source/, and into include/ the headers for screen readers that Debian 12's
# MinGW lacks. The list of sources is a private one: the system's own is left alone.
fetch_qt_source() (
    rm -rf download && mkdir -p download/lists/partial && cd download || exit
    local signer=signed-by=/usr/share/keyrings/debian-archive-keyring.gpg
    apt-get indextargets --format "deb-src [$signer] \$(REPO_URI) $debian_suite main" \
        'Created-By: Packages' 'Label: Debian' | sort --unique >sources.list
    local apt=(apt-get -o Dir::Etc::sourcelist="$PWD/sources.list" -o Dir::Etc::sourceparts=-
        -o Dir::State::lists="$PWD/lists" -o Dir::Cache="$PWD")
    "${apt[@]}" update
    "${apt[@]}" source --download-only mingw-w64
    tar --extract --file mingw-w64_*.orig.tar.bz2 --directory .. --strip-components=2 \
        --wildcards '*/mingw-w64-headers/include/uiautomation*.h'
    "${apt[@]}" source qt6-base
    mv "qt6-base-$qt_version"*/ ../source
    cd .. && rm -rf download
)

# Chooses the parts of qtbase that Last Pick uses. They stay DLLs, so that a user can replace them.
configure_qt() {
    # For compiled regular expressions Qt has a thread_local object, which MinGW frees before it
    # destroys it (GCC bug 80816), so the threads that save would crash or hang as they end.
    local options=(-DCMAKE_C_FLAGS=-DPCRE2_DISABLE_JIT -DCMAKE_BUILD_TYPE=Release
        -DFEATURE_optimize_size=ON -DBUILD_SHARED_LIBS=ON -DQT_UNITY_BUILD=ON -DINPUT_opengl=no
        -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF)
    # tabletevent needs headers that Debian strips, and stack_clash_protection crashes GCC 12 for
    # Windows. direct2d has to stay on: only with it does Qt build the font engine that its Windows
    # plugin links to.
    local feature
    for feature in tabletevent stack_clash_protection opengl vulkan network sql dbus xml \
        concurrent pkg_config jpeg gif ico freetype printsupport direct2d1_1 graphicsview mdiarea \
        dockwidget wizard colordialog fontdialog calendarwidget textodfwriter textmarkdownreader \
        textmarkdownwriter style_stylesheet style_windowsvista style_windows11; do
        options+=("-DFEATURE_$feature=OFF")
    done
    # The package's licence notices repeat them.
    printf '%s\n' "${options[@]}" >options.txt
    # A copy, since Qt remembers the path and this checkout may be deleted.
    cp "$root/cmake/mingw-toolchain.cmake" toolchain.cmake
    # Qt looks for headers here before it looks among the compiler's.
    mkdir -p build && cp -r include build/
    cmake -S source -B build -G Ninja --toolchain "$PWD/toolchain.cmake" "${options[@]}" \
        -DCMAKE_INSTALL_PREFIX="$PWD/qt" -DQT_HOST_PATH="$PWD/host"
}

# Builds and installs Qt in the current folder's qt/, unless an earlier run finished that.
build_windows_qt() {
    [[ ! -f finished ]] || return 0
    echo "== Building Qt for Windows in $PWD. This is done once, and takes a while."
    conda_install "$PWD/host" "qt6-main=$qt_version"
    [[ -d source ]] || fetch_qt_source
    [[ -f build/build.ninja ]] || configure_qt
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
    apt_install cmake ninja-build g++-mingw-w64-x86-64-posix dpkg-dev nsis
    local home=$cache/qt-$qt_version-mingw
    mkdir -p "$home"
    (
        cd "$home" || exit
        build_windows_qt
    )
    export LASTPICK_WINDOWS_QT=$home/qt
}
