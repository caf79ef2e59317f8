# Windows finds a program's DLLs beside it. These rules put them there, for MinGW and Visual Studio
# alike: in the build folder, so that F5 and a double-click work, and in the packages.

# Sets RESULT to the compiler's own DLLs.
function(lastpick_find_compiler_runtime result)
    if(MSVC)
        set(CMAKE_INSTALL_SYSTEM_RUNTIME_LIBS_SKIP ON)
        include(InstallRequiredSystemLibraries)
        set(libraries ${CMAKE_INSTALL_SYSTEM_RUNTIME_LIBS})
    else()
        foreach(name IN ITEMS libstdc++-6.dll libgcc_s_seh-1.dll libssp-0.dll libwinpthread-1.dll)
            execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=${name}
                OUTPUT_VARIABLE original OUTPUT_STRIP_TRAILING_WHITESPACE)
            # Nine tenths of them are debug data.
            execute_process(COMMAND "${CMAKE_STRIP}" -o "${PROJECT_BINARY_DIR}/${name}" "${original}"
                COMMAND_ERROR_IS_FATAL ANY)
            list(APPEND libraries "${PROJECT_BINARY_DIR}/${name}")
        endforeach()
    endif()
    set(${result} ${libraries} PARENT_SCOPE)
endfunction()

# Copies the DLLs that TARGET needs beside it, after each build and when it is installed.
function(lastpick_deploy target)
    if(NOT WIN32)
        return()
    endif()
    lastpick_find_compiler_runtime(libraries)
    list(APPEND libraries "$<TARGET_RUNTIME_DLLS:${target}>")
    # The only plugin: the program draws its own style, and Qt itself reads PNG.
    set(plugin "$<TARGET_FILE:Qt6::QWindowsIntegrationPlugin>")
    set(folder "$<TARGET_FILE_DIR:${target}>")
    add_custom_command(TARGET ${target} POST_BUILD
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}/platforms"
        COMMAND "${CMAKE_COMMAND}" -E copy_if_different ${libraries} "${folder}"
        COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${plugin}" "${folder}/platforms"
        COMMAND_EXPAND_LISTS VERBATIM)
    install(FILES ${libraries} DESTINATION .)
    install(FILES "${plugin}" DESTINATION platforms)
endfunction()
