# The simulated pupils. The top-level file adds this folder, so that every preset builds them.
add_library(lastpick_classroom STATIC classroom.cpp pupil.cpp teacher.cpp)
target_link_libraries(lastpick_classroom PUBLIC lastpick_logic)
set_target_properties(lastpick_classroom PROPERTIES AUTOMOC OFF AUTOUIC OFF)

add_executable(lastpick-pupils main.cpp)
target_link_libraries(lastpick-pupils PRIVATE lastpick_classroom)
set_target_properties(lastpick-pupils PROPERTIES AUTOMOC OFF AUTOUIC OFF)
