halfway_require(benchmark benchmark::benchmark google/benchmark v1.9.5 BENCHMARK_ENABLE_TESTING=OFF BENCHMARK_ENABLE_INSTALL=OFF)

halfway_add_dispatch(bench_kernels MATERIALS halfway::BlinnPhong)

add_executable(bench batches.cpp classic.cpp emission.cpp frames.cpp gltf.cpp materials.cpp open_pbr.cpp pairs.cpp report.cpp scattering.cpp
    wide_lights.cpp workload.cpp baselines/glm.cpp baselines/glm_area.cpp baselines/glm_gltf.cpp baselines/xsimd.cpp gltf_scalar.cpp scalar.cpp)
target_link_libraries(bench PRIVATE halfway_development benchmark::benchmark bench_kernels)
if(NOT MSVC)
    # Scalar code is compared as most renderers build it.
    set_source_files_properties(scalar.cpp gltf_scalar.cpp open_pbr.cpp pairs.cpp scattering.cpp
        baselines/glm.cpp baselines/glm_area.cpp baselines/glm_gltf.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O2>)
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES Clang AND NOT MSVC)
    set_source_files_properties(baselines/xsimd.cpp baselines/highway.cpp PROPERTIES COMPILE_OPTIONS -ffp-contract=fast)
endif()

if(TARGET halfway_gl)
    include(${CMAKE_CURRENT_LIST_DIR}/../tests/peers/Peers.cmake)
    target_sources(bench PRIVATE gltf_shaders.cpp pair_shaders.cpp shaders.cpp)
    set_source_files_properties(pair_shaders.cpp PROPERTIES COMPILE_OPTIONS -O0)  # it only emits and draws
    target_link_libraries(bench PRIVATE halfway_gl halfway_peers)
endif()

find_package(OpenMP QUIET COMPONENTS CXX)
if(OpenMP_CXX_FOUND)
    target_link_libraries(bench PRIVATE OpenMP::OpenMP_CXX)
endif()

find_path(HALFWAY_HIGHWAY_INCLUDE_DIR hwy/contrib/math/fast_math-inl.h HINTS ${PROJECT_SOURCE_DIR}/build-rivals/include)
if(HALFWAY_HIGHWAY_INCLUDE_DIR)
    target_sources(bench PRIVATE baselines/highway.cpp)
    target_include_directories(bench SYSTEM PRIVATE ${HALFWAY_HIGHWAY_INCLUDE_DIR})
    target_compile_definitions(bench PRIVATE HALFWAY_HAS_HIGHWAY)
else()
    message(STATUS "halfway: Highway 1.4 is not installed; leaving out its baseline")
endif()

find_program(HALFWAY_ISPC ispc HINTS ${PROJECT_SOURCE_DIR}/build-rivals/bin)
if(HALFWAY_ISPC)
    # Old versions of ISPC do not recognise new processors, so the compiler's own idea of this one picks the target.
    include(CheckCXXSymbolExists)
    set(CMAKE_REQUIRED_FLAGS -march=native)
    check_cxx_symbol_exists(__AVX512DQ__ "" HALFWAY_HAS_AVX512)
    add_custom_command(OUTPUT ispc.o DEPENDS baselines/classic.ispc VERBATIM
        COMMAND ${HALFWAY_ISPC} -O3 --pic --woff --opt=fast-math --target=$<IF:$<BOOL:${HALFWAY_HAS_AVX512}>,avx512skx-i32x16,host>
            ${CMAKE_CURRENT_SOURCE_DIR}/baselines/classic.ispc -o ispc.o)
    target_sources(bench PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/ispc.o)
    target_compile_definitions(bench PRIVATE HALFWAY_HAS_ISPC)
else()
    message(STATUS "halfway: ISPC is not installed; leaving out its baseline")
endif()
