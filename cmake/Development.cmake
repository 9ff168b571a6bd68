# Settings and dependencies for halfway's own tests, benchmarks and examples. None of it reaches a consumer.

include(CheckCXXCompilerFlag)
include(FetchContent)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "halfway needs GCC 16, but ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}")
endif()
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23 CACHE STRING "The C++ standard")
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(HALFWAY_NATIVE "Build halfway's own programs for this machine's widest lanes" ON)
option(HALFWAY_WERROR "Treat warnings in halfway's own programs as errors" OFF)
option(HALFWAY_UNITY "Compile the files of each large test program or example as one" ON)

# A target's files make mostly the same kernels, so together they take half the time. One with flags of its own stays apart.
function(halfway_compile_as_one target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${HALFWAY_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

add_library(halfway_development INTERFACE)
target_link_libraries(halfway_development INTERFACE halfway::batch glm::glm)
if(MSVC)
    target_compile_options(halfway_development INTERFACE /W3 /bigobj /Zc:preprocessor)
else()
    target_compile_options(halfway_development INTERFACE
        -Wall -Wextra -Wpedantic -Wconversion -Wshadow $<$<BOOL:${HALFWAY_WERROR}>:-Werror>)
    # Debian's doctest uses __COUNTER__ and <ciso646>.
    target_compile_options(halfway_development INTERFACE "$<$<CXX_COMPILER_ID:Clang>:-Wno-c2y-extensions;-Wno-cpp>")
endif()
check_cxx_compiler_flag(-march=native HALFWAY_HAS_NATIVE)
if(HALFWAY_NATIVE AND HALFWAY_HAS_NATIVE)
    target_compile_options(halfway_development INTERFACE -march=native)
endif()

# Provides `target` from an installed package, or else from a pinned release, configured with the NAME=VALUE settings.
macro(halfway_require package target repository tag)
    if(NOT TARGET ${target})
        find_package(${package} QUIET)
    endif()
    if(NOT TARGET ${target})
        message(STATUS "halfway: ${package} is not installed; fetching ${tag}")
        foreach(setting ${ARGN})
            string(REPLACE "=" ";" setting ${setting})
            set(${setting} CACHE BOOL "")
        endforeach()
        FetchContent_Declare(${package} GIT_REPOSITORY https://github.com/${repository} GIT_TAG ${tag})
        FetchContent_MakeAvailable(${package})
    endif()
endmacro()

if(NOT HALFWAY_XSIMD_INCLUDE_DIR)
    halfway_require(xsimd xsimd xtensor-stack/xsimd 14.2.0)
endif()
halfway_require(glm glm::glm g-truc/glm 1.0.3 GLM_BUILD_LIBRARY=OFF)
