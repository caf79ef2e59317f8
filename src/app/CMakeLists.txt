# The sentences, the formats, the stored files and the session. QtCore only, so both programs use it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(lastpick_app STATIC ${sources})
target_link_libraries(lastpick_app PUBLIC lastpick_core Qt6::Core)
target_compile_definitions(lastpick_app PRIVATE LASTPICK_VERSION="${PROJECT_VERSION}")
lastpick_keep_windows_macros_in(wording/display_languages.cpp)
target_precompile_headers(lastpick_app PRIVATE <QtCore> <random>)
