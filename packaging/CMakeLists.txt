set(id org.knotwork.Knotwork)
set(docs ${CMAKE_INSTALL_DATADIR}/doc/knotwork)

install(TARGETS knotwork)
install(TARGETS knotwork-import DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/knotwork)
install(DIRECTORY ../resources/examples DESTINATION ${CMAKE_INSTALL_DATADIR}/knotwork REGEX "examples/[^/]*\\.png$" EXCLUDE)
install(DIRECTORY ../docs DESTINATION ${docs} PATTERN *.sh EXCLUDE)
install(FILES ../README.md copyright DESTINATION ${docs})

if(NOT UNIX OR APPLE)
    return()
endif()

# Debian's own standard library is older than the compiler's, so that goes along.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++.so.6 OUTPUT_VARIABLE runtime
                    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    file(REAL_PATH ${runtime} runtime)
    set(stripped ${CMAKE_CURRENT_BINARY_DIR}/libstdc++.so.6)
    execute_process(COMMAND ${CMAKE_STRIP} --strip-unneeded -o ${stripped} ${runtime} COMMAND_ERROR_IS_FATAL ANY)
    file(RPATH_REMOVE FILE ${stripped})
    install(FILES ${stripped} DESTINATION lib/knotwork)
    set_target_properties(knotwork PROPERTIES INSTALL_RPATH $ORIGIN/../lib/knotwork)
    set_target_properties(knotwork-import PROPERTIES INSTALL_RPATH $ORIGIN/../../lib/knotwork)
endif()

install(FILES ${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable)
install(FILES ../resources/icons/knotwork.svg DESTINATION ${icons}/apps RENAME ${id}.svg)
install(FILES ../resources/icons/knotwork.svg DESTINATION ${icons}/mimetypes RENAME application-x-knotwork.svg)

function(install_compressed file destination name)
    set(packed ${CMAKE_CURRENT_BINARY_DIR}/${name})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    execute_process(COMMAND gzip -9 -n INPUT_FILE ${CMAKE_CURRENT_SOURCE_DIR}/${file} OUTPUT_FILE ${packed}
                    COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${packed} DESTINATION ${destination})
endfunction()
install_compressed(knotwork.1 ${CMAKE_INSTALL_MANDIR}/man1 knotwork.1.gz)
install_compressed(changelog ${docs} changelog.gz)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME knotwork)
set(CPACK_PACKAGE_CONTACT "The Knotwork maintainers <maintainers@knotwork.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for elastic nets and 3D models in true stereo")
set(CPACK_PACKAGE_DESCRIPTION "Grab, pin and hang elastic nets beside textured 3D models, and see them on a
stereo display or through anaglyph glasses. Knotwork also draws glowing random
walks on a sphere, and simulates and renders from the command line.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libegl-mesa0, libgl1, libgl1-mesa-dri, qt6-qpa-plugins, qt6-image-formats-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, fonts-noto-cjk, qt6-wayland, shared-mime-info")
include(CPack)
