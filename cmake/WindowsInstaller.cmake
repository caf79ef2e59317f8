# Run by CPack once it has made the ZIP: makes the installer from the same files.

cmake_policy(VERSION 3.25)
find_program(makensis makensis PATHS "$ENV{ProgramFiles\(x86\)}/NSIS" REQUIRED)
cmake_path(SET resources NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../resources")
set(files "${CPACK_TEMPORARY_DIRECTORY}")

# The uninstaller names each file, so that it spares whatever else lies in its folder.
file(GLOB_RECURSE paths RELATIVE "${files}" LIST_DIRECTORIES true "${files}/*")
list(SORT paths ORDER DESCENDING)
set(removals "")
foreach(path IN LISTS paths)
    string(REPLACE "/" "\\" native "${path}")
    if(IS_DIRECTORY "${files}/${path}")
        string(APPEND removals "RMDir \"$INSTDIR\\${native}\"\n")
    else()
        string(APPEND removals "Delete \"$INSTDIR\\${native}\"\n")
    endif()
endforeach()

set(installer "${CPACK_PACKAGE_DIRECTORY}/${CPACK_PACKAGE_FILE_NAME}.exe")
cmake_path(NATIVE_PATH files files)
configure_file("${resources}/packaging/windows/installer.nsi.in"
    "${CPACK_TOPLEVEL_DIRECTORY}/installer.nsi" @ONLY)
execute_process(COMMAND "${makensis}" -V2 -WX "${CPACK_TOPLEVEL_DIRECTORY}/installer.nsi"
    COMMAND_ERROR_IS_FATAL ANY)
message("CPack: - package: ${installer} generated.")
