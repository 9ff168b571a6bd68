# halfway against the shaders of three.js and of Khronos's sample renderer.
if(TARGET halfway_gl)
    include(${CMAKE_CURRENT_LIST_DIR}/Peers.cmake)
    halfway_suite(peers IN peers khronos_test.cpp three_rectangles_test.cpp three_test.cpp)
    target_link_libraries(peers_tests PRIVATE halfway_peers)
else()
    add_test(NAME peers COMMAND ${CMAKE_COMMAND} -E echo "skipped: other renderers' shaders need libepoxy with EGL")
    set_tests_properties(peers PROPERTIES WILL_FAIL "$ENV{CI}")
endif()
