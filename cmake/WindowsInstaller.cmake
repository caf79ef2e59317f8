# Run by CPack once it has made the ZIP: makes the installer from the same files.

cmake_policy(VERSION 3.25)
find_program(makensis makensis PATHS "$ENV{ProgramFiles\(x86\)}/NSIS" REQUIRED)
cmake_path(SET resources NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../resources")
set(files "${CPACK_TEMPORARY_DIRECTORY}")

# The lines of the script's RemoveProgram. A folder comes after those inside it.
file(GLOB_RECURSE paths RELATIVE "${files}" LIST_DIRECTORIES true "${files}/*")
list(SORT paths ORDER DESCENDING)
foreach(path IN LISTS paths)
    string(REPLACE "/" "\\" native "${path}")
    if(IS_DIRECTORY "${files}/${path}")
        string(APPEND folder_removals "RMDir \"\${folder}\\${native}\"\n")
    else()
        string(APPEND file_removals "Delete \"\${folder}\\${native}\"\n")
    endif()
endforeach()

set(installer "${CPACK_PACKAGE_DIRECTORY}/${CPACK_PACKAGE_FILE_NAME}.exe")
cmake_path(NATIVE_PATH files files)
configure_file("${resources}/packaging/windows/installer.nsi.in"
    "${CPACK_TOPLEVEL_DIRECTORY}/installer.nsi" @ONLY)
execute_process(COMMAND "${makensis}" -V4 -WX "${CPACK_TOPLEVEL_DIRECTORY}/installer.nsi"
    OUTPUT_VARIABLE log COMMAND_ERROR_IS_FATAL ANY)
# Some of NSIS's macros and pages bring one along unasked.
if(log MATCHES "Plugin command[^\n]*")
    file(REMOVE "${installer}")
    message(FATAL_ERROR "The installer must use no plugin. ${CMAKE_MATCH_0}")
endif()
message("CPack: - package: ${installer} generated.")
