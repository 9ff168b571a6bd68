// The runners that this machine and this run have.
#include "routes.hpp"

#include <cstdlib>
#include <fstream>

using halfway::Language;

namespace {

/// The build leaves a tool's path empty if it did not find it.
std::string needs(const std::string& path, const std::string& what) {
    return path.empty() ? what + " is not installed" : "";
}

std::string missing_for_hlsl() {
    for (const std::string& lack : {missing_glslang(), needs(HALFWAY_SPIRV_CROSS, "spirv-cross")}) {
        if (!lack.empty()) return lack;
    }
    return missing_gl();
}

std::string missing_for_dawn() {
    const std::string lack = needs(HALFWAY_NODE, "Node.js with the webgpu package (see ./dev)");
    return lack.empty() ? missing_gl() : lack;
}

std::string lacks_nothing() { return ""; }

std::string missing_clang() { return needs(HALFWAY_CLANG, "Clang"); }

template <bool IsFast>
std::vector<float> run_cuda(const Kernel& kernel, std::span<const float> inputs) {
    return run_on_card(kernel, inputs, IsFast);
}

/// Set by tests/compilers/run.
const char* kept_shaders() { return std::getenv("HALFWAY_KEPT_SHADERS"); }

}  // namespace

std::string missing_glslang() { return needs(HALFWAY_GLSLANG, "glslangValidator"); }

bool compilers_are_judging() { return kept_shaders() != nullptr; }

std::vector<Runner> runners() {
    std::vector<Runner> all{
        {"GLSL 330", Language::glsl, missing_gl, run_glsl_330},
        {"GLSL ES", Language::essl, missing_gl, run_glsl_es},
        {"GLSL 450", Language::glsl, missing_gl, run_glsl_450},
        {"HLSL", Language::hlsl, missing_for_hlsl, run_hlsl},
        {"WGSL, Dawn", Language::wgsl, missing_for_dawn, run_on_dawn},
        {"MSL as C++", Language::msl, missing_clang, run_msl_as_cpp},
        {"CUDA as C++", Language::cuda, missing_clang, run_cuda_as_cpp},
#ifdef __APPLE__
        {"Metal", Language::msl, lacks_nothing, run_metal},
#endif
    };
    if (has_nvidia_card()) {
        all.push_back({"CUDA on a card", Language::cuda, lacks_nothing, run_cuda<false>});
        all.push_back({"CUDA on a card, fast maths", Language::cuda, lacks_nothing, run_cuda<true>});
    }
    if (compilers_are_judging()) all.push_back({"WGSL, naga", Language::wgsl, lacks_nothing, run_on_naga});
    if (const char* const chosen = std::getenv("HALFWAY_ONLY"))
        std::erase_if(all, [&](const Runner& runner) { return !runner.name.starts_with(chosen); });
    return all;
}

void keep_for_compilers(const std::string& ending, const std::string& source, const std::string& vertex_shader) {
    if (!compilers_are_judging()) return;
    const std::string stem = std::string(kept_shaders()) + '/' + std::to_string(std::hash<std::string>()(source));
    std::ofstream(stem + ending, std::ios::binary) << source;
    if (!vertex_shader.empty()) std::ofstream(stem + ".vert", std::ios::binary) << vertex_shader;
}

void compile_for_vulkan(const std::string& glsl) {
    const Scratch scratch;
    scratch.run({HALFWAY_GLSLANG, "-V", scratch.write("shader.frag", "#version 450\n" + glsl + "void main() {}\n"),
                 "-o", scratch.path("shader.spv")});
}
