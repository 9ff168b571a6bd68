halfway_require(doctest doctest::doctest doctest/doctest v2.5.2)
option(HALFWAY_TEST_SHADERS "Run the emitted shaders in the tests; off for builds that vary only the C++" ON)
set(HALFWAY_TEST_SUITES .* CACHE STRING "A regular expression for the whole names of the suites to build and run")

if(CMAKE_CXX_FLAGS_RELEASE MATCHES -O3)
    add_compile_options($<$<CONFIG:Release>:-O2>)  # -O3 takes longer to compile than it saves
endif()

include(Suites.cmake)
add_subdirectory(runners)

add_library(halfway_test_main STATIC support/main.cpp)
target_link_libraries(halfway_test_main PUBLIC halfway_runners doctest::doctest)
target_compile_definitions(halfway_test_main PUBLIC
    HALFWAY_TEST_SHADERS=$<IF:$<BOOL:${HALFWAY_TEST_SHADERS}>,true,false>
    HALFWAY_TEST_EMULATED=$<BOOL:${CMAKE_CROSSCOMPILING}>
    HALFWAY_BY_HAND="${CMAKE_CURRENT_SOURCE_DIR}/check/by_hand.frag"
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
        PROPERTIES COMPILE_OPTIONS -fno-fast-math)
endif()

halfway_suite(agreement IN agreement agreement/agreement_test.cpp agreement/conditioning.cpp agreement/inputs.cpp
    agreement/library_materials.cpp agreement/library_terms.cpp agreement/textbook.cpp agreement/trial.cpp
    agreement/user_subjects.cpp COST 2)
if(TEST agreement)
    halfway_suite(gltf_agreement IN agreement agreement/gltf_material.cpp agreement/gltf_terms.cpp COST 1)
endif()
halfway_suite(faults IN agreement lighting/extremes_test.cpp lighting/known_faults_test.cpp)

halfway_suite(math IN values agreement/math_cases.cpp agreement/math_test.cpp emit/constants_test.cpp)
halfway_suite(values IN values agreement/scattering_test.cpp agreement/values_test.cpp)

halfway_suite(core IN cpu core/math_test.cpp core/vectors_test.cpp lighting/shade_test.cpp EVERYDAY)
halfway_suite(frames IN cpu check/formats_test.cpp check/frame_test.cpp check/tolerance_test.cpp EVERYDAY)
halfway_suite(integrals IN cpu lighting/physics_test.cpp lighting/scattering_test.cpp EVERYDAY)
halfway_suite(wide_batches IN cpu wide/batch_test.cpp EVERYDAY)

# The rest need exceptions, threads or infinities.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32 OR CMAKE_CXX_FLAGS MATCHES "-ffast-math|-ffinite-math-only")
    return()
endif()

halfway_suite(batch IN cpu batch/culling_test.cpp batch/fields_test.cpp batch/light_count_test.cpp batch/purity_test.cpp
    batch/own_definitions_test.cpp EVERYDAY)
halfway_suite(options IN cpu batch/options_test.cpp EVERYDAY)
halfway_suite(gltf IN cpu batch/gltf_test.cpp lighting/gltf_test.cpp EVERYDAY)
halfway_suite(open_pbr IN cpu batch/open_pbr_test.cpp lighting/fits_test.cpp lighting/open_pbr_test.cpp EVERYDAY)
halfway_suite(wide_lights IN cpu wide/area_test.cpp wide/errors_test.cpp EVERYDAY)
halfway_suite(environments IN cpu wide/environment_test.cpp EVERYDAY)
if(NOT CMAKE_CXX_FLAGS MATCHES -fsanitize=thread)  # which has an operator new of its own
    halfway_suite(allocation IN allocation batch/allocation_test.cpp EVERYDAY)
endif()
halfway_suite(emit IN emit emit/text_test.cpp EVERYDAY)
if(TEST emit AND NOT MSVC)
    target_compile_options(emit_tests PRIVATE -O0)  # tracing a formula takes longer to optimise than to run
endif()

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
    halfway_suite(languages IN emit emit/languages_test.cpp emit/materials_test.cpp emit/open_pbr_test.cpp EVERYDAY COST 1)
    halfway_suite(wide_shaders IN emit wide/shaders_test.cpp COST 1)
    halfway_suite(random_graphs IN values emit/random_graph_test.cpp)
    foreach(folder docs peers)
        if(folder MATCHES "^(${HALFWAY_TEST_SUITES})$")
            add_subdirectory(${folder})
        endif()
    endforeach()
    if(TARGET halfway_gl)
        halfway_suite(fixed_function IN cpu lighting/fixed_function_test.cpp EVERYDAY)
        halfway_suite(wrong_shaders IN values check/wrong_shaders_test.cpp)
    endif()

    # It makes a kernel for each of many definitions. The second flag keeps the fused multiply-adds of -O2.
    if(TARGET values_tests)
        target_compile_options(values_tests PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-O1;-fexpensive-optimizations>")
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
