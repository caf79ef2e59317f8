# What `cmake --install` and CPack give each system. Only the two programs are installed: the
# libraries are internal.

# The one place that says who publishes the packages. The .example domain is a placeholder.
set(LASTPICK_PUBLISHER "Last Pick maintainers")
set(LASTPICK_MAIL "maintainers@lastpick.example")
set(LASTPICK_HOMEPAGE "https://lastpick.example/")
set(LASTPICK_APP_ID "example.lastpick.lastpick")

set(icons "${PROJECT_SOURCE_DIR}/resources/icons")
set(templates "${PROJECT_SOURCE_DIR}/resources/packaging")
set(font_licence "${PROJECT_SOURCE_DIR}/resources/fonts/OpenSans.txt")
set(filled "${PROJECT_BINARY_DIR}/packaging")

set(CPACK_PACKAGE_NAME lastpick)
set(CPACK_PACKAGE_VENDOR "${LASTPICK_PUBLISHER}")
set(CPACK_PACKAGE_CONTACT "${LASTPICK_PUBLISHER} <${LASTPICK_MAIL}>")
set(CPACK_PACKAGE_HOMEPAGE_URL "${LASTPICK_HOMEPAGE}")
set(CPACK_VERBATIM_VARIABLES ON)

include("${CMAKE_CURRENT_LIST_DIR}/PackagingNotices.cmake")
if(WIN32)
    include("${CMAKE_CURRENT_LIST_DIR}/PackagingWindows.cmake")
elseif(APPLE)
    include("${CMAKE_CURRENT_LIST_DIR}/PackagingMacOS.cmake")
else()
    include("${CMAKE_CURRENT_LIST_DIR}/PackagingLinux.cmake")
endif()

include(CPack)
