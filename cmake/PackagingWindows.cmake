# Windows: a portable ZIP and an installer, each with the programs and all they need in one folder.

# Gives a program its icon, version data and manifest. Task Manager shows the description.
function(lastpick_add_resources program description)
    configure_file("${templates}/windows/program.rc.in" "${filled}/${program}.rc" @ONLY)
    target_sources(${program} PRIVATE
        "${filled}/${program}.rc" "${templates}/windows/program.manifest")
endfunction()

# Installs the licences of what Debian's Qt and MinGW put into the package.
function(lastpick_install_debian_licences)
    # scripts/windows-qt.sh keeps the source and the options beside the Qt that it has built.
    set(source "${QT6_INSTALL_PREFIX}/../source")
    file(READ "${QT6_INSTALL_PREFIX}/../options.txt" options)
    file(STRINGS "${source}/.pc/applied-patches" patches)
    list(JOIN patches "\n" patches)
    execute_process(COMMAND dpkg-parsechangelog --show-field Version WORKING_DIRECTORY "${source}"
        OUTPUT_VARIABLE version OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    file(READ "${templates}/qt/debian-origin.txt.in" origin)
    string(CONFIGURE "${origin}" origin @ONLY)
    lastpick_install_qt_notices(licenses/Qt "${origin}" "${source}")
    install(FILES "${templates}/windows/CONTENTS.txt" DESTINATION licenses)
    install(FILES /usr/share/doc/gcc-mingw-w64-base/copyright DESTINATION licenses RENAME GCC.txt)
    install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION licenses RENAME MinGW-w64.txt)
endfunction()

lastpick_add_resources(lastpick "Last Pick")
lastpick_add_resources(lastpick-cli "Last Pick in the terminal")

install(TARGETS lastpick lastpick-cli RUNTIME DESTINATION .)
install(FILES "${font_licence}" DESTINATION licenses)
if(CMAKE_CROSSCOMPILING)
    lastpick_install_debian_licences()
else()
    lastpick_install_qt_notices(licenses/Qt "${official_origin}" "${official_source}/qtbase")
endif()

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME "lastpick-${PROJECT_VERSION}-windows")
set(CPACK_STRIP_FILES ON)
# CPack's own installer always asks for an administrator.
set(CPACK_POST_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/WindowsInstaller.cmake")
