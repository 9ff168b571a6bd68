#include "routes.hpp"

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

std::string missing_for_wgsl() {
    const std::string lack = needs(HALFWAY_NODE, "Node.js with the webgpu package (see ./dev)");
    return lack.empty() ? missing_gl() : lack;
}

}  // namespace

std::string missing_glslang() { return needs(HALFWAY_GLSLANG, "glslangValidator"); }

const std::vector<Runner>& runners() {
    static const std::vector<Runner> all{
        {"GLSL 330", Language::glsl, missing_gl, run_glsl_330},
        {"GLSL ES", Language::glsl, missing_gl, run_glsl_es},
        {"GLSL 450", Language::glsl, missing_gl, run_glsl_450},
        {"HLSL", Language::hlsl, missing_for_hlsl, run_hlsl},
        {"WGSL", Language::wgsl, missing_for_wgsl, run_wgsl},
        {"MSL as C++", Language::msl, [] { return needs(HALFWAY_CLANG, "Clang"); }, run_msl_as_cpp},
#ifdef __APPLE__
        {"Metal", Language::msl, missing_metal, run_metal},
#endif
    };
    return all;
}

void compile_for_vulkan(const std::string& glsl) {
    const Scratch scratch;
    scratch.run({HALFWAY_GLSLANG, "-V", scratch.write("shader.frag", "#version 450\n" + glsl + "void main() {}\n"),
                 "-o", scratch.path("shader.spv")});
}

std::string scalar_type(Language language) { return language == Language::wgsl ? "f32" : "float"; }

std::string vector_type(Language language) {
    if (language == Language::glsl) return "vec3";
    return language == Language::wgsl ? "vec3f" : "float3";
}

std::string declare(Language language, const std::string& type, const std::string& name, std::size_t count) {
    const std::string size = std::to_string(count);
    if (language == Language::wgsl)
        return "var " + name + ": " + (count == 0 ? type : "array<" + type + ", " + size + ">") + ";\n";
    return type + ' ' + name + (count == 0 ? "" : '[' + size + ']') + ";\n";
}

std::string read_arguments(const std::vector<std::string>& paths) {
    std::string text;
    for (std::size_t i = 0; i < paths.size(); ++i) text += paths[i] + " = arg(" + std::to_string(i) + ");\n";
    return text;
}

std::string write_results(const std::vector<std::string>& paths) {
    std::string text;
    for (std::size_t i = 0; i < paths.size(); ++i) text += "r[" + std::to_string(i) + "] = " + paths[i] + ";\n";
    return text;
}
