#include "kernel.hpp"

using halfway::Language;

std::string scalar_type(Language language) { return language == Language::wgsl ? "f32" : "float"; }

std::string vector_type(Language language) {
    if (language == Language::glsl || language == Language::essl) return "vec3";
    if (language == Language::cuda) return "hw::vec3";
    return language == Language::wgsl ? "vec3f" : "float3";
}

std::string integer_type(Language language) { return language == Language::wgsl ? "i32" : "int"; }

std::string picture_argument(Language language) {
    return vector_type(language).ends_with("vec3") ? "picture" : "picture, picture_sampler";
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
