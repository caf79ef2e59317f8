find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

if(CMAKE_CROSSCOMPILING)
    # The tests share a build with the packages, and need not be as fast as those.
    add_compile_options(-O0)
    # Qt 6.8's QTRY macros narrow a number.
    add_compile_options(-Wno-conversion)
    file(COPY "${QT6_INSTALL_PREFIX}/bin/Qt6Test.dll" DESTINATION "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
endif()

# Qt's headers are compiled once for all tests, with widgets and without. <QTest> stays out,
# because it depends on macros that differ from folder to folder.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
foreach(module IN ITEMS Core Widgets)
    set(headers lastpick_test_headers_${module})
    add_library(${headers} STATIC EXCLUDE_FROM_ALL "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
    target_link_libraries(${headers} PRIVATE Qt6::${module})
    target_precompile_headers(${headers} PRIVATE <Qt${module}> <random>)
    set_target_properties(${headers} PROPERTIES AUTOMOC OFF AUTOUIC OFF)
endforeach()

# Builds NAME.cpp, and any further SOURCES, as a Qt Test program, and registers it as NAME.
function(lastpick_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    qt_add_executable(${name} ${name}.cpp ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE Qt6::Test ${arg_LIBRARIES})
    target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    if(arg_LIBRARIES MATCHES "lastpick_ui|Widgets")
        target_precompile_headers(${name} REUSE_FROM lastpick_test_headers_Widgets)
    else()
        target_precompile_headers(${name} REUSE_FROM lastpick_test_headers_Core)
    endif()
    add_test(NAME ${name} COMMAND ${name})
    # On Windows, Qt Test would otherwise report to the debugger and not to CTest.
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_ASSUME_STDERR_HAS_CONSOLE=1 TIMEOUT 600)
    if(NOT CMAKE_CROSSCOMPILING)
        set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    elseif(arg_LIBRARIES MATCHES "lastpick_ui|Widgets")
        # Under Wine the windows are real: only one can be active, and they are slow to draw.
        set_tests_properties(${name} PROPERTIES RESOURCE_LOCK keyboard TIMEOUT 1200)
        set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT QTEST_FUNCTION_TIMEOUT=1200000
            WINEQT_QPA_PLATFORM=windows:fontengine=gdi) # As choosePlatform() does for the program.
    endif()
endfunction()

add_subdirectory(nim)
add_subdirectory(play)
add_subdirectory(store)
add_subdirectory(text)
add_subdirectory(cli)
add_subdirectory(app)
add_subdirectory(players)
add_subdirectory(print)
add_subdirectory(learn)
add_subdirectory(lab)
add_subdirectory(games)
add_subdirectory(school)
add_subdirectory(translations)

# These two are declared even when they are not built, so that the linter knows their flags.
option(LASTPICK_BUILD_FUZZER "Build the libFuzzer target, which needs Clang" OFF)
if(LASTPICK_BUILD_FUZZER)
    add_subdirectory(fuzz)
else()
    add_subdirectory(fuzz EXCLUDE_FROM_ALL)
endif()

option(LASTPICK_BUILD_BENCHMARKS "Build the benchmarks" OFF)
if(LASTPICK_BUILD_BENCHMARKS)
    add_subdirectory(bench)
else()
    add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_subdirectory(access)
    add_subdirectory(desktop)
elseif(CMAKE_CROSSCOMPILING)
    add_subdirectory(windows)
endif()
