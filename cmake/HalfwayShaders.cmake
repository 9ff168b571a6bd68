# halfway_emit_shaders(<target>
#     OUTPUTS <file>...       each file's ending picks its language: .glsl, .essl, .metal, .hlsl, .wgsl or .cuh
#     ENTRIES <C++>...        whatever `emit` takes: terms, halfway::emitted<T> and so on
#     [HEADERS <file>...]     where your own entries are defined
#     [LINK <target>...]      what those headers need
#     [PREFIX <text>] [MAX_LIGHTS <n>] [LOAD_LIGHTS])
#
# Adds a target that writes the files again whenever a definition changes. Relative outputs go in the build folder.
function(halfway_emit_shaders target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "LOAD_LIGHTS" "PREFIX;MAX_LIGHTS" "OUTPUTS;ENTRIES;HEADERS;LINK")
    if(arg_UNPARSED_ARGUMENTS OR NOT arg_OUTPUTS OR NOT arg_ENTRIES)
        message(FATAL_ERROR "halfway_emit_shaders(${target}) needs OUTPUTS and ENTRIES, each after its keyword")
    endif()
    if(NOT arg_PREFIX MATCHES "^[A-Za-z0-9_]*$" AND DEFINED arg_PREFIX)
        message(FATAL_ERROR "halfway_emit_shaders(${target}): the PREFIX \"${arg_PREFIX}\" is no identifier")
    endif()

    set(settings "")
    if(DEFINED arg_PREFIX OR "PREFIX" IN_LIST arg_KEYWORDS_MISSING_VALUES)
        string(APPEND settings "    options.prefix = \"${arg_PREFIX}\";\n")
    endif()
    if(DEFINED arg_MAX_LIGHTS)
        math(EXPR max_lights "${arg_MAX_LIGHTS}")
        string(APPEND settings "    options.max_lights = ${max_lights};\n")
    endif()
    if(arg_LOAD_LIGHTS)
        string(APPEND settings "    options.load_lights = true;\n")
    endif()
    set(includes "")
    foreach(header IN LISTS arg_HEADERS)
        cmake_path(ABSOLUTE_PATH header)
        string(APPEND includes "#include \"${header}\"\n")
    endforeach()
    list(JOIN arg_ENTRIES ", " entries)

    set(source ${CMAKE_CURRENT_BINARY_DIR}/${target}_emitter.cpp)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/templates/emit_shaders.cpp.in ${source} @ONLY)
    add_executable(${target}_emitter EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${target}_emitter PRIVATE halfway::halfway ${arg_LINK})
    # It runs for a moment, and optimising it would take most of a minute.
    target_compile_options(${target}_emitter PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)

    set(files "")
    foreach(file IN LISTS arg_OUTPUTS)
        if(NOT file MATCHES "\\.(glsl|essl|metal|hlsl|wgsl|cuh)$")
            message(FATAL_ERROR "halfway_emit_shaders(${target}): ${file} must end in .glsl, .essl, .metal, .hlsl, .wgsl or .cuh")
        endif()
        set(ending ${CMAKE_MATCH_1})
        cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        cmake_path(GET file PARENT_PATH folder)
        set(linked ${file})
        if(IS_SYMLINK ${file} AND EXISTS ${file})  # it stays a link
            file(REAL_PATH ${file} linked)
        endif()
        add_custom_command(OUTPUT ${file}
            COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
            COMMAND ${target}_emitter ${ending} ${linked}.part
            COMMAND ${CMAKE_COMMAND} -E rename ${linked}.part ${linked}
            DEPENDS ${target}_emitter VERBATIM)
        list(APPEND files ${file})
    endforeach()
    add_custom_target(${target} ALL DEPENDS ${files})
endfunction()
