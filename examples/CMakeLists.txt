halfway_require(CLI11 CLI11::CLI11 CLIUtils/CLI11 v2.7.2)

if(NOT MSVC)
    add_compile_options($<$<CONFIG:Release>:-O2>)  # -O3 takes longer to compile than it saves
endif()

add_executable(halfway-emit emit.cpp)
target_link_libraries(halfway-emit PRIVATE halfway_development CLI11::CLI11)
target_compile_options(halfway-emit PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)  # optimising takes longer than it saves
if(NOT CMAKE_CROSSCOMPILING)
    halfway_emit_shaders(toon_shaders
        HEADERS toon.hpp
        ENTRIES halfway::emitted<Toon>
        OUTPUTS toon.glsl toon.metal toon.hlsl toon.wgsl)
endif()

halfway_require(assimp assimp::assimp assimp/assimp v6.0.5
    ASSIMP_BUILD_TESTS=OFF ASSIMP_INSTALL=OFF ASSIMP_WARNINGS_AS_ERRORS=OFF)
find_path(HALFWAY_STB_INCLUDE_DIR stb_image_write.h PATH_SUFFIXES stb)
if(NOT HALFWAY_STB_INCLUDE_DIR)
    message(STATUS "halfway: stb is not installed; fetching it")
    FetchContent_Declare(stb GIT_REPOSITORY https://github.com/nothings/stb GIT_TAG f75e8d1cad7d90d72ef7a4661f1b994ef78b4e31)
    FetchContent_MakeAvailable(stb)
    set(HALFWAY_STB_INCLUDE_DIR ${stb_SOURCE_DIR})
endif()

find_package(TinyGLTF QUIET)
if(NOT TARGET TinyGLTF::TinyGLTF)
    message(STATUS "halfway: tinygltf is not installed; fetching it")
    # Its own target would define stb's functions a second time.
    FetchContent_Declare(tinygltf GIT_REPOSITORY https://github.com/syoyo/tinygltf GIT_TAG v2.7.0 SOURCE_SUBDIR none)
    FetchContent_MakeAvailable(tinygltf)
    file(GENERATE OUTPUT tinygltf.cpp CONTENT "#define TINYGLTF_IMPLEMENTATION\n#include <tiny_gltf.h>\n")
    add_library(halfway_tinygltf STATIC ${CMAKE_CURRENT_BINARY_DIR}/tinygltf.cpp)
    target_include_directories(halfway_tinygltf SYSTEM PUBLIC ${tinygltf_SOURCE_DIR})
    target_compile_definitions(halfway_tinygltf PUBLIC TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE)
    add_library(TinyGLTF::TinyGLTF ALIAS halfway_tinygltf)
endif()

add_library(halfway_scenes STATIC
    common/appearance.cpp common/load_with_assimp.cpp common/loading.cpp common/map.cpp common/model.cpp
    common/picture.cpp common/scenes.cpp common/shapes.cpp common/stb.cpp
    common/gltf/accessor.cpp common/gltf/file.cpp common/gltf/material.cpp common/gltf/scene.cpp)
halfway_compile_as_one(halfway_scenes)
set_source_files_properties(common/stb.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(halfway_scenes SYSTEM PRIVATE ${HALFWAY_STB_INCLUDE_DIR})
# tinygltf must come first: Assimp brings Draco, which on Debian exports another version of it under the same names.
target_link_libraries(halfway_scenes PUBLIC halfway_development CLI11::CLI11 PRIVATE TinyGLTF::TinyGLTF assimp::assimp)

halfway_require(OpenEXR OpenEXR::OpenEXR AcademySoftwareFoundation/openexr v3.4.4
    BUILD_TESTING=OFF OPENEXR_BUILD_TOOLS=OFF OPENEXR_BUILD_EXAMPLES=OFF OPENEXR_INSTALL=OFF)
add_library(halfway_skies STATIC common/built_in_sky.cpp common/sky_file.cpp)
target_include_directories(halfway_skies SYSTEM PUBLIC ${HALFWAY_STB_INCLUDE_DIR})
target_link_libraries(halfway_skies PUBLIC halfway_scenes PRIVATE OpenEXR::OpenEXR)

find_package(OpenMP QUIET COMPONENTS CXX)
if(OpenMP_CXX_FOUND)
    target_link_libraries(halfway_scenes INTERFACE OpenMP::OpenMP_CXX)
elseif(NOT MSVC)
    target_compile_options(halfway_scenes INTERFACE -Wno-unknown-pragmas)
endif()

add_executable(gltf_balls gltf_balls.cpp)
target_link_libraries(gltf_balls PRIVATE halfway_scenes)

if(TARGET halfway_gl)
    add_library(halfway_raster STATIC common/g_buffer.cpp)
    target_link_libraries(halfway_raster PUBLIC halfway_scenes halfway_gl)
    foreach(example checked_renderer deferred shading_modes)
        add_executable(${example} ${example}.cpp)
        target_link_libraries(${example} PRIVATE halfway_raster)
    endforeach()

    # default_demo has three of the eight shadings, and builds sooner.
    foreach(demo demo default_demo)
        # demo_checks.cpp is linked second, so that what the two files have in common is the optimised copy.
        add_executable(${demo} demo.cpp demo_checks.cpp demo_gpu.cpp common/showroom.cpp)
        target_link_libraries(${demo} PRIVATE halfway_raster halfway_skies)
        halfway_compile_as_one(${demo})
    endforeach()
    set_target_properties(default_demo PROPERTIES
        EXCLUDE_FROM_ALL ON EXPORT_COMPILE_COMMANDS OFF COMPILE_DEFINITIONS HALFWAY_DEFAULT_SHADINGS_ONLY)
    set_source_files_properties(demo_checks.cpp PROPERTIES COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU>:-O1;-fno-inline>")
    target_compile_definitions(shading_modes PRIVATE HALFWAY_SHADERS="${CMAKE_CURRENT_SOURCE_DIR}/shaders")
endif()

find_package(embree QUIET)
if(embree_FOUND)
    add_library(halfway_tracer STATIC tracer/dozen.cpp tracer/lighting.cpp)
    target_link_libraries(halfway_tracer PUBLIC halfway_skies embree)
    add_executable(ray_tracer ray_tracer.cpp)
    target_link_libraries(ray_tracer PRIVATE halfway_tracer)
else()
    message(STATUS "halfway: Embree is not installed; leaving out the ray tracer")
endif()
