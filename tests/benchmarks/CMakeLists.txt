find_package(benchmark REQUIRED)

add_executable(knotwork-benchmarks EXCLUDE_FROM_ALL)
knotwork_sources(knotwork-benchmarks .)
target_link_libraries(knotwork-benchmarks PRIVATE knotwork_test_support benchmark::benchmark)
add_dependencies(knotwork-benchmarks knotwork)
