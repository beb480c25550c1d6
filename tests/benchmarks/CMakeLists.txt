find_package(benchmark REQUIRED)

add_executable(knotwork-benchmarks EXCLUDE_FROM_ALL)
knotwork_sources(knotwork-benchmarks .)
target_link_libraries(knotwork-benchmarks PRIVATE knotwork_test_support benchmark::benchmark)
add_dependencies(knotwork-benchmarks knotwork)

# Peers take part when they are there. docs/performance.md says how to get them.
find_package(Bullet MODULE QUIET)
if(Bullet_FOUND)
    target_sources(knotwork-benchmarks PRIVATE peers/BulletPeer.cpp)
    target_include_directories(knotwork-benchmarks SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
    target_link_libraries(knotwork-benchmarks PRIVATE ${BULLET_LIBRARIES})
    target_compile_definitions(knotwork-benchmarks PRIVATE KNOTWORK_BULLET)
endif()

find_package(Jolt QUIET HINTS ${PROJECT_SOURCE_DIR}/build/jolt)
if(Jolt_FOUND)
    # The package would switch on its profiler in any Release build, but the library was built without it.
    get_target_property(definitions Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
    list(FILTER definitions EXCLUDE REGEX "PROFILE_ENABLED|DEBUG_RENDERER")
    set_target_properties(Jolt::Jolt PROPERTIES INTERFACE_COMPILE_DEFINITIONS "${definitions}")
    # A library of its own keeps Jolt's compiler flags away from the rest.
    add_library(knotwork_jolt_peer SHARED EXCLUDE_FROM_ALL peers/JoltPeer.cpp)
    target_link_libraries(knotwork_jolt_peer PRIVATE Jolt::Jolt)
    target_link_libraries(knotwork-benchmarks PRIVATE knotwork_jolt_peer)
    target_compile_definitions(knotwork-benchmarks PRIVATE KNOTWORK_JOLT)
endif()
