include(GNUInstallDirs)
set(share ${CMAKE_INSTALL_DATADIR})
set(credits ${PROJECT_SOURCE_DIR}/resources/credits.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${credits})

# shoal_install_program(TARGET COMPONENT SUMMARY) installs it with its man page and its completion.
function(shoal_install_program program component summary)
    add_custom_command(
        OUTPUT ${program}.1.gz
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/man_page.sh $<TARGET_FILE:${program}> ${PROJECT_VERSION} ${program}.1.gz
                ${summary}
        DEPENDS ${program} man_page.sh
        VERBATIM)
    add_custom_target(${program}-man ALL DEPENDS ${program}.1.gz)
    install(TARGETS ${program} COMPONENT ${component})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1
            COMPONENT ${component})
    install(FILES completion.sh RENAME ${program} DESTINATION ${share}/bash-completion/completions
            COMPONENT ${component})
endfunction()

# shoal_install_licences(COMPONENT KINDS) installs Shoal's, the credits, and the licences of the credited works whose
# kind matches that pattern.
function(shoal_install_licences component kinds)
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE RENAME copyright DESTINATION ${share}/doc/${component}
            COMPONENT ${component})
    install(FILES ${credits} DESTINATION ${share}/doc/${component} COMPONENT ${component})
    file(STRINGS ${credits} packages REGEX "^(${kinds}) " ENCODING UTF-8)
    list(TRANSFORM packages REPLACE ".* " "")
    foreach(package ${packages})
        install(FILES /usr/share/doc/${package}/copyright RENAME ${package} OPTIONAL
                DESTINATION ${share}/doc/${component}/licences COMPONENT ${component})
    endforeach()
    if(SHOAL_FETCH)
        install(DIRECTORY ${PROJECT_BINARY_DIR}/licences DESTINATION ${share}/doc/${component} COMPONENT ${component})
    endif()
endfunction()

shoal_install_program(shoal-cli shoal-cli "donate CPU to pychess.org, and run, record and report engine tournaments")
shoal_install_program(shoal-match shoal-cli "play a tournament between chess engines, with the flags of fastchess")
shoal_install_licences(shoal-cli library)
install(FILES shoal-worker.service DESTINATION lib/systemd/system COMPONENT shoal-cli)
install(PROGRAMS ../slurm-match.sh DESTINATION ${share}/shoal COMPONENT shoal-cli)
install(FILES ${SHOAL_FRONT_PAGES} DESTINATION ${share}/doc/shoal-cli COMPONENT shoal-cli)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${share}/doc/shoal-cli COMPONENT shoal-cli PATTERN *.sh EXCLUDE)

shoal_install_program(shoal shoal "put chess engines to work, and watch them think")
shoal_install_licences(shoal "[a-z]+")
install(FILES shoal.desktop DESTINATION ${share}/applications COMPONENT shoal)
install(FILES shoal.metainfo.xml RENAME org.shoal.Shoal.metainfo.xml DESTINATION ${share}/metainfo COMPONENT shoal)
install(FILES shoal.mime.xml RENAME shoal.xml DESTINATION ${share}/mime/packages COMPONENT shoal)
install(FILES ${PROJECT_SOURCE_DIR}/resources/shoal.svg DESTINATION ${share}/icons/hicolor/scalable/apps COMPONENT shoal)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "Shoal's maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Puts chess engines to work and lets you watch them think")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_SHOAL-CLI_PACKAGE_NAME shoal-cli)
set(CPACK_DEBIAN_SHOAL-CLI_DESCRIPTION "The worker, the tournament runner and the hub. They need no display.")
set(CPACK_DEBIAN_SHOAL-CLI_PACKAGE_DEPENDS ca-certificates)
set(CPACK_DEBIAN_SHOAL-CLI_PACKAGE_RECOMMENDS "fairy-stockfish, pgn-extract")

set(CPACK_DEBIAN_SHOAL_PACKAGE_NAME shoal)
set(CPACK_DEBIAN_SHOAL_DESCRIPTION "The window: watch and play tournaments, analyse games, and donate spare cores.")
set(CPACK_DEBIAN_SHOAL_PACKAGE_DEPENDS "shoal-cli (= ${PROJECT_VERSION}), qt6-qpa-plugins, libsecret-1-0")
set(CPACK_DEBIAN_SHOAL_PACKAGE_RECOMMENDS "stockfish, ethereal-chess, glaurung, toga2, qt6-wayland, fonts-noto-cjk")
include(CPack)
