# Compiles the catalogues, and embeds them with Qt's own in every program that uses lastpick_logic.

set(languages en de es fr zh_CN)

set(qt_translations "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}")
if(CMAKE_CROSSCOMPILING)
    set(qt_translations "${QT_HOST_PATH}/${QT6_HOST_INFO_TRANSLATIONSDIR}")
endif()

foreach(language IN LISTS languages)
    list(APPEND catalogues "${CMAKE_CURRENT_SOURCE_DIR}/lastpick_${language}.ts")
    list(APPEND compiled "${CMAKE_CURRENT_BINARY_DIR}/lastpick_${language}.qm")
    add_custom_command(OUTPUT lastpick_${language}.qm
        COMMAND Qt6::lrelease -silent "${CMAKE_CURRENT_SOURCE_DIR}/lastpick_${language}.ts"
            -qm lastpick_${language}.qm
        DEPENDS lastpick_${language}.ts
        VERBATIM)
    if(language STREQUAL "en")
        continue()
    endif()

    # Qt's own strings: OK, Cancel, the file dialog, the names of keys.
    set(qt_catalogue "${qt_translations}/qtbase_${language}.qm")
    if(EXISTS "${qt_catalogue}")
        configure_file("${qt_catalogue}" qtbase_${language}.qm COPYONLY)
        list(APPEND compiled "${CMAKE_CURRENT_BINARY_DIR}/qtbase_${language}.qm")
    else()
        message(WARNING "${qt_catalogue} is missing, so Qt's own dialogs will stay in English. "
            "Install Qt's translations.")
    endif()
endforeach()

add_library(lastpick_translations STATIC)
target_link_libraries(lastpick_translations PRIVATE Qt6::Core)
# Uncompressed, a catalogue is read in place and costs nothing until a page of it is needed.
qt_add_resources(lastpick_translations translations
    PREFIX /translations
    BASE "${CMAKE_CURRENT_BINARY_DIR}"
    OPTIONS --no-compress
    FILES ${compiled})
target_link_libraries(lastpick_logic PRIVATE lastpick_translations)

# A game that is not named here stays in English.
set(translated_games candy_trail kayles matchsticks wythoff)
list(TRANSFORM translated_games PREPEND "${PROJECT_SOURCE_DIR}/src/games/")
file(GLOB translated_folders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*")
list(FILTER translated_folders EXCLUDE REGEX "/(games|CMakeLists.txt)$")
list(APPEND translated_folders ${translated_games})
list(SORT translated_folders)
set(LASTPICK_TRANSLATED_FOLDERS ${translated_folders} PARENT_SCOPE)

# English needs a catalogue only for its plurals.
set(lupdate Qt6::lupdate -silent -no-obsolete -locations none -disable-heuristic sametext
    -disable-heuristic similartext -I "${PROJECT_SOURCE_DIR}/src" ${translated_folders})
list(POP_FRONT catalogues english)
add_custom_target(update-translations
    COMMAND ${lupdate} -pluralonly -ts "${english}"
    COMMAND ${lupdate} -ts ${catalogues}
    VERBATIM)
