add_executable(knotwork)
knotwork_sources(knotwork .)
target_link_libraries(knotwork PRIVATE knotwork_ui)
target_compile_definitions(knotwork PRIVATE KNOTWORK_VERSION="${PROJECT_VERSION}")
target_precompile_headers(knotwork PRIVATE <QCoreApplication> <QImage> <glm/gtc/quaternion.hpp> <nlohmann/json.hpp>)

add_executable(knotwork-import import/main.cpp)
target_link_libraries(knotwork-import PRIVATE knotwork_core)
add_dependencies(knotwork knotwork-import)
