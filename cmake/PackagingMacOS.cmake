# macOS: "Last Pick.app", with Qt and the terminal program inside, in a disk image.

configure_file("${templates}/macos/Info.plist.in" "${filled}/Info.plist" @ONLY)
set_target_properties(lastpick PROPERTIES
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_INFO_PLIST "${filled}/Info.plist"
    RESOURCE "${icons}/lastpick.icns")
target_sources(lastpick PRIVATE "${icons}/lastpick.icns")

# Plain copies keep the path to the Qt they were built with, which macdeployqt follows and replaces.
set(app "Last Pick.app")
install(DIRECTORY "$<TARGET_BUNDLE_DIR:lastpick>/" DESTINATION "${app}" USE_SOURCE_PERMISSIONS)
install(PROGRAMS "$<TARGET_FILE:lastpick-cli>" DESTINATION "${app}/Contents/MacOS")
# macdeployqt brings the SVG module along, for the sake of an icon plugin.
lastpick_install_qt_notices("${app}/Contents/Resources/licenses/Qt" "${official_origin}"
    "${official_source}/qtbase" "${official_source}/qtsvg")
install(FILES "${font_licence}" DESTINATION "${app}/Contents/Resources/licenses")

# Apple silicon runs only signed code, and macdeployqt's changes void the linker's signatures.
# Signing as "-" needs no certificate.
install(CODE "
    cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX OUTPUT_VARIABLE prefix)
    set(app \"\$ENV{DESTDIR}\${prefix}/${app}\")
    execute_process(COMMAND \"$<TARGET_FILE:Qt6::macdeployqt>\" \"\${app}\"
        \"-executable=\${app}/Contents/MacOS/lastpick-cli\"
        COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND codesign --force --deep --sign - \"\${app}\"
        COMMAND_ERROR_IS_FATAL ANY)")

set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME "lastpick-${PROJECT_VERSION}-macos")
set(CPACK_DMG_VOLUME_NAME "Last Pick")
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
