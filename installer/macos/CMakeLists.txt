find_program(RSVG_CONVERT rsvg-convert REQUIRED)
execute_process(COMMAND ${RSVG_CONVERT} -w 512 -h 512 -o shoal.png ${PROJECT_SOURCE_DIR}/resources/shoal.svg
                WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND sips -s format icns shoal.png --out shoal.icns
                WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)

configure_file(Info.plist.in Info.plist)
set_target_properties(shoal PROPERTIES
    OUTPUT_NAME Shoal MACOSX_BUNDLE ON MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist)

set(programs Shoal.app/Contents/MacOS)
set(resources Shoal.app/Contents/Resources)
install(TARGETS shoal BUNDLE DESTINATION .)
install(TARGETS shoal-cli shoal-match DESTINATION ${programs})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/shoal.icns ${SHOAL_FRONT_PAGES}
        ${PROJECT_SOURCE_DIR}/resources/credits.txt DESTINATION ${resources})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_BINARY_DIR}/licences DESTINATION ${resources}
        PATTERN *.sh EXCLUDE)

# Homebrew keeps the licence of each installed formula at the top of its folder.
execute_process(COMMAND brew --prefix OUTPUT_VARIABLE brew OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
file(GLOB licences LIST_DIRECTORIES false RELATIVE ${brew}/opt ${brew}/opt/*/LICEN* ${brew}/opt/*/COPYING*)
foreach(licence ${licences})
    cmake_path(GET licence PARENT_PATH formula)
    install(FILES ${brew}/opt/${licence} DESTINATION ${resources}/licences/${formula})
endforeach()

# macdeployqt brings all libraries, not only Qt's. Apple's processors run only signed code, if only signed by nobody.
qt_generate_deploy_script(TARGET shoal OUTPUT_SCRIPT deploy CONTENT "
    qt_deploy_runtime_dependencies(EXECUTABLE Shoal.app NO_APP_STORE_COMPLIANCE
        ADDITIONAL_EXECUTABLES ${programs}/shoal-cli ${programs}/shoal-match
        DEPLOY_TOOL_OPTIONS -libpath=${brew}/lib)
    execute_process(COMMAND codesign --force --deep --sign - Shoal.app
                    WORKING_DIRECTORY \"\${QT_DEPLOY_PREFIX}\" COMMAND_ERROR_IS_FATAL ANY)")
install(SCRIPT ${deploy})

set(CPACK_GENERATOR DragNDrop)
set(CPACK_SYSTEM_NAME macos-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DMG_VOLUME_NAME Shoal)
include(CPack)
