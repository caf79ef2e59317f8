# Each game has a test of its own, and every_game_test holds all of them to the same promises.
file(GLOB tests CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_rules_test.cpp)
list(TRANSFORM tests REPLACE "\\.cpp$" "")
foreach(test IN LISTS tests)
    lastpick_add_test(${test} LIBRARIES lastpick_logic)
endforeach()
lastpick_add_test(every_game_test LIBRARIES lastpick_ui lastpick_window_driver)

# The example game is in no program. Here it borrows the GameKind of Twin Shores.
file(GLOB_RECURSE example CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/examples/stairs/*.cpp")
lastpick_add_test(example_test SOURCES ${example} LIBRARIES lastpick_ui lastpick_window_driver)
target_compile_definitions(example_test PRIVATE Stairs=Wythoff)
