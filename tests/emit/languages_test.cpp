// Emitted text as the languages' own compilers take it: awkward names, several snippets, buffers and the checked-in
// files.
#include "../../examples/toon.hpp"
#include "../runners/routes.hpp"
#include "../support/everywhere.hpp"

#include <halfway/gltf.hpp>

#include <glm/glm.hpp>

#include <numeric>

namespace emit_languages_test {
namespace {

using namespace halfway;

std::string shader_file(const std::string& name) { return file_text(HALFWAY_SHADERS "/" + name); }

template <class V>
struct Reserved {
    V input;
    scalar_t<V> padding, float3x3;
    using fields = Fields<"sampler2D", "input", "padding", "float3x3">;
};

constexpr auto less_than = term<"lessThan", "float1x1", "devicecoherent">([]<Scalar S>(S a, S b) { return a * b; });
constexpr auto named_surface = term<"surface", "x">([]<Scalar S>(S x) { return less_than(x, x); });

template <class V>
struct Clashing {
    V color;
    using fields = Fields<"Frame", "color">;

    [[nodiscard]] constexpr Components<V> colors() const { return {.diffuse = color}; }
    [[nodiscard]] constexpr auto lobes(V n, V l, V /*v*/) const { return Lobes{named_surface(lambert(n, l)), 0}; }
};

template <class V>
struct RayDesc {
    scalar_t<V> center, dx;
    using fields = Fields<"RayDesc", "center", "dx">;
};

template <class V>
struct OnlyScalars {
    scalar_t<V> a, b;
    using fields = Fields<"OnlyScalars", "a", "b">;
};

/// Each place where some language's own layout would differ.
template <class V>
struct Awkward {
    scalar_t<V> first;
    V after_scalar;
    scalar_t<V> after_vector, spills;
    OnlyScalars<V> nested;
    scalar_t<V> after_struct;
    V last;
    using fields =
        Fields<"Awkward", "first", "after_scalar", "after_vector", "spills", "nested", "after_struct", "last">;
};

template <class V>
struct Shapes {
    scalar_t<V> first;
    vec2_t<V> after_scalar;
    V after_pair;
    vec2_t<V> after_vector;
    vec4_t<V> four;
    scalar_t<V> before_matrix;
    mat3_t<V> turn;
    std::array<scalar_t<V>, 2> scalars;
    std::array<V, 2> vectors;
    std::array<std::array<vec2_t<V>, 2>, 2> nested;
    scalar_t<V> before_structs;
    std::array<OnlyScalars<V>, 2> structs;
    std::array<mat3_t<V>, 1> matrices;
    vec2_t<V> last;
    using fields = Fields<"Shapes", "first", "after_scalar", "after_pair", "after_vector", "four", "before_matrix",
                          "turn", "scalars", "vectors", "nested", "before_structs", "structs", "matrices", "last">;
};
static_assert(sizeof(Packed<Shapes>) == 368);

/// Uploads two structs of distinct numbers, and reads each number back through the emitted declaration.
template <template <class> class T>
void check_layout(const Runner& runner, Emitted<T> entry) {
    std::vector<float> numbers(2 * detail::numbers_in<T<vec3f>>());
    std::iota(numbers.begin(), numbers.end(), 1.F);
    const float* next = numbers.data();
    const std::vector<Packed<T>> elements{pack(take<T<vec3f>>(next)), pack(take<T<vec3f>>(next))};
    std::vector<std::string> paths;
    add_paths<T<vec3f>>("items[0]", paths);
    add_paths<T<vec3f>>("items[1]", paths);
    for (const bool storage : {false, true}) {
        const Kernel kernel{emit(runner.language, entry),
                            write_results(paths),
                            1,
                            numbers.size(),
                            {block_of<T>("items", elements)},
                            storage};
        CHECK_MESSAGE(runner.run(kernel, std::array{0.F}) == numbers, kernel.blocks[0].type,
                      storage ? " in storage" : " as a uniform");
    }
}

}  // namespace

TEST_CASE("the checked-in shaders are what the emitter prints; ./dev shaders renews them") {
    CHECK((shader_file("halfway.glsl") == emit_library(Language::glsl)));
    CHECK((shader_file("halfway.metal") == emit_library(Language::msl)));
    CHECK((shader_file("halfway.hlsl") == emit_library(Language::hlsl)));
    CHECK((shader_file("halfway.cuh") == emit_library(Language::cuda)));
    CHECK((shader_file("halfway.wgsl") == emit_library(Language::wgsl)));
}

TEST_CASE("the whole library compiles, with a prefix or none") {
    for (const std::string prefix : {"hw_", ""}) {
        on_each_runner([&](const Runner& runner) {
            const Kernel kernel{emit_library(runner.language, {.prefix = prefix}),
                                "r[0] = " + prefix + "schlick_weight(arg(0));"};
            CHECK(runner.run(kernel, std::array{0.5F})[0] == 1.F / 32);
        });
        if (!skipped(missing_glslang()))
            CHECK_NOTHROW(compile_for_vulkan(emit_library(Language::glsl, {.prefix = prefix})));
    }
}

TEST_CASE("reserved words and built-in names are renamed") {
    constexpr auto awkward =
        term<"awkward", "half", "linear", "constant", "target", "gl_x", "a__b", "_", "max", "hw_schlick_weight",
             "half_">([]<Scalar S>(S a, S b, S c, S d, S e, S f, S g, S h, S i, S j) {
            using V = basic_vec3<S>;
            const auto held =
                math::named<"filter">(Reserved<V>{{a, b, c}, math::named<"vec3f">(d + e), math::max(f, g)});
            return math::dot(held.input, held.input) + held.padding + held.float3x3 + h + schlick_weight(i) + j;
        });
    on_each_runner([&](const Runner& runner) {
        const Kernel kernel{
            emit(runner.language, awkward),
            "r[0] = hw_awkward(arg(0), arg(1), arg(2), arg(3), arg(4), arg(5), arg(6), arg(7), arg(8), arg(9));", 10};
        CHECK(runner.run(kernel, std::array{1.F, 2.F, 3.F, 4.F, 5.F, 6.F, 7.F, 8.F, 0.F, 10.F})[0] ==
              14 + 9 + 7 + 8 + 1 + 10);
    });
}

TEST_CASE("so are the words of FXC, which takes some in any case, of naga and of Metal") {
    constexpr auto awkward =
        term<"awkward", "decl", "Pass", "TECHNIQUE", "pixelshader", "handle", "quad", "complex", "MAXHALF">(
            []<Scalar S>(S a, S b, S c, S d, S e, S f, S g, S h) { return a + b + c + d + e + f + g + h; });
    on_each_runner([&](const Runner& runner) {
        const Kernel kernel{emit(runner.language, awkward),
                            "r[0] = hw_awkward(arg(0), arg(0), arg(0), arg(0), arg(0), arg(0), arg(0), arg(0));"};
        CHECK(runner.run(kernel, std::array{1.F})[0] == 8);
    });
}

TEST_CASE("a name that only a function or struct may not have is left to members") {
    constexpr auto slope = term<"dx", "x">([]<Scalar S>(S x) { return RayDesc<basic_vec3<S>>{x, 2 * x}; });
    on_each_runner([&](const Runner& runner) {
        const Kernel kernel{emit(runner.language, {.prefix = ""}, slope),
                            "r[0] = dx_(arg(0)).center + dx_(arg(0)).dx;"};
        CHECK(runner.run(kernel, std::array{1.F})[0] == 3);
    });
}

TEST_CASE("with no prefix, terms may have the names of built-ins and of the light loop's own variables") {
    on_each_runner([&](const Runner& runner) {
        const Kernel kernel{emit(runner.language, {.prefix = ""}, emitted<Clashing>),
                            "r[0] = lessThan_(arg(0), arg(0));"};
        CHECK(runner.run(kernel, std::array{3.F})[0] == 9);
    });
}

TEST_CASE("the largest and smallest literals compile") {
    constexpr auto extremes = term<"extremes", "x">(
        []<Scalar S>(S x) { return math::clamp(x, S(1e-45F), S(std::numeric_limits<float>::max())); });
    on_each_runner([&](const Runner& runner) {
        CHECK(runner.run({emit(runner.language, extremes), "r[0] = hw_extremes(arg(0));"}, std::array{2.F})[0] == 2);
    });
}

TEST_CASE("two snippets go into one shader") {
    on_each_runner([](const Runner& runner) {
        const std::string first = emit(runner.language, emitted<Phong>, fresnel_schlick);
        const EmitOptions options{.after = runner.language == Language::wgsl ? first : ""};
        const Kernel kernel{first + emit(runner.language, options, emitted<MetallicRoughness>),
                            "r[0] = hw_schlick_weight(arg(0));"};
        CHECK(runner.run(kernel, std::array{0.5F})[0] == 1.F / 32);
    });
}

TEST_CASE("the MSL links from two files of one library") {
    if (skipped(std::string(HALFWAY_CLANG).empty() ? "Clang is not installed" : "")) return;
    const Scratch scratch;
    const std::string library = emit_library(Language::msl);
    CHECK_NOTHROW(scratch.run(
        {HALFWAY_CLANG, "-I", HALFWAY_RUNNERS "/stand_ins", "-o", scratch.path("linked"),
         scratch.write("a.cpp", library + "float a(float x) { return hw_schlick_weight(x); }"),
         scratch.write("b.cpp", library + "int main(int count, char**) { return hw_schlick_weight(count); }")}));
}

TEST_CASE("every language reads a struct where pack wrote it") {
    on_each_runner([](const Runner& runner) {
        const auto check = [&]<class T>(const T& entry) {
            if constexpr (!AnyTerm<T>) check_layout(runner, entry);
        };
        const auto check_all = [&](const auto&... entries) { (check(entries), ...); };
        visit_library(check_all);
        check_all(emitted<Light>, emitted<FixedFunctionLight>, emitted<Toon>, emitted<OnlyScalars>, emitted<Awkward>,
                  emitted<Shapes>, emitted<Gltf>);
    });
}

TEST_CASE("a struct with padding is built in the shader") {
    constexpr auto rebuilt = term<"rebuilt", "x">(
        []<Scalar S>(S x) { return Awkward<basic_vec3<S>>{x, {2, 3, 4}, 5, 6, {7, 8}, 9, {10, 11, 12}}; });
    std::vector<std::string> paths;
    add_paths<Awkward<vec3f>>("made", paths);
    on_each_runner([&](const Runner& runner) {
        const std::string body =
            declare(runner.language, "hw_Awkward", "made") + "made = hw_rebuilt(arg(0));\n" + write_results(paths);
        CHECK(runner.run({emit(runner.language, rebuilt), body, 1, 12}, std::array{1.F}) ==
              std::vector<float>{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12});
    });
}

TEST_CASE("the example shaders compile") {
    const std::string library = shader_file("halfway.glsl") + shader_file("mesh.glsl");
    for (const std::string mode : {"flat", "gouraud", "per_pixel"}) {
        if (skipped(missing_glslang())) break;
        keep_for_compilers(".frag", "#version 300 es\n" + library + shader_file(mode + ".frag"),
                           "#version 300 es\n" + library + shader_file(mode + ".vert"));
        const Scratch scratch;
        for (const std::string version : {"#version 330 core\n", "#version 300 es\n"}) {
            CHECK_NOTHROW(scratch.run({HALFWAY_GLSLANG, "-l",
                                       scratch.write("a.vert", version + library + shader_file(mode + ".vert")),
                                       scratch.write("a.frag", version + library + shader_file(mode + ".frag"))}));
        }
    }
    if (skipped(std::string(HALFWAY_CLANG).empty() ? "Clang is not installed" : "")) return;
    CHECK_NOTHROW(Scratch().run({HALFWAY_CLANG, "-fsyntax-only", "-Werror", "-x", "c++", "-I",
                                 HALFWAY_RUNNERS "/stand_ins", HALFWAY_SHADERS "/mesh.metal"}));
}

}  // namespace emit_languages_test
