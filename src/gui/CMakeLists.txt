# The window is a library, so that the tests drive the very one that people use.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")

add_library(lastpick_gui STATIC ${sources})
set_target_properties(lastpick_gui PROPERTIES AUTOUIC_SEARCH_PATHS "${PROJECT_SOURCE_DIR}/forms")
target_link_libraries(lastpick_gui PUBLIC lastpick_app Qt6::Widgets)
qt_add_resources(lastpick_gui fonts
    BASE "${PROJECT_SOURCE_DIR}/resources"
    PREFIX /
    OPTIONS --no-compress
    FILES "${PROJECT_SOURCE_DIR}/resources/fonts/OpenSans-Regular.ttf"
        "${PROJECT_SOURCE_DIR}/resources/fonts/OpenSans-Bold.ttf")
lastpick_keep_windows_macros_in(platform.cpp)
target_precompile_headers(lastpick_gui PRIVATE <QtWidgets> <random>)

qt_add_executable(lastpick main.cpp "${PROJECT_SOURCE_DIR}/resources/lastpick.qrc")
set_target_properties(lastpick PROPERTIES AUTORCC ON WIN32_EXECUTABLE ON)
target_link_libraries(lastpick PRIVATE lastpick_gui)
lastpick_deploy(lastpick)
