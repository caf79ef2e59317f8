# Collects the strings that the source has today. CTest runs it first, since a test under Wine could not.
set(today "${CMAKE_CURRENT_BINARY_DIR}/today.ts")
add_test(NAME collect_strings
    COMMAND "$<TARGET_FILE:Qt6::lupdate>" -silent -no-obsolete -I src
        ${LASTPICK_TRANSLATED_FOLDERS} -ts "${today}"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
set_tests_properties(collect_strings PROPERTIES FIXTURES_SETUP strings)

lastpick_add_test(translations_test LIBRARIES lastpick_logic)
set_tests_properties(translations_test PROPERTIES FIXTURES_REQUIRED strings)
target_compile_definitions(translations_test PRIVATE
    LASTPICK_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    LASTPICK_TODAYS_STRINGS="${today}")
