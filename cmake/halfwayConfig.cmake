if(NOT TARGET halfway::halfway)
    include(${CMAKE_CURRENT_LIST_DIR}/halfwayTargets.cmake)
    include(${CMAKE_CURRENT_LIST_DIR}/HalfwayXsimd.cmake)
    target_include_directories(halfway::batch SYSTEM INTERFACE ${halfway_xsimd_includes})
endif()

include(${CMAKE_CURRENT_LIST_DIR}/HalfwayDispatch.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/HalfwayShaders.cmake)
