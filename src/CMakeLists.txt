# Three libraries, each made of the files that need no more than it links. A new file in any
# folder is found by itself.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp *.h *.ui)

# Moves the files whose paths match the pattern out of the sources, and into a list of their own.
function(take_sources result pattern)
    set(${result} ${sources})
    list(FILTER ${result} INCLUDE REGEX "${pattern}")
    list(FILTER sources EXCLUDE REGEX "${pattern}")
    return(PROPAGATE ${result} sources)
endfunction()

take_sources(forms "\\.ui$")
take_sources(main_source "^app/main\\.cpp$")
take_sources(cli_sources "^cli/")
take_sources(ui_sources "^app/|^widgets/|/ui/")
take_sources(nim_sources "^nim/|^games/.*_rules\\.")

# The rules and the reasoning, in plain C++. It does not link Qt, so it cannot come to use it.
add_library(lastpick_nim STATIC ${nim_sources})
target_include_directories(lastpick_nim PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
set_target_properties(lastpick_nim PROPERTIES AUTOMOC OFF AUTOUIC OFF)
target_precompile_headers(lastpick_nim PRIVATE
    <algorithm> <array> <functional> <map> <memory> <optional> <random> <string> <vector>)

# Every feature's models, sentences and stored files. QtCore only, so both programs use it.
add_library(lastpick_logic STATIC ${sources})
target_link_libraries(lastpick_logic PUBLIC lastpick_nim Qt6::Core)
target_compile_definitions(lastpick_logic PRIVATE LASTPICK_VERSION="${PROJECT_VERSION}")
target_precompile_headers(lastpick_logic PRIVATE <QtCore> <random>)

# Not AUTOUIC, with which a changed form reaches the program only at the second build.
set(CMAKE_AUTOUIC OFF)
qt_wrap_ui(form_headers ${forms})
add_custom_target(lastpick_forms DEPENDS ${form_headers} SOURCES ${forms})

# The window is a library, so that the tests drive the very one that people use.
add_library(lastpick_ui STATIC ${ui_sources})
add_dependencies(lastpick_ui lastpick_forms)
target_include_directories(lastpick_ui PUBLIC "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(lastpick_ui PUBLIC lastpick_logic Qt6::Widgets)
target_precompile_headers(lastpick_ui PRIVATE <QtWidgets> <random>)
qt_add_resources(lastpick_ui fonts
    BASE "${PROJECT_SOURCE_DIR}/resources"
    PREFIX /
    OPTIONS --no-compress
    FILES "${PROJECT_SOURCE_DIR}/resources/fonts/OpenSans-Regular.ttf"
        "${PROJECT_SOURCE_DIR}/resources/fonts/OpenSans-Bold.ttf")

qt_add_executable(lastpick ${main_source} "${PROJECT_SOURCE_DIR}/resources/lastpick.qrc")
set_target_properties(lastpick PROPERTIES AUTORCC ON WIN32_EXECUTABLE ON)
target_link_libraries(lastpick PRIVATE lastpick_ui)
lastpick_deploy(lastpick)

# The terminal program. QtCore only, so it runs where there is no display.
qt_add_executable(lastpick-cli ${cli_sources})
target_link_libraries(lastpick-cli PRIVATE lastpick_logic)
target_precompile_headers(lastpick-cli PRIVATE <QtCore>)

lastpick_keep_windows_macros_in(app/platform.cpp cli/console.cpp text/language.cpp)

# The lists of games are compiled alone, so that the example game's test can link its own instead.
set_source_files_properties(games/all_rules.cpp games/all_words.cpp games/ui/all_art.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
