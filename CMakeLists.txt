cmake_minimum_required(VERSION 3.25)
project(Knotwork VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Workbench for elastic nets and 3D models in true stereo")

option(KNOTWORK_TESTS "Build the tests" OFF)
option(KNOTWORK_BENCHMARKS "Build the benchmarks (with the tests)" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
include(GNUInstallDirs)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets OpenGLWidgets Svg LinguistTools)
find_package(assimp 5.2 REQUIRED)
find_package(glm REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(TBB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

if(MSVC)
    add_compile_options(/W4 /utf-8 /fp:precise)
else()
    # Without contraction, a seed gives the same walk on processors with and without fused multiply-add.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                        -ffp-contract=off -fno-math-errno)
endif()
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_EMIT)
include_directories(${PROJECT_SOURCE_DIR})

# Every source file under the given folders of the current directory belongs to the target.
function(knotwork_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${files})
    endforeach()
endfunction()

# Builds the files under resources/ that match the patterns into the target, as :/FOLDER/NAME.
function(knotwork_resources target name)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/resources/)
    file(GLOB files CONFIGURE_DEPENDS ${ARGN})
    qt_add_resources(${target} ${name} PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
endfunction()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)
if(KNOTWORK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
