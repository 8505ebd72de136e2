# What `cmake --install` puts where, and the Debian package that CPack makes of it.
include(GNUInstallDirs)
set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(share ${CMAKE_INSTALL_DATADIR})
set(maintainer "the kiai authors <kiai@kiai.invalid>") # Debian's formats demand an address

# The manual page is written by the program, from its own commands. An earlier installation through
# sudo leaves files of root's in the build folder, which can be removed but not written over.
install(CODE "
  file(REMOVE \"${PROJECT_BINARY_DIR}/kiai.1.gz\" \"${PROJECT_BINARY_DIR}/install_manifest.txt\")
  execute_process(
    COMMAND \"$<TARGET_FILE:kiai>\" --manual
    COMMAND gzip -9n
    OUTPUT_FILE \"${PROJECT_BINARY_DIR}/kiai.1.gz\" COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${PROJECT_BINARY_DIR}/kiai.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

install(TARGETS kiai)
install(FILES ${packaging}/kiai.bash DESTINATION ${share}/bash-completion/completions RENAME kiai)
install(FILES ${packaging}/kiai.fish DESTINATION ${share}/fish/vendor_completions.d)
install(FILES ${packaging}/kiai.desktop DESTINATION ${share}/applications)
install(FILES web/src/icon.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME kiai.svg)
# zsh reads one folder under /usr, which is the package's prefix, and another under /usr/local.
install(CODE "
  set(folder site-functions)
  if(CMAKE_INSTALL_PREFIX MATCHES \"(^|/_CPack_Packages/.*)/usr$\")
    set(folder vendor-completions)
  endif()
  file(INSTALL \"${packaging}/kiai.zsh\" RENAME _kiai
       DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${share}/zsh/\${folder}\")")

string(TIMESTAMP today "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(${packaging}/changelog.in changelog @ONLY)
execute_process(COMMAND gzip -9nf ${PROJECT_BINARY_DIR}/changelog COMMAND_ERROR_IS_FATAL ANY)
install(FILES README.md CHANGELOG.md ${packaging}/copyright ${PROJECT_BINARY_DIR}/changelog.gz
        TYPE DOC)
install(FILES ${packaging}/lintian-overrides DESTINATION ${share}/lintian/overrides RENAME kiai)
install(DIRECTORY docs examples TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT ${maintainer})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "character maker and campaign keeper for tabletop games")
set(CPACK_PACKAGE_DESCRIPTION
    "kiai makes characters for Oriental Adventures and its Ki variant, GENPEI
samurai, Empire of the Flaming Moon and Touhou d20. It explains every number,
keeps the campaign in one file, runs fights and gives exact odds, from the
command line or a local web app.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Chromium prints a PDF, and xdg-open shows the web app.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "chromium, xdg-utils")
include(CPack)
