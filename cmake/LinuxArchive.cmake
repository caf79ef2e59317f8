# CPack runs this after it has installed the files, and before it packs them. For the archive it
# adds Qt, the libraries that Qt needs, and their licences. It relies on Debian's records for those.
cmake_minimum_required(VERSION 3.25)
if(NOT CPACK_GENERATOR STREQUAL "TGZ")
    return()
endif()

foreach(tool IN ITEMS patchelf readelf dpkg-query)
    find_program(${tool}_path ${tool} REQUIRED)
endforeach()
set(top "${CPACK_TEMPORARY_DIRECTORY}")

# Qt draws a title bar on Wayland only if it has the two EGL plugins and a decoration.
set(qt_plugins "${CPACK_LASTPICK_QT_PLUGINS}")
file(GLOB_RECURSE plugins RELATIVE "${qt_plugins}" "${qt_plugins}/*.so")
list(FILTER plugins INCLUDE REGEX
    "/lib(qxcb\\.|qoffscreen|qwayland|qt-plugin-wayland-egl|xdg-shell|bradient|compose|ibus)")
if(NOT plugins MATCHES "libqxcb" OR NOT plugins MATCHES "plugin-wayland-egl")
    message(FATAL_ERROR "The archive needs Qt's plugins for X11 and Wayland.")
endif()
list(TRANSFORM plugins PREPEND "${qt_plugins}/" OUTPUT_VARIABLE plugin_files)

# Every desktop has these, and its graphics driver or its fonts may need newer ones than ours.
set(from_the_system
    "^(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\\+\\+|z|zstd|glib-2.0|dbus-1))\\.so"
    "^lib(EGL|GL|GLX|GLdispatch|X11|X11-xcb|xcb|xcb-(randr|shm|sync|xfixes)|wayland-client)\\.so"
    "^lib(fontconfig|freetype|harfbuzz|png16)\\.so")
file(GLOB programs "${top}/bin/*")
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${plugin_files}
    RESOLVED_DEPENDENCIES_VAR libraries PRE_EXCLUDE_REGEXES ${from_the_system})

# Makes FILE look for libraries in the archive's own folder, wherever that is unpacked.
function(search_beside file)
    cmake_path(GET file PARENT_PATH folder)
    file(RELATIVE_PATH way "${folder}" "${top}/lib")
    execute_process(COMMAND "${patchelf_path}" --set-rpath "$ORIGIN/${way}" "${file}"
        COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# Copies FILE to PLACE in the archive, with its package's terms, and notes where its source is.
function(bundle file place)
    file(REAL_PATH "${file}" real)
    configure_file("${real}" "${top}/${place}" COPYONLY)
    search_beside("${top}/${place}")

    # Some packages list their files under /lib, which is /usr/lib.
    string(REGEX REPLACE "^/usr" "*" pattern "${real}")
    execute_process(COMMAND "${dpkg-query_path}" --search "${pattern}"
        OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^[^: ]+" package "${owner}")
    string(REGEX MATCH "^[^ ]*[^: ]" installed "${owner}")
    execute_process(COMMAND "${dpkg-query_path}" --show
        "--showformat=\${source:Package}=\${source:Version}" "${installed}"
        OUTPUT_VARIABLE source COMMAND_ERROR_IS_FATAL ANY)
    configure_file("/usr/share/doc/${package}/copyright" "${top}/licenses/${package}.txt" COPYONLY)
    file(APPEND "${top}/licenses/CONTENTS.txt" "${place}\t${package}.txt\t${source}\n")
endfunction()

# Sets RESULT to the newest version with that PREFIX that any file in the archive asks for.
function(newest_needed prefix result)
    file(GLOB_RECURSE files "${top}/bin/lastpick*" "${top}/*.so*")
    execute_process(COMMAND "${readelf_path}" --version-info ${files}
        OUTPUT_VARIABLE report COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCHALL "${prefix}_[0-9.]+" versions "${report}")
    list(SORT versions COMPARE NATURAL ORDER DESCENDING)
    list(GET versions 0 newest)
    string(REPLACE "${prefix}_" "" ${result} "${newest}")
    return(PROPAGATE ${result})
endfunction()

foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    bundle("${library}" "lib/${name}")
endforeach()
foreach(plugin IN LISTS plugins)
    bundle("${qt_plugins}/${plugin}" "plugins/${plugin}")
endforeach()
foreach(program IN LISTS programs)
    search_beside("${program}")
    cmake_path(GET program FILENAME name)
    file(CREATE_LINK "bin/${name}" "${top}/${name}" SYMBOLIC)
endforeach()
file(WRITE "${top}/bin/qt.conf" "[Paths]\nPrefix = ..\nPlugins = plugins\n")

# The packages' terms refer to the full texts here. Qt's translations are inside the programs.
file(COPY /usr/share/common-licenses "${CMAKE_CURRENT_LIST_DIR}/../resources/fonts/OpenSans.txt"
    DESTINATION "${top}/licenses")
configure_file(/usr/share/doc/qt6-translations-l10n/copyright
    "${top}/licenses/qt6-translations-l10n.txt" COPYONLY)
file(REMOVE_RECURSE "${top}/share/lintian" "${top}/share/doc")

newest_needed(GLIBC glibc)
newest_needed(GLIBCXX glibcxx)
cmake_host_system_information(RESULT system QUERY DISTRIB_PRETTY_NAME)
configure_file("${CMAKE_CURRENT_LIST_DIR}/../resources/packaging/linux/README.txt.in"
    "${top}/README.txt" @ONLY)
message(STATUS "The archive needs glibc ${glibc} and GLIBCXX_${glibcxx}, or later.")
