# The simulated pupils. The top-level file adds this folder, so that every preset builds them.
add_library(lastpick_pupil STATIC pupil.cpp)
target_link_libraries(lastpick_pupil PUBLIC lastpick_logic)
set_target_properties(lastpick_pupil PROPERTIES AUTOMOC OFF AUTOUIC OFF)

add_executable(lastpick-pupils main.cpp)
target_link_libraries(lastpick-pupils PRIVATE lastpick_pupil)
set_target_properties(lastpick-pupils PROPERTIES AUTOMOC OFF AUTOUIC OFF)
