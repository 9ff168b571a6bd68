# A project of its own, as a renderer's would be: ./dev cuda builds and runs it.
cmake_minimum_required(VERSION 4.4)
project(halfway_on_cuda LANGUAGES CXX CUDA)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CUDA_STANDARD 20)

add_subdirectory(../.. halfway)
include_directories(${PROJECT_BINARY_DIR})

halfway_emit_shaders(ball_code
    HEADERS ../toon.hpp
    ENTRIES halfway::emitted<Toon> "halfway::scattering_of(halfway::emitted<halfway::MetallicRoughness>)"
    OUTPUTS ball.cuh)
add_executable(ball ball.cu)
target_link_libraries(ball PRIVATE halfway::batch)
add_dependencies(ball ball_code)

foreach(material Phong BlinnPhong MetallicRoughness Gltf OpenPbr)
    list(APPEND entries halfway::emitted<halfway::${material}> "halfway::scattering_of(halfway::emitted<halfway::${material}>)")
endforeach()
halfway_emit_shaders(timed_code ENTRIES ${entries} OUTPUTS timed.cuh)
add_executable(timings timings.cu)
target_link_libraries(timings PRIVATE halfway::halfway)
add_dependencies(timings timed_code)
