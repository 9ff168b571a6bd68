# Install rules, the CMake package, the pkg-config file and CPack. The installed tree can be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_DATADIR}/cmake/halfway)
set_target_properties(halfway_batch PROPERTIES EXPORT_NAME batch)
install(TARGETS halfway halfway_batch EXPORT halfway INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT halfway NAMESPACE halfway:: FILE halfwayTargets.cmake DESTINATION ${package_folder})
install(DIRECTORY include/halfway TYPE INCLUDE)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/halfway)

write_basic_package_version_file(halfwayConfigVersion.cmake COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES cmake/halfwayConfig.cmake ${PROJECT_BINARY_DIR}/halfwayConfigVersion.cmake
    cmake/HalfwayDispatch.cmake cmake/HalfwayShaders.cmake cmake/HalfwayXsimd.cmake DESTINATION ${package_folder})
install(DIRECTORY cmake/templates DESTINATION ${package_folder})

file(RELATIVE_PATH include_from_pc ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/halfway.pc.in halfway.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/halfway.pc DESTINATION ${CMAKE_INSTALL_DATADIR}/pkgconfig)

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ ZIP)
    set(CPACK_PACKAGE_FILE_NAME halfway-${PROJECT_VERSION})
    include(CPack)
endif()
