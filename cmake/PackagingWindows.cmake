# Windows: a portable ZIP and an installer, each with the programs and all they need in one folder.

# Gives a program its icon, version data and manifest. Task Manager shows the description.
function(lastpick_add_resources program description)
    configure_file("${templates}/windows/program.rc.in" "${filled}/${program}.rc" @ONLY)
    target_sources(${program} PRIVATE
        "${filled}/${program}.rc" "${templates}/windows/program.manifest")
endfunction()

# Installs the licences of what Debian's Qt and MinGW put into the package.
function(lastpick_install_debian_licences)
    set(qt_source "${QT6_INSTALL_PREFIX}/../source")
    install(FILES "${templates}/windows/CONTENTS.txt" DESTINATION licenses)
    install(FILES "${qt_source}/debian/copyright" DESTINATION licenses/Qt RENAME copyright.txt)
    install(DIRECTORY "${qt_source}/LICENSES/" DESTINATION licenses/Qt/texts)
    install(FILES /usr/share/doc/gcc-mingw-w64-base/copyright DESTINATION licenses RENAME GCC.txt)
    install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION licenses RENAME MinGW-w64.txt)
endfunction()

lastpick_add_resources(lastpick "Last Pick")
lastpick_add_resources(lastpick-cli "Last Pick in the terminal")

install(TARGETS lastpick lastpick-cli RUNTIME DESTINATION .)
lastpick_install_qt_notice(licenses/Qt)
install(FILES "${font_licence}" DESTINATION licenses)
if(CMAKE_CROSSCOMPILING)
    lastpick_install_debian_licences()
endif()

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME "lastpick-${PROJECT_VERSION}-windows")
set(CPACK_STRIP_FILES ON)
# CPack's own installer always asks for an administrator.
set(CPACK_POST_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/WindowsInstaller.cmake")
