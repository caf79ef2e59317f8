# docs/building.md has the commands.
add_executable(readers_fuzzer readers_fuzzer.cpp)
target_link_libraries(readers_fuzzer PRIVATE lastpick_logic)
if(NOT LASTPICK_BUILD_FUZZER)
    return()
endif()

if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "libFuzzer needs Clang: configure with -DCMAKE_CXX_COMPILER=clang++")
endif()
target_link_options(readers_fuzzer PRIVATE -fsanitize=fuzzer)
foreach(target IN ITEMS readers_fuzzer lastpick_logic lastpick_nim)
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()
