# The library halfway_peers, which runs other renderers' shaders for the tests and the benchmarks. Building it fetches them.
include_guard(GLOBAL)

set(folder ${PROJECT_BINARY_DIR}/peers)
add_library(halfway_peers STATIC EXCLUDE_FROM_ALL ${CMAKE_CURRENT_LIST_DIR}/peers.cpp)
target_link_libraries(halfway_peers PUBLIC halfway_gl)
target_compile_definitions(halfway_peers PRIVATE HALFWAY_PEERS="${folder}")

find_program(HALFWAY_PEERS_NODE node)
if(HALFWAY_PEERS_NODE)
    add_custom_command(OUTPUT ${folder}/khronos.glsl VERBATIM
        COMMAND ${HALFWAY_PEERS_NODE} ${CMAKE_CURRENT_LIST_DIR}/extract.mts ${folder}
        DEPENDS ${CMAKE_CURRENT_LIST_DIR}/extract.mts ${CMAKE_CURRENT_LIST_DIR}/package-lock.json)
    add_custom_target(halfway_peer_shaders DEPENDS ${folder}/khronos.glsl)
    add_dependencies(halfway_peers halfway_peer_shaders)
endif()
