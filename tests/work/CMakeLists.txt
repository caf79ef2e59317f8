lastpick_add_test(work_files_test LIBRARIES lastpick_test_files)
target_compile_definitions(work_files_test PRIVATE LASTPICK_CLI="$<TARGET_FILE:lastpick-cli>")
add_dependencies(work_files_test lastpick-cli)
