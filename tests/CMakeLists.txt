halfway_require(doctest doctest::doctest doctest/doctest v2.5.2)
option(HALFWAY_TEST_SHADERS "Run the emitted shaders in the tests; off for builds that vary only the C++" ON)
set(HALFWAY_TEST_PROGRAMS . CACHE STRING "A regular expression for the test programs to build and run")

if(CMAKE_CXX_FLAGS_RELEASE MATCHES -O3)
    add_compile_options($<$<CONFIG:Release>:-O2>)  # -O3 takes longer to compile than it saves
endif()

# What `./dev test` builds and runs. The rest take three times as long.
set(everyday_programs allocation batch core docs emit fixed_function frames gltf integrals languages lighting open_pbr
    open_pbr_shaders wide_lights)
add_custom_target(everyday)

add_subdirectory(runners)
# GCC gains little by it, and so is left to show that each file includes what it needs.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    set(precompiled_for ${CMAKE_CURRENT_SOURCE_DIR})
    target_precompile_headers(halfway_runners PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/support/precompiled.hpp)
endif()

add_library(halfway_test_main STATIC support/main.cpp)
target_link_libraries(halfway_test_main PUBLIC halfway_runners doctest::doctest)
target_compile_definitions(halfway_test_main PUBLIC
    HALFWAY_TEST_SHADERS=$<IF:$<BOOL:${HALFWAY_TEST_SHADERS}>,true,false>
    HALFWAY_TEST_EMULATED=$<BOOL:${CMAKE_CROSSCOMPILING}>
    HALFWAY_SHADERS="${PROJECT_SOURCE_DIR}/examples/shaders")

if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
    target_compile_definitions(halfway_test_main PUBLIC DOCTEST_CONFIG_NO_EXCEPTIONS_BUT_WITH_ALL_ASSERTS _WASI_EMULATED_SIGNAL)
else()
    find_package(Threads REQUIRED)
    target_link_libraries(halfway_test_main PUBLIC Threads::Threads)
endif()

# With -mlong-double-64, as on Apple silicon and Windows, the C library's functions of long double are those of double.
if(CMAKE_CXX_FLAGS MATCHES -mlong-double-64)
    foreach(function acos asin atan2 cos exp exp2 expm1 floor log log1p log2 pow round sin sincos sqrt tan)
        target_link_options(halfway_test_main PUBLIC LINKER:--wrap=${function}l)
        string(APPEND stubs "asm(\".globl __wrap_${function}l\\n__wrap_${function}l: jmp ${function}@PLT\");\n")
    endforeach()
    file(GENERATE OUTPUT short_long_double.cpp CONTENT "${stubs}")
    target_sources(halfway_test_main PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/short_long_double.cpp)
endif()

# Inputs, references and verdicts must not depend on the flags that are on trial.
if(NOT MSVC)
    set_source_files_properties(agreement/agreement_test.cpp agreement/conditioning.cpp agreement/inputs.cpp
        agreement/math_cases.cpp agreement/textbook.cpp agreement/trial.cpp support/main.cpp
        PROPERTIES COMPILE_OPTIONS -fno-fast-math SKIP_PRECOMPILE_HEADERS ON)
    # These mostly trace formulas, which takes longer to optimise than to run.
    set_source_files_properties(emit/languages_test.cpp emit/materials_test.cpp emit/open_pbr_test.cpp emit/text_test.cpp
        wide/shaders_test.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
endif()
# These make a kernel for each of many definitions. The second flag keeps the fused multiply-adds of -O2.
if(HALFWAY_TEST_SHADERS AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    set_source_files_properties(agreement/scattering_test.cpp agreement/user_subjects.cpp agreement/values_test.cpp
        check/wrong_shaders_test.cpp emit/constants_test.cpp emit/random_graph_test.cpp lighting/extremes_test.cpp
        lighting/known_faults_test.cpp PROPERTIES COMPILE_OPTIONS "-O1;-fexpensive-optimizations")
endif()

function(halfway_test_program name)
    add_executable(${name}_tests ${ARGN})
    target_link_libraries(${name}_tests PRIVATE halfway_test_main)
    if(CMAKE_CURRENT_SOURCE_DIR STREQUAL "${precompiled_for}")
        target_precompile_headers(${name}_tests REUSE_FROM halfway_runners)
    endif()
    if(NOT name MATCHES ${HALFWAY_TEST_PROGRAMS})
        set_target_properties(${name}_tests PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endfunction()

function(halfway_test name)
    halfway_test_program(${name} ${ARGN})
    if(NOT name MATCHES ${HALFWAY_TEST_PROGRAMS})
        return()
    endif()
    add_test(NAME ${name} COMMAND ${name}_tests)
    if(name IN_LIST everyday_programs)
        add_dependencies(everyday ${name}_tests)
        set_tests_properties(${name} PROPERTIES LABELS everyday)
    endif()
endfunction()

halfway_test_program(agreement agreement/agreement_test.cpp agreement/conditioning.cpp agreement/inputs.cpp
    agreement/library_materials.cpp agreement/library_terms.cpp agreement/textbook.cpp agreement/trial.cpp
    agreement/user_subjects.cpp)
if(gltf MATCHES ${HALFWAY_TEST_PROGRAMS})
    target_sources(agreement_tests PRIVATE agreement/gltf_material.cpp agreement/gltf_terms.cpp)
endif()
if(agreement MATCHES ${HALFWAY_TEST_PROGRAMS})
    add_test(NAME agreement.terms COMMAND agreement_tests --test-case=terms*)
    add_test(NAME agreement.materials COMMAND agreement_tests --test-case-exclude=terms*)
    set_tests_properties(agreement.materials PROPERTIES COST 2)  # the longest, so it starts first
endif()

halfway_test(math agreement/math_cases.cpp agreement/math_test.cpp emit/constants_test.cpp)
halfway_test(values agreement/scattering_test.cpp agreement/values_test.cpp)
halfway_test(core core/math_test.cpp core/vectors_test.cpp)
halfway_test(lighting lighting/extremes_test.cpp lighting/known_faults_test.cpp lighting/shade_test.cpp)
halfway_test(frames check/formats_test.cpp check/frame_test.cpp check/tolerance_test.cpp)
halfway_test(integrals lighting/physics_test.cpp lighting/scattering_test.cpp)
halfway_test(wide_batches wide/batch_test.cpp)

# The rest need exceptions, threads or infinities.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32 OR CMAKE_CXX_FLAGS MATCHES "-ffast-math|-ffinite-math-only")
    return()
endif()

halfway_test(batch batch/culling_test.cpp batch/fields_test.cpp batch/light_count_test.cpp batch/options_test.cpp
    batch/own_definitions_test.cpp batch/purity_test.cpp)
if(NOT CMAKE_CXX_FLAGS MATCHES -fsanitize=thread)  # which has an operator new of its own
    halfway_test(allocation batch/allocation_test.cpp)
endif()
halfway_test(emit emit/text_test.cpp)
halfway_test(gltf batch/gltf_test.cpp lighting/gltf_test.cpp)
halfway_test(open_pbr batch/open_pbr_test.cpp lighting/fits_test.cpp lighting/open_pbr_test.cpp)
halfway_test(wide_lights wide/area_test.cpp wide/environment_test.cpp wide/errors_test.cpp)

# A locale with a decimal comma, built here so that the machine need not have one.
find_program(HALFWAY_LOCALEDEF localedef)
if(TEST emit AND HALFWAY_LOCALEDEF AND EXISTS /usr/share/i18n/locales/de_DE)
    add_test(NAME german_locale COMMAND ${HALFWAY_LOCALEDEF} -i de_DE -f UTF-8 ${CMAKE_CURRENT_BINARY_DIR}/de_DE.UTF-8)
    set_tests_properties(german_locale PROPERTIES FIXTURES_SETUP german)
    set_tests_properties(emit PROPERTIES FIXTURES_REQUIRED german ENVIRONMENT LOCPATH=${CMAKE_CURRENT_BINARY_DIR})
endif()

if(HALFWAY_BUILD_EXAMPLES)
    add_subdirectory(examples)
endif()

if(HALFWAY_TEST_SHADERS)
    halfway_test(languages emit/languages_test.cpp emit/materials_test.cpp emit/random_graph_test.cpp)
    if(TEST languages)
        set_tests_properties(languages PROPERTIES COST 1)
    endif()
    halfway_test(open_pbr_shaders emit/open_pbr_test.cpp)
    halfway_test(wide_shaders wide/shaders_test.cpp)
    if(TEST wide_shaders)
        set_tests_properties(wide_shaders PROPERTIES COST 2)
    endif()
    add_subdirectory(docs)
    add_subdirectory(peers)
    if(TARGET halfway_gl)
        halfway_test(fixed_function lighting/fixed_function_test.cpp)
        halfway_test(wrong_shaders check/wrong_shaders_test.cpp)
        target_compile_definitions(wrong_shaders_tests PRIVATE HALFWAY_BY_HAND="${CMAKE_CURRENT_SOURCE_DIR}/check/by_hand.frag")
    endif()

    # Only Apple's own compiler can say that the MSL is valid.
    find_program(HALFWAY_XCRUN xcrun)
    if(HALFWAY_XCRUN)
        add_test(NAME apple_metal COMMAND ${HALFWAY_XCRUN} metal -c ${PROJECT_SOURCE_DIR}/examples/shaders/mesh.metal -o mesh.air)
    else()
        add_test(NAME apple_metal COMMAND ${CMAKE_COMMAND} -E echo "skipped: Apple's Metal compiler is not installed")
        set_tests_properties(apple_metal PROPERTIES SKIP_REGULAR_EXPRESSION "skipped")
    endif()
endif()

function(halfway_test_mistake mistake message names)
    add_test(NAME compile_error.${mistake} COMMAND ${CMAKE_COMMAND} -DCOMPILER=${CMAKE_CXX_COMPILER} -DMISTAKE=${mistake}
        -DMESSAGE=${message} -DNAMES=${names} -P ${CMAKE_CURRENT_SOURCE_DIR}/compile_errors/expect_error.cmake)
endfunction()

if(HALFWAY_TEST_SHADERS AND NOT MSVC)
    add_library(no_mistakes OBJECT compile_errors/mistakes.cpp)
    target_link_libraries(no_mistakes PRIVATE halfway_development)
    halfway_test_mistake(BRANCH "write math::select" sign_of)
    halfway_test_mistake(NO_VEC3 "is no Vec3.*specialise halfway::VectorTraits" Rgba)
    foreach(place PARAMETER PARAMETER_EMITTED MEMBER MEMBER_EMITTED MEMBER_PACKED RESULT RESULT_EMITTED)
        halfway_test_mistake(TYPE_OF_${place} "must be V, scalar_t<V>, vec2_t<V>" "Rgba|Counted")
    endforeach()
    halfway_test_mistake(CONDITION_PACKED "a condition has no layout" Switched)
    halfway_test_mistake(NAME_COUNT "one name for each parameter" my_rim)
    halfway_test_mistake(NAME_COUNT_EMITTED "one name for each parameter" my_rim)
    halfway_test_mistake(FIELD_ORDER "in the order of their declarations" "Name<9>{.metallic.}")
    halfway_test_mistake(FIELD_ORDER_PACKED "in the order of their declarations" "Name<9>{.metallic.}")
endif()
