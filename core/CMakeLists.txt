# Geometry and physics, with no Qt and no assimp in them.
add_library(knotwork_physics STATIC)
knotwork_sources(knotwork_physics geometry physics physics/structure physics/contact physics/live physics/statics
                 physics/classic)
set_target_properties(knotwork_physics PROPERTIES AUTOMOC OFF)
target_link_libraries(knotwork_physics PUBLIC glm::glm TBB::tbb PRIVATE hwy::hwy embree nanoflann::nanoflann)
target_compile_definitions(knotwork_physics PRIVATE KNOTWORK_EMBREE=${embree_VERSION_MAJOR})
target_precompile_headers(knotwork_physics PRIVATE <glm/glm.hpp> <glm/gtc/quaternion.hpp> <algorithm> <memory> <vector>)

add_library(knotwork_core STATIC)
knotwork_sources(knotwork_core base parameters shapes drawings assets stereo scene io simulation results paper document)
target_link_libraries(knotwork_core
    PUBLIC knotwork_physics Qt6::Gui nlohmann_json::nlohmann_json
    PRIVATE assimp::assimp PkgConfig::stb PkgConfig::spng meshoptimizer::meshoptimizer
            nanoflann::nanoflann PkgConfig::zip ${DRACO_LIBRARY} PkgConfig::turbojpeg ${CSV_LIBRARY})
target_precompile_headers(knotwork_core PRIVATE
    <QtCore> <QImage> <glm/glm.hpp> <glm/gtc/quaternion.hpp> <nlohmann/json.hpp>)

file(RELATIVE_PATH own_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/knotwork)
target_compile_definitions(knotwork_core PRIVATE KNOTWORK_OWN_FOLDER="${own_folder}"
    KNOTWORK_IMPORTER="knotwork-import${CMAKE_EXECUTABLE_SUFFIX}")

# Highway compiles a kernel once for each instruction set, by including the file again.
# Vectors are kept in structs, which needs vectors of a fixed size.
file(GLOB kernels CONFIGURE_DEPENDS physics/*/*Kernel.cpp)
set_source_files_properties(${kernels} PROPERTIES
    COMPILE_DEFINITIONS "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)"
    SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
