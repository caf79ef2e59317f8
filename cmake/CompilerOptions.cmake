# Warnings, sanitizers and Qt's opt-in strictness, for every target.

option(LASTPICK_WARNINGS_AS_ERRORS "Stop at any compiler warning" OFF)
option(LASTPICK_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(MSVC)
    add_compile_options(/W4 /utf-8 /permissive- $<$<BOOL:${LASTPICK_WARNINGS_AS_ERRORS}>:/WX>)
else()
    # Designated initialisers leave fields at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast
        -Werror=switch -Wnon-virtual-dtor -Woverloaded-virtual -Wno-sign-conversion
        -Wno-missing-field-initializers $<$<BOOL:${LASTPICK_WARNINGS_AS_ERRORS}>:-Werror>)
endif()

if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC takes a .cpp file inside a unity unit for a header.
    add_compile_options(-Wno-subobject-linkage)
endif()

if(MINGW)
    # GCC would rely on the registers that its own copy of an inline function spares, though the
    # linker may choose another file's copy.
    add_compile_options(-fno-ipa-ra)
endif()

# moc and uic need nothing from the libraries that a target links, so they do not wait for them.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

if(LASTPICK_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
        -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH)

# Keeps the files that include Windows's headers out of unity builds. Those headers define macros
# such as "small", which must not reach other files.
function(lastpick_keep_windows_macros_in)
    if(WIN32)
        set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
endfunction()
