cmake_minimum_required(VERSION 3.25)
set(CMAKE_OSX_DEPLOYMENT_TARGET 13.0 CACHE STRING "The oldest macOS that the programs run on")
project(LastPick VERSION 3.0.0
    DESCRIPTION "Two take-away games that teach you to win"
    LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(WIN32)
    # The packages carry a plugin, and a Qt from Debian's source names its plugins only when asked.
    set(QT_SKIP_AUTO_PLUGIN_INCLUSION OFF)
endif()
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets LinguistTools)
qt_standard_project_setup()

include(cmake/CompilerOptions.cmake)
include(cmake/WindowsDeployment.cmake)

add_subdirectory(src)
add_subdirectory(translations)
# The simulated pupils need no Qt Test, so every preset builds them. They are not installed.
add_subdirectory(tests/learn/pupils)

include(cmake/Packaging.cmake)

option(LASTPICK_BUILD_TESTS "Build the tests" OFF)
if(LASTPICK_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
