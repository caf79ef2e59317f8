foreach(test IN ITEMS coach_test play_test scores_test)
    lastpick_add_test(${test} LIBRARIES lastpick_nim)
endforeach()
