# The licence notices of the Qt in the Windows and macOS packages. They are collected from Qt's
# source, in which a qt_attribution.json describes each piece of code by others.

# Sets RESULT to the string or strings that a JSON OBJECT has under KEY, one a line.
function(lastpick_read_lines result object key)
    string(JSON type ERROR_VARIABLE missing TYPE "${object}" ${key})
    set(lines "")
    if(type STREQUAL "STRING")
        string(JSON lines GET "${object}" ${key})
    elseif(type STREQUAL "ARRAY")
        string(JSON count LENGTH "${object}" ${key})
        math(EXPR last "${count} - 1")
        foreach(index RANGE ${last})
            string(JSON line GET "${object}" ${key} ${index})
            string(APPEND lines "${line}\n")
        endforeach()
    endif()
    string(STRIP "${lines}" lines)
    set(${result} "${lines}" PARENT_SCOPE)
endfunction()

# Appends to NOTICES the name, copyright and terms of one PIECE, whose files are in FOLDER.
function(lastpick_append_notice notices piece folder)
    foreach(key IN ITEMS Name Copyright LicenseId CopyrightFile LicenseFile LicenseFiles)
        lastpick_read_lines(${key} "${piece}" ${key})
    endforeach()
    file(APPEND "${notices}" "\n======== ${Name} (${LicenseId})\n\n${Copyright}\n")
    string(REGEX MATCHALL "[^\n]+" names "${CopyrightFile}\n${LicenseFile}\n${LicenseFiles}")
    foreach(name IN LISTS names)
        file(READ "${folder}/${name}" text)
        file(APPEND "${notices}" "\n${text}")
    endforeach()
endfunction()

# Appends to NOTICES those of all code by others in the SOURCE of one of Qt's modules.
function(lastpick_append_module_notices notices source)
    file(GLOB_RECURSE descriptions "${source}/src/qt_attribution.json")
    foreach(description IN LISTS descriptions)
        cmake_path(GET description PARENT_PATH folder)
        file(READ "${description}" pieces)
        if(pieces MATCHES "^[ \r\n]*{")
            set(pieces "[${pieces}]")
        endif()
        string(JSON count LENGTH "${pieces}")
        math(EXPR last "${count} - 1")
        foreach(index RANGE ${last})
            string(JSON piece GET "${pieces}" ${index})
            lastpick_append_notice("${notices}" "${piece}" "${folder}")
        endforeach()
    endforeach()
endfunction()

# Installs Qt's notices into FOLDER. The further arguments are the source folders of the modules
# that the package carries, qtbase's first. ORIGIN says how they were built.
function(lastpick_install_qt_notices folder origin)
    file(WRITE "${filled}/copyright.txt" "The code of others in Qt's source. Not all of it is in "
        "this package.\nThe folder \"texts\" has the licences that are named in brackets.\n")
    foreach(source IN LISTS ARGN)
        if(NOT EXISTS "${source}/LICENSES")
            install(CODE "message(FATAL_ERROR [[The licence notices need Qt's source in ${source}.
                Add Sources in Qt's installer, and configure again.]])")
            return()
        endif()
        lastpick_append_module_notices("${filled}/copyright.txt" "${source}")
    endforeach()
    configure_file("${templates}/qt/NOTICE.txt.in" "${filled}/NOTICE.txt" @ONLY)
    install(FILES "${filled}/NOTICE.txt" "${filled}/copyright.txt" DESTINATION "${folder}")
    install(DIRECTORY "${ARGV2}/LICENSES/" DESTINATION "${folder}/texts")
    foreach(licence IN ITEMS LGPL-3.0 GPL-3.0)
        install(FILES "${ARGV2}/LICENSES/${licence}-only.txt" RENAME ${licence}.txt
            DESTINATION "${folder}")
    endforeach()
endfunction()

# Where Qt's installer puts the source, and what there is to say about its libraries.
cmake_path(SET official_source NORMALIZE "${QT6_INSTALL_PREFIX}/../Src")
set(official_origin "The libraries are The Qt Company's own build, as Qt's installer delivers them.")
