# How the files of tests become programs, and entries for ctest.

add_custom_target(everyday)

# halfway_suite(NAME IN PROGRAM FILE... [EVERYDAY] [COST N])
# Adds the files to the program PROGRAM_tests, and runs their cases as the test NAME, if HALFWAY_TEST_SUITES chooses it.
# `./dev test` builds and runs the EVERYDAY ones. The costliest start first.
function(halfway_suite name)
    cmake_parse_arguments(PARSE_ARGV 1 suite EVERYDAY "IN;COST" "")
    if(NOT name MATCHES "^(${HALFWAY_TEST_SUITES})$")
        return()
    endif()
    set(program ${suite_IN}_tests)
    if(NOT TARGET ${program})
        add_executable(${program})
        target_link_libraries(${program} PRIVATE halfway_test_main)
        halfway_compile_as_one(${program})
    endif()
    target_sources(${program} PRIVATE ${suite_UNPARSED_ARGUMENTS})

    list(JOIN suite_UNPARSED_ARGUMENTS ",*/" files)
    add_test(NAME ${name} COMMAND ${program} --source-file=*/${files})
    set_tests_properties(${name} PROPERTIES COST "${suite_COST}" FAIL_REGULAR_EXPRESSION "test cases: +0 ")
    if(suite_EVERYDAY)
        add_dependencies(everyday ${program})
        set_tests_properties(${name} PROPERTIES LABELS everyday)
    endif()
endfunction()
