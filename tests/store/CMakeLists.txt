# What the tests of files share: samples, editors' encodings, and disks that fail.
add_library(lastpick_test_files STATIC
    failing_disk.cpp failing_disk.h
    test_files.cpp test_files.h
    figures.h folder_test.h test_run.h
)
target_link_libraries(lastpick_test_files PUBLIC lastpick_logic)
target_compile_definitions(lastpick_test_files PRIVATE
    LASTPICK_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")

foreach(test IN ITEMS records_test plain_files_test migration_test roster_test)
    lastpick_add_test(${test} LIBRARIES lastpick_test_files)
endforeach()

# These stand between the program and the C library, which only Linux lets a program do so simply.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_library(lastpick_file_operations OBJECT file_operations.cpp file_operations.h)
    target_link_libraries(lastpick_file_operations PUBLIC ${CMAKE_DL_LIBS})
    set_target_properties(lastpick_file_operations PROPERTIES AUTOMOC OFF AUTOUIC OFF)
    lastpick_add_test(faults_test LIBRARIES lastpick_test_files lastpick_file_operations)
    lastpick_add_test(slow_drive_test
        LIBRARIES lastpick_ui lastpick_window_driver lastpick_file_operations)
endif()

qt_add_executable(autoplayer autoplayer.cpp)
target_link_libraries(autoplayer PRIVATE lastpick_logic)
lastpick_add_test(processes_test LIBRARIES lastpick_test_files)
target_compile_definitions(processes_test PRIVATE LASTPICK_AUTOPLAYER="$<TARGET_FILE:autoplayer>")
add_dependencies(processes_test autoplayer)
