// Each language as a table of spellings. {0}, {1} and so on mark where text goes.
#pragma once

#include "../core/error.hpp"
#include "cuda_preamble.hpp"

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>

namespace halfway {

/// `glsl` is one text for 330 core, ES 3.00 and Vulkan 450, which under ES makes `highp` the default. `essl` is the
/// same with `highp` in each declaration and function, so it leaves your default alone. `cuda` is for nvcc and NVRTC.
enum class Language : unsigned char { glsl, msl, hlsl, wgsl, essl, cuda };

namespace detail {

/// How a language would lay a struct out, were it left alone.
enum class Alignment : unsigned char {
    of_vectors,    ///< std430: a 3- or 4-vector starts a row, and so does whatever holds one
    none,          ///< structured buffers
    by_attribute,  ///< `row_field` forces it
};

struct Spelling {
    std::string_view preamble{};
    bool preprocessor = true;

    std::string_view precision{};
    std::string_view scalar = "float";
    std::string_view vector = "float{0}";
    std::string_view matrix = "float3x3";
    std::string_view integer = "int";
    std::string_view image;
    std::string_view sampler{};  ///< empty if the image holds its own
    std::string_view literal_suffix{};

    std::string_view splat = "{0}({1})";
    std::string_view make_struct = "{0}({1})";
    std::string_view make_array = "{{2}}";  ///< type, size, items
    bool struct_is_expression = true;
    std::string_view select{};  ///< empty for `c ? t : f`
    std::string_view built_in_scope{};
    std::string_view rsqrt = "rsqrt";
    std::string_view sign = "sign({1})";
    std::string_view transform = "{0} * {1}";
    std::string_view after_swizzle{};
    std::string_view look_up;  ///< image, sampler, uv, level

    std::string_view typed_name = "{0} {1}";
    std::string_view local = "{0} {1} = {2};";
    std::string_view variable = "{0} {1} = {2};";
    std::string_view table;  ///< type, name, size, value
    bool pairs_scalar_entries = false;
    std::string_view function = "{0} {1}({2})";
    std::string_view start_of_body{};

    Alignment alignment = Alignment::of_vectors;
    std::string_view stored_vector{};  ///< if a 3-vector has another type in a buffer
    std::string_view stored_matrix = "float3x3";
    std::string_view read_stored_matrix = "{0}";
    std::string_view write_stored_matrix = "{0}";
    std::string_view field = "{0} {1};";
    std::string_view row_field = "{0} {1};";
    std::string_view array_field = "{0} {1}[{2}];";
    std::string_view end_struct = "};";

    std::string_view loop_template{};
    std::string_view light_array = "{0} {1}[{2}]";
    bool lights_have_capacity = true;
    std::string_view loop = "for (int {0} = {1}; {2}; {3}) {";
};

inline constexpr Spelling glsl_spelling{
    .preamble = "#ifdef GL_ES\nprecision highp float;\n#endif\n",
    .vector = "vec{0}",
    .matrix = "mat3",
    .image = "sampler2D",
    .make_array = "{0}[{1}]({2})",
    .rsqrt = "inversesqrt",
    .look_up = "textureLod({0}, {2}, {3})",
    .table = "const {0} {1}[{2}] = {3};",
    .stored_matrix = "mat3",
};

inline constexpr Spelling essl_spelling = [] {
    Spelling spelling = glsl_spelling;
    spelling.preamble = {};
    spelling.precision = "highp ";
    // NVIDIA gives the default precision to `float(i)`, and to a bare number in a table.
    spelling.start_of_body = "    precision highp float;\n";
    spelling.pairs_scalar_entries = true;
    spelling.loop = "for (highp int {0} = {1}; {2}; {3}) {";
    return spelling;
}();

inline constexpr Spelling msl_spelling{
    .preamble = "#include <metal_stdlib>\nusing namespace metal;\n",
    .image = "texture2d<float>",
    .sampler = "sampler",
    .literal_suffix = "f",
    .make_struct = "{0}{{1}}",
    .look_up = "{0}.sample({1}, {2}, metal::level({3}))",
    .table = "constant {0} {1}[{2}] = {3};",
    .function = "inline {0} {1}({2})",
    .alignment = Alignment::by_attribute,
    .stored_vector = "packed_float3",  // float3 takes 16 bytes
    .row_field = "alignas(16) {0} {1};",
    .loop_template = "template <typename LightPointer>\n",  // for every address space
    .light_array = "LightPointer {1}",
    .lights_have_capacity = false,
};

// A matrix's columns are the rows of its float3x3, as they are of the usual float3x3(tangent, bitangent, normal).
inline constexpr Spelling hlsl_spelling{
    .image = "Texture2D<float4>",
    .sampler = "SamplerState",
    .literal_suffix = "f",  // DXC computes with bare literals in double
    .splat = "(({0})({1}))",
    .make_struct = "{{1}}",
    .struct_is_expression = false,
    .sign = "(({0})sign({1}))",  // which gives integers
    .transform = "mul({1}, {0})",
    .look_up = "{0}.SampleLevel({1}, {2}, {3})",
    .table = "static const {0} {1}[{2}] = {3};",
    .alignment = Alignment::none,
    .stored_matrix = "row_major float3x4",
    .read_stored_matrix = "((float3x3){0})",
    .write_stored_matrix = "float3x4(float4({0}[0], 0.0f), float4({0}[1], 0.0f), float4({0}[2], 0.0f))",
};

inline constexpr Spelling wgsl_spelling{
    .preprocessor = false,
    .scalar = "f32",
    .vector = "vec{0}f",
    .matrix = "mat3x3f",
    .integer = "i32",
    .image = "texture_2d<f32>",
    .sampler = "sampler",
    .make_array = "array<{0}, {1}>({2})",
    .select = "select({2}, {1}, {0})",
    .rsqrt = "inverseSqrt",
    .look_up = "textureSampleLevel({0}, {1}, {2}, {3})",
    .typed_name = "{1}: {0}",
    .local = "let {1} = {2};",
    .variable = "var {1} = {2};",
    .table = "var<private> {1} = {3};",  // naga would copy a `const` array for each index into it
    .function = "fn {1}({2}) -> {0}",
    .alignment = Alignment::by_attribute,
    .stored_matrix = "mat3x3f",
    .field = "{1}: {0},",
    .row_field = "@align(16) {1}: {0},",
    .array_field = "{1}: array<{0}, {2}>,",
    .end_struct = "}",
    .light_array = "{1}: array<{0}, {2}>",
    .loop = "for (var {0} = {1}; {2}; {3}) {",
};

inline constexpr Spelling cuda_spelling{
    .preamble = cuda_preamble,
    .vector = "hw::vec{0}",
    .matrix = "hw::mat3",
    .image = "cudaTextureObject_t",
    .literal_suffix = "f",
    .make_struct = "{0}{{1}}",
    .built_in_scope = "hw::",
    .sign = "hw::sign({1})",
    .after_swizzle = "()",
    .look_up = "hw::look_up({0}, {2}, {3})",
    .table = "static __device__ const {0} {1}[{2}] = {3};",  // constant memory serves one index at a time
    .function = "__device__ inline {0} {1}({2})",
    .alignment = Alignment::by_attribute,
    .stored_matrix = "hw::mat3",
    .row_field = "alignas(16) {0} {1};",
    .light_array = "const {0}* {1}",
    .lights_have_capacity = false,
};

inline const Spelling& spelling_of(Language language) {
    switch (language) {
        case Language::glsl: return glsl_spelling;
        case Language::msl: return msl_spelling;
        case Language::hlsl: return hlsl_spelling;
        case Language::wgsl: return wgsl_spelling;
        case Language::essl: return essl_spelling;
        case Language::cuda: return cuda_spelling;
    }
    fail("there is no language number " + std::to_string(static_cast<int>(language)));
}

inline std::string fill(std::string_view pattern, std::initializer_list<std::string_view> parts) {
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        if (pattern[i] == '{' && i + 2 < pattern.size() && pattern[i + 1] != '{' && pattern[i + 2] == '}') {
            text += parts.begin()[pattern[i + 1] - '0'];
            i += 2;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

}  // namespace detail
}  // namespace halfway
