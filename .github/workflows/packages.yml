# Builds, tests and packages on each system, starts each package on a machine without Qt, and
# attaches the packages to a release when a tag such as v1.2.3 is pushed.
name: Packages

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  # The Qt that the Windows and macOS packages carry. Before 6.9.2 it does not link with Xcode 26.
  QT_VERSION: 6.9.3

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The oldest supported system, so that the packages run on newer ones too.
    container: debian:12
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - name: Test
        run: scripts/test
      - name: Package
        shell: bash
        run: source scripts/common.sh && build_packages
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: |
            build/release/*.deb
            build/release/*.tar.gz
          if-no-files-found: error

  windows:
    # It has Visual Studio 2022, which the manual and Qt's kit name. windows-2025 has 2026.
    runs-on: windows-2022
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          arch: win64_msvc2022_64
          source: true # The licence notices are collected from it.
          src-archives: qtbase
          cache: true
      - run: choco install nsis --yes --no-progress
      - name: Test and package
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          $studio = vswhere -latest -property installationPath
          & "$studio/Common7/Tools/Launch-VsDevShell.ps1" -Arch amd64 -HostArch amd64 -SkipAutomaticLocation
          $env:QTDIR = $env:QT_ROOT_DIR
          cmake --preset vs-debug
          cmake --build --preset vs-debug
          ctest --preset vs-debug
          cmake --preset vs-release
          cmake --build --preset vs-release
          cpack --preset vs-release
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: build/vs-release/lastpick-*-windows.*
          if-no-files-found: error

  macos:
    runs-on: macos-15
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      # Unlike Homebrew's, these libraries serve both kinds of processor and older systems.
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          source: true
          src-archives: qtbase qtsvg
          cache: true
      - run: brew install ninja poppler
      - name: Test
        run: |
          cmake --preset debug -DCMAKE_PREFIX_PATH="$QT_ROOT_DIR"
          cmake --build --preset debug
          ctest --preset debug
      - name: Package
        run: |
          source scripts/common.sh
          cmake --preset release -DCMAKE_PREFIX_PATH="$QT_ROOT_DIR" \
            -DCMAKE_OSX_ARCHITECTURES="arm64;x86_64"
          cmake --build --preset release
          retry cpack --preset release
      - uses: actions/upload-artifact@v6
        with:
          name: macos
          path: build/release/*.dmg
          if-no-files-found: error

  start:
    needs: [linux, windows, macos]
    strategy:
      fail-fast: false
      matrix:
        include:
          - {system: linux, runner: ubuntu-24.04}
          - {system: windows, runner: windows-2025}
          - {system: macos, runner: macos-15}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 10
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          name: ${{ matrix.system }}
      - name: Unpack the archive and start it, on X11 and on Wayland
        if: matrix.system == 'linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends xvfb xauth weston libegl1 libglx0
          tar -xf lastpick-*.tar.gz
          xvfb-run tests/desktop/start_programs "$PWD"/lastpick-*/
          CI=true tests/desktop/wayland_test "$PWD"/lastpick-*/
      - name: Install the .deb and start it
        if: matrix.system == 'linux'
        run: |
          sudo apt-get install --yes --no-install-recommends ./*.deb
          xvfb-run tests/desktop/start_programs /usr/bin
      - name: Run the installer and unpack the ZIP
        if: matrix.system == 'windows'
        shell: pwsh
        run: |
          $setup = Start-Process (Get-Item lastpick-*.exe).FullName -ArgumentList /S -Wait -PassThru
          if ($setup.ExitCode) { exit $setup.ExitCode }
          Expand-Archive (Get-Item lastpick-*.zip).FullName portable
      - name: Start both copies
        if: matrix.system == 'windows'
        run: |
          tests/desktop/start_programs "/c/Program Files/Last Pick"
          tests/desktop/start_programs "$PWD"/portable/lastpick-*
          # The runner has Visual C++'s runtime, so starting does not show that the package has it.
          ls portable/lastpick-*/{vcruntime140.dll,msvcp140.dll}
      - name: Copy the app from the disk image and start it
        if: matrix.system == 'macos'
        run: |
          source scripts/common.sh
          retry hdiutil attach ./*.dmg -mountpoint "$RUNNER_TEMP/image" -nobrowse
          ditto "$RUNNER_TEMP/image/Last Pick.app" "/Applications/Last Pick.app"
          codesign --verify --deep --strict "/Applications/Last Pick.app"
          tests/desktop/start_programs "/Applications/Last Pick.app/Contents/MacOS"

  release:
    if: github.ref_type == 'tag'
    needs: start
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: packages
          merge-multiple: true
      - name: Check that the tag is the packages' version
        run: ls "packages/lastpick-${GITHUB_REF_NAME#v}-macos.dmg"
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" packages/* --verify-tag --generate-notes
