add_executable(tables EXCLUDE_FROM_ALL tables.cpp)
target_link_libraries(tables PRIVATE halfway_development)

if(HALFWAY_BUILD_EXAMPLES)
    add_executable(skies EXCLUDE_FROM_ALL skies.cpp)
    target_link_libraries(skies PRIVATE halfway_skies)
endif()
