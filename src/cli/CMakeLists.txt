# The terminal program. QtCore only, so it runs where there is no display.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
qt_add_executable(lastpick-cli ${sources})
target_link_libraries(lastpick-cli PRIVATE lastpick_app)
lastpick_keep_windows_macros_in(system_streams.cpp)
target_precompile_headers(lastpick-cli PRIVATE <QtCore>)
