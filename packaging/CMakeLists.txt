include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(id org.mazewright.Mazewright)
set(share "${CMAKE_INSTALL_DATADIR}")

# The program needs none of these files to run: its art, maps and lessons are inside it.
install(TARGETS mazewright)
install(FILES linux/${id}.desktop DESTINATION ${share}/applications)
install(FILES linux/${id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES linux/${id}.xml DESTINATION ${share}/mime/packages)
install(FILES ../resources/art/logo.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES ../resources/art/logo.svg DESTINATION ${share}/icons/hicolor/scalable/mimetypes
        RENAME text-x-maze.svg)
# Debian wants these two compressed as far as gzip goes, and without a time stamp.
function(install_compressed source destination name)
    add_custom_command(OUTPUT ${name}.gz DEPENDS ${source} VERBATIM
                       COMMAND gzip -9 --no-name --stdout "${CMAKE_CURRENT_SOURCE_DIR}/${source}" > ${name}.gz)
    add_custom_target(compressed_${name} DEPENDS ${name}.gz)
    add_dependencies(mazewright compressed_${name})
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${name}.gz" DESTINATION ${destination})
endfunction()
install_compressed(linux/mazewright.6 ${CMAKE_INSTALL_MANDIR}/man6 mazewright.6)
install_compressed(linux/changelog ${share}/doc/mazewright changelog)
install(FILES ../README.md DESTINATION ${share}/doc/mazewright)
file(READ ../LICENSE licence)
configure_file(linux/copyright.in copyright @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/copyright" DESTINATION ${share}/doc/mazewright)
install(DIRECTORY ../docs DESTINATION ${share}/doc/mazewright PATTERN __pycache__ EXCLUDE)

# The one header is a promise: programs written against it must work with every later version.
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Mazewright")
install(TARGETS mazewright_engine EXPORT engine INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ../core/public/mazewright TYPE INCLUDE)
install(EXPORT engine NAMESPACE Mazewright:: FILE MazewrightConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(MazewrightConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/MazewrightConfigVersion.cmake" DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME mazewright)
set(CPACK_PACKAGE_CONTACT "The Mazewright developers <developers@mazewright.invalid>") # the project has no address
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "maze game with an editor that validates as you paint")
set(CPACK_PACKAGE_DESCRIPTION "Play mazes, design your own, and show a class how movement rules,
validation and reinforcement learning work. The package also holds the
engine as a C++ library for agents.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education) # "games" would have the program move to /usr/games
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded rather than linked: the X11 and offscreen platforms, and a font for pictures.
# Bubblewrap confines the programs of "run --each".
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core, bubblewrap (>= 0.7)")
# Debian 13 has the SVG image plugin in a package of its own, and Debian 12 with the library.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3, qt6-wayland, qt6-svg-plugins | libqt6svg6 (<< 6.5)")
include(CPack)
