add_test(NAME packages_test
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/packages_test"
        "${PROJECT_BINARY_DIR}/lastpick-${PROJECT_VERSION}-windows")
set_tests_properties(packages_test PROPERTIES RESOURCE_LOCK keyboard TIMEOUT 600)
