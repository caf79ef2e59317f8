# Benchmarks print figures and pass no verdict, so CTest does not run them. Build them as Release.
qt_add_executable(scoreboard_bench scoreboard_bench.cpp)
target_link_libraries(scoreboard_bench PRIVATE lastpick_logic)

qt_add_executable(games_bench games_bench.cpp)
target_link_libraries(games_bench PRIVATE lastpick_logic)

qt_add_executable(window_bench window_bench.cpp)
target_link_libraries(window_bench PRIVATE lastpick_ui)

# The bare window that launch-cost compares with.
qt_add_executable(floor floor/main.cpp)
target_link_libraries(floor PRIVATE Qt6::Widgets)
