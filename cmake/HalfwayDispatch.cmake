# halfway_add_dispatch(<target>
#     [MATERIALS <template>...]  such as halfway::BlinnPhong, or your own, for shade_batch and shade_components_batch
#     [WIDE_LIGHTS]              also take a WideScene
#     [SCATTERING]               scattering_batch of those materials
#     [CHECK_FRAME]              check_frame of them, with no tone mapper
#     [TONE_MAPPERS <term>...]   check_frame of them, with these
#     [TERMS <term>...]          for evaluate_batch
#     [HEADERS <file>...]        where your own are defined
#     [LINK <target>...])        what those headers need
#
# Adds the library behind <halfway/dispatch.hpp>; a program links one. On x86-64 with GCC or Clang the kernels are the
# shared libraries <target>_sse2, _avx2 and _avx512. Each exports one function, so the linker can never hand an inline
# function built for wide lanes to a narrower path.
function(halfway_add_dispatch target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WIDE_LIGHTS;SCATTERING;CHECK_FRAME" "" "MATERIALS;TONE_MAPPERS;TERMS;HEADERS;LINK")
    if(arg_UNPARSED_ARGUMENTS OR NOT (arg_MATERIALS OR arg_TERMS))
        message(FATAL_ERROR "halfway_add_dispatch(${target}) needs MATERIALS or TERMS, after the keyword")
    endif()

    set(includes "")
    set(scenes halfway::Scene)
    if(arg_WIDE_LIGHTS)
        set(includes "#include <halfway/environment.hpp>\n")
        list(APPEND scenes halfway::WideScene)
    endif()
    foreach(header IN LISTS arg_HEADERS)
        cmake_path(ABSOLUTE_PATH header)
        string(APPEND includes "#include \"${header}\"\n")
    endforeach()

    list(TRANSFORM arg_TONE_MAPPERS REPLACE ".+" "std::remove_const_t<decltype(\\0)>" OUTPUT_VARIABLE tones)
    if(arg_CHECK_FRAME)
        list(APPEND tones halfway::detail::NoToneMapping)
    endif()
    set(terms ${arg_TERMS})
    set(calls "")
    foreach(material IN LISTS arg_MATERIALS)
        foreach(scene IN LISTS scenes)
            foreach(out "halfway::Components<halfway::Output3>" "halfway::Output3")
                set(request "halfway::detail::DispatchedRequest<${material}, ${out}, ${scene}>::Type")
                list(APPEND calls ${request})
            endforeach()
            foreach(tone IN LISTS tones)
                list(APPEND calls "halfway::detail::FrameRequest<${request}, ${tone}>")
            endforeach()
        endforeach()
        if(arg_SCATTERING)
            foreach(function eval density sample step)
                list(APPEND terms "halfway::detail::scattering_${function}<${material}>")
            endforeach()
        endif()
    endforeach()
    foreach(term IN LISTS terms)
        list(APPEND calls "halfway::detail::Evaluation<std::remove_const_t<decltype(${term})>>")
    endforeach()

    set(slot 0)
    set(cases "")
    set(definitions "")
    foreach(call IN LISTS calls)
        string(APPEND cases "    if (slot == ${slot}) run(*static_cast<const ${call}*>(request));\n")
        string(APPEND definitions
            "template <>\nvoid halfway::detail::run_dispatched(const ${call}& request) { path().run(${slot}, &request); }\n")
        math(EXPR slot "${slot} + 1")
    endforeach()

    set(paths baseline)
    set(kind STATIC)
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$" AND NOT MSVC AND NOT CMAKE_OSX_ARCHITECTURES MATCHES arm)
        set(paths avx512 avx2 sse2)
        set(kind SHARED)
    endif()
    set(avx512_features avx512f avx512cd avx512dq avx512bw avx512vl fma)
    set(avx2_features avx2 fma)

    set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target}_sources)
    set(templates ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/templates)
    set(declarations "")
    set(choices "")
    foreach(path IN LISTS paths)
        string(MAKE_C_IDENTIFIER "halfway_${target}_${path}" entry)
        configure_file(${templates}/dispatch_kernels.cpp.in ${folder}/${path}.cpp @ONLY)
        add_library(${target}_${path} ${kind} ${folder}/${path}.cpp)
        target_link_libraries(${target}_${path} PRIVATE halfway::batch ${arg_LINK})

        set(condition true)
        foreach(feature IN LISTS ${path}_features)
            target_compile_options(${target}_${path} PRIVATE -m${feature})
            string(APPEND condition " && __builtin_cpu_supports(\"${feature}\")")
        endforeach()
        string(APPEND declarations "extern \"C\" void ${entry}(int, const void*);\n")
        string(APPEND choices "    if (${condition}) return {\"${path}\", ${entry}};\n")

        # Hidden visibility is not enough: the standard library marks its templates visible.
        if(kind STREQUAL SHARED AND APPLE)
            target_link_options(${target}_${path} PRIVATE LINKER:-exported_symbol,_${entry})
        elseif(kind STREQUAL SHARED AND NOT WIN32)
            file(CONFIGURE OUTPUT ${folder}/${path}.map CONTENT "{ global: ${entry}; local: *; };\n")
            target_link_options(${target}_${path} PRIVATE "LINKER:--version-script=${folder}/${path}.map")
        endif()
    endforeach()

    configure_file(${templates}/dispatch.cpp.in ${folder}/dispatch.cpp @ONLY)
    add_library(${target} STATIC ${folder}/dispatch.cpp)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    list(TRANSFORM paths PREPEND ${target}_)
    target_link_libraries(${target} PUBLIC halfway::halfway PRIVATE ${paths} ${arg_LINK})
endfunction()
