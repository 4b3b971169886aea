find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
foreach(side 16 32 48 256)
    execute_process(COMMAND ${RSVG_CONVERT} -w ${side} -h ${side} -o ${side}.png ${PROJECT_SOURCE_DIR}/resources/shoal.svg
                    WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
    list(APPEND pictures ${side}.png)
endforeach()
execute_process(COMMAND ${ICOTOOL} --create -o shoal.ico ${pictures}
                WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
set(icon ${CMAKE_CURRENT_BINARY_DIR}/shoal.ico)

configure_file(shoal.rc.in shoal.rc)
foreach(program shoal shoal-cli shoal-match)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/shoal.rc)
    install(TARGETS ${program} DESTINATION bin)
endforeach()
set_target_properties(shoal PROPERTIES WIN32_EXECUTABLE ON)

qt_generate_deploy_app_script(TARGET shoal OUTPUT_SCRIPT deploy_qt NO_TRANSLATIONS NO_COMPILER_RUNTIME)
install(SCRIPT ${deploy_qt})
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH toolchain)
install(CODE "set(toolchain \"${toolchain}\")")
install(SCRIPT deploy_libraries.cmake)

install(FILES ${SHOAL_FRONT_PAGES} ${PROJECT_SOURCE_DIR}/resources/credits.txt
        DESTINATION .)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION . PATTERN *.sh EXCLUDE)
# MSYS2 keeps the licences of all its installed packages in one folder.
install(DIRECTORY ${PROJECT_BINARY_DIR}/licences/ ${toolchain}/../share/licenses/ DESTINATION licences)

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_VENDOR Shoal)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Shoal)
set(CPACK_PACKAGE_EXECUTABLES shoal Shoal)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_NSIS_MUI_ICON ${icon})
set(CPACK_NSIS_MUI_UNIICON ${icon})
set(CPACK_NSIS_INSTALLED_ICON_NAME bin/shoal.exe)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
include(CPack)
