add_library(knotwork_core STATIC)
knotwork_sources(knotwork_core base parameters geometry physics assets stereo scene io simulation results document)
target_link_libraries(knotwork_core
    PUBLIC Qt6::Gui glm::glm nlohmann_json::nlohmann_json TBB::tbb
    PRIVATE assimp::assimp PkgConfig::stb hwy::hwy Eigen3::Eigen ${CHOLMOD_LIBRARY} PkgConfig::openblas
            $<LINK_ONLY:OpenMP::OpenMP_CXX> PkgConfig::drawings ${CSV_LIBRARY})
target_include_directories(knotwork_core SYSTEM PRIVATE ${CHOLMOD_INCLUDE_DIR})
target_compile_definitions(knotwork_core PRIVATE TINYOBJLOADER_USE_DOUBLE)
target_precompile_headers(knotwork_core PRIVATE
    <QtCore> <QImage> <glm/glm.hpp> <glm/gtc/quaternion.hpp> <nlohmann/json.hpp>)

file(RELATIVE_PATH importer_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/knotwork)
target_compile_definitions(knotwork_core PRIVATE KNOTWORK_IMPORTER_FOLDER="${importer_folder}")

# Highway compiles a kernel once for each instruction set, by including the file again.
file(GLOB kernels CONFIGURE_DEPENDS physics/*Kernel.cpp)
set_source_files_properties(${kernels} PROPERTIES
    SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
