lastpick_add_test(chart_test LIBRARIES lastpick_logic)
lastpick_add_test(apprentice_test LIBRARIES lastpick_logic)
lastpick_add_test(lab_book_test LIBRARIES lastpick_test_files)
lastpick_add_test(lab_window_test LIBRARIES lastpick_ui lastpick_window_driver lastpick_test_files)

# A benchmark prints figures and passes no verdict, so CTest does not run it. Build it as Release.
add_executable(training_bench training_bench.cpp)
target_link_libraries(training_bench PRIVATE lastpick_logic)
set_target_properties(training_bench PROPERTIES AUTOMOC OFF AUTOUIC OFF)
if(NOT LASTPICK_BUILD_BENCHMARKS)
    set_target_properties(training_bench PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
