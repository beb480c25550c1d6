add_library(knotwork_render STATIC)
knotwork_sources(knotwork_render render)
knotwork_resources(knotwork_render shaders shaders/*.glsl)
if(LINUX)
    target_sources(knotwork_render PRIVATE render/headless/EglContext.cpp)
    # Built only so that it stays in step; Linux does not use it.
    add_library(knotwork_qt_context OBJECT render/headless/QtContext.cpp)
    target_link_libraries(knotwork_qt_context PRIVATE Qt6::Gui)
else()
    target_sources(knotwork_render PRIVATE render/headless/QtContext.cpp)
    set_source_files_properties(render/headless/QtContext.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endif()
target_link_libraries(knotwork_render PUBLIC knotwork_core PRIVATE PkgConfig::epoxy)
target_precompile_headers(knotwork_render PRIVATE
    <QCoreApplication> <QImage> <QMap> <epoxy/gl.h> <glm/gtc/quaternion.hpp> <map> <variant>)

add_library(knotwork_ui STATIC)
knotwork_sources(knotwork_ui workbench viewport panels shell)
knotwork_resources(knotwork_ui pictures icons/*.svg examples/*)
target_link_libraries(knotwork_ui PUBLIC knotwork_render Qt6::Widgets Qt6::OpenGLWidgets Qt6::Svg)
target_precompile_headers(knotwork_ui PRIVATE <QtWidgets> <glm/gtc/quaternion.hpp> <set> <thread> <variant>)

file(GLOB translation_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
if(translation_files)
    qt_add_translation(compiled_translations ${translation_files} OPTIONS -silent)
    qt_add_resources(knotwork_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                     FILES ${compiled_translations})
endif()
