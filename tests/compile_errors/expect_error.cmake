# Compiles mistakes.cpp with -D${MISTAKE}. It must fail with one error, and the output must match ${MESSAGE} and ${NAMES}.
execute_process(
    COMMAND ${COMPILER} -std=c++23 -fsyntax-only -I${CMAKE_CURRENT_LIST_DIR}/../../include -D${MISTAKE}
        ${CMAKE_CURRENT_LIST_DIR}/mistakes.cpp
    RESULT_VARIABLE failed ERROR_VARIABLE output)
string(REGEX MATCHALL "error: " errors "${output}")
list(LENGTH errors count)
if(NOT failed OR NOT count EQUAL 1 OR NOT output MATCHES "error: [^\n]*${MESSAGE}" OR NOT output MATCHES "${NAMES}")
    message(FATAL_ERROR "expected one error with \"${MESSAGE}\" that names ${NAMES}, but got ${count}:\n${output}")
endif()
