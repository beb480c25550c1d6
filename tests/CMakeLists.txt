find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

add_library(knotwork_test_support STATIC)
knotwork_sources(knotwork_test_support support)
target_link_libraries(knotwork_test_support PUBLIC knotwork_ui Qt6::Test rapidcheck assimp::assimp PkgConfig::epoxy PkgConfig::zip)
target_compile_definitions(knotwork_test_support PRIVATE KNOTWORK_SOURCE="${PROJECT_SOURCE_DIR}")

# One program holds the tests of the given folders; CTest runs each file's class by its name.
function(knotwork_tests program)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "" "FOLDERS;ENVIRONMENT;HEADERS")
    add_executable(${program})
    knotwork_sources(${program} ${given_FOLDERS})
    target_link_libraries(${program} PRIVATE knotwork_test_support)
    target_precompile_headers(${program} PRIVATE <QTest> <glm/gtc/quaternion.hpp> <nlohmann/json.hpp> ${given_HEADERS})
    add_dependencies(${program} knotwork)
    get_target_property(files ${program} SOURCES)
    list(FILTER files INCLUDE REGEX "Test\\.cpp$")
    foreach(file IN LISTS files)
        cmake_path(GET file STEM name)
        add_test(NAME ${name} COMMAND ${program} ${name})
        set_tests_properties(${name} PROPERTIES RESOURCE_LOCK ${program}
 ENVIRONMENT_MODIFICATION "LC_ALL=set:C.UTF-8;LANGUAGE=unset:;${given_ENVIRONMENT}")
    endforeach()
endfunction()

knotwork_tests(knotwork-headless-tests FOLDERS . core render cli project HEADERS <QtCore>
               ENVIRONMENT DISPLAY=unset: WAYLAND_DISPLAY=unset: QT_QPA_PLATFORM=unset:)
target_compile_definitions(knotwork-headless-tests PRIVATE KNOTWORK_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
knotwork_tests(knotwork-window-tests FOLDERS window HEADERS <QtWidgets>)

add_executable(knotwork-physics-tests physics/PhysicsTest.cpp)
target_link_libraries(knotwork-physics-tests PRIVATE knotwork_physics Qt6::Test)
add_test(NAME PhysicsTest COMMAND knotwork-physics-tests)

if(LINUX)
    add_library(knotwork_sanitizer_clone OBJECT sanitizer/Clone.cpp)
    if(CMAKE_CXX_FLAGS_RELEASE MATCHES sanitize=thread)
        foreach(program knotwork knotwork-headless-tests knotwork-window-tests)
            target_link_libraries(${program} PRIVATE knotwork_sanitizer_clone)
        endforeach()
    endif()
endif()

# The readers' entry point is always built, so that the inputs which once broke them stay tests.
add_library(knotwork_fuzz_target OBJECT fuzz/Readers.cpp)
target_link_libraries(knotwork_fuzz_target PUBLIC knotwork_core)
target_link_libraries(knotwork-headless-tests PRIVATE knotwork_fuzz_target)
if(KNOTWORK_FUZZ)
    add_executable(knotwork-fuzz)
    target_link_libraries(knotwork-fuzz PRIVATE knotwork_fuzz_target)
    target_link_options(knotwork-fuzz PRIVATE -fsanitize=fuzzer)
endif()

if(KNOTWORK_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()
