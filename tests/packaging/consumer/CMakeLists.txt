cmake_minimum_required(VERSION 4.4)
project(consumer LANGUAGES CXX)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(HALFWAY_SOURCE)
    add_subdirectory(${HALFWAY_SOURCE} halfway)
elseif(HALFWAY_GIT)
    include(FetchContent)
    FetchContent_Declare(halfway GIT_REPOSITORY ${HALFWAY_GIT} GIT_TAG ${HALFWAY_TAG})
    FetchContent_MakeAvailable(halfway)
else()
    find_package(halfway 0.1 REQUIRED)
endif()

add_library(core_only OBJECT core_only.cpp)
target_link_libraries(core_only PRIVATE halfway::halfway)

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE halfway::batch)

halfway_emit_shaders(shaders HEADERS toon.hpp ENTRIES halfway::emitted<Toon> halfway::srgb_encode
    PREFIX my_ MAX_LIGHTS 4 OUTPUTS shaders/toon.glsl shaders/toon.wgsl shaders/toon.cuh)

halfway_add_dispatch(kernels HEADERS toon.hpp MATERIALS halfway::BlinnPhong Toon)
add_executable(dispatching dispatching.cpp)
target_link_libraries(dispatching PRIVATE kernels)

halfway_add_dispatch(more_kernels HEADERS toon.hpp MATERIALS Toon SCATTERING TONE_MAPPERS halfway::reinhard_per_channel TERMS halfway::srgb_encode)
add_executable(dispatching_more dispatching_more.cpp)
target_link_libraries(dispatching_more PRIVATE more_kernels)

halfway_add_dispatch(wide_kernels MATERIALS halfway::Phong WIDE_LIGHTS CHECK_FRAME)
add_executable(dispatching_wide dispatching_wide.cpp)
target_link_libraries(dispatching_wide PRIVATE wide_kernels)

halfway_add_dispatch(large_kernels MATERIALS halfway::Gltf TERMS halfway::henyey_greenstein)
add_executable(dispatching_large dispatching_large.cpp)
target_link_libraries(dispatching_large PRIVATE large_kernels)
