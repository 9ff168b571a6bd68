// What the emitted text looks like, and the mistakes that are caught.
#include "../support/checks.hpp"
#include "../support/coated.hpp"
#include "../support/shader_text.hpp"
#include "../support/skip.hpp"

#include <halfway/emit.hpp>

#include <clocale>
#include <limits>
#include <locale>
#include <optional>
#include <thread>

namespace emit_text_test {
namespace {

using namespace halfway;

constexpr auto glow = term<"glow", "n", "v", "power">("A glow at the rim.", []<Vec3 V>(V n, V v, scalar_t<V> power) {
    const auto edge = math::named<"edge">(1 - lambert(n, v));
    return n * (edge * 0.1F) + (power - (power - math::dot(n, v))) * math::dot(n, v);
});

constexpr auto impostor = term<"lambert", "n", "l">([]<Vec3 V>(V n, V l) { return math::dot(n, l); });

template <class T>
std::string mistake(const T& entry) {
    return refusal([&] { return emit(Language::glsl, entry); });
}

constexpr auto identity = []<Scalar S>(S x) { return x; };

template <class V>
struct BadField {
    V color;
    using fields = Fields<"BadField", "a b">;
};

template <Vec3OrField V>
struct Paint;

constexpr auto shine = term<"shine", "paint", "l">([]<Vec3 V>(Paint<V> paint, V l) { return paint.coat * l.z; });

template <Vec3OrField V>
struct Paint {
    scalar_t<V> coat;
    using fields = Fields<"Paint", "coat">;

    [[nodiscard]] constexpr auto eval(V l) const { return shine(*this, l); }
    [[nodiscard]] constexpr auto scatter(V n, V /*v*/) const {
        return layered(coat, specular_lobe(splat<V>(1), *this), lambert_lobe(splat<V>(1), n));
    }
};

template <Vec3OrField V>
struct Dimmed : Light<V> {
    using fields = Fields<"Dimmed", "position", "kind", "color", "visibility", "attenuation", "inverse_range", "aim",
                          "cos_outer", "cone_scale">;

    template <Vec3 W>
    [[nodiscard]] constexpr Incidence<W> at(const W& point) const {
        const Incidence<W> full = Light<V>::at(point);
        return {full.direction, full.strength * 0.125F};
    }
};

template <Vec3OrField V>
struct UnderDimmed {
    V color;
    using fields = Fields<"UnderDimmed", "color">;
    template <class W>
    using light_type = Dimmed<W>;

    [[nodiscard]] constexpr auto scatter(V n, V /*v*/) const { return lambert_lobe(color, n); }
};

}  // namespace

TEST_CASE("a term is printed with its own names, after only what it calls") {
    CHECK(emit(Language::wgsl, glow) == R"(// Emitted by halfway from C++ definitions: edit those, not this.

// Lambert's cosine: max(n.l, 0).
fn hw_lambert(n: vec3f, l: vec3f) -> f32 {
    return max(dot(n, l), 0.0);
}

// A glow at the rim.
fn hw_glow(n: vec3f, v: vec3f, power: f32) -> vec3f {
    let edge = 1.0 - hw_lambert(n, v);
    let n_dot_v = dot(n, v);
    return n * (edge * 0.1) + (power - (power - n_dot_v)) * n_dot_v;
}
)");
}

TEST_CASE("each definition appears once, under the prefix") {
    const std::string text =
        emit(Language::hlsl, {.prefix = "my_", .max_lights = 5}, glow, lambert, glow, emitted<Phong>);
    CHECK(occurrences(text, "float my_lambert(") == 1);
    CHECK(occurrences(text, "float3 my_glow(") == 1);
    CHECK(has(text, "my_Light lights[5]"));
    CHECK_FALSE(has(text, "hw_"));
}

TEST_CASE("a value with no name is called after where it goes, or what it is made of") {
    constexpr auto plain =
        term<"plain", "n", "depth", "density">([]<Vec3 V>(V n, scalar_t<V> depth, scalar_t<V> density) {
            const auto thickness = depth * density, rest = 1 - density, held = math::select(depth > 0, depth, 0);
            const auto cosine = math::dot(n, n) * thickness;
            return schlick_weight(cosine) * cosine + rest * rest + held / held + thickness;
        });
    const std::string text = emit(Language::glsl, plain);
    for (const char* local :
         {"float depth_times_density = ", "float one_minus_density = ", "float gated_depth = ", "float cosine = "})
        CHECK_MESSAGE(has(text, local), local);
}

TEST_CASE("the library's text has no numbered local, prints each light's step once, and is under a seventh guards") {
    const std::string text = emit_library(Language::glsl);
    check_reads_well(text);
    CHECK(occurrences(text, "float d_squared = ") == 2);  // one for each type of light
    CHECK(3 * occurrences(text, "#ifndef") < occurrences(text, "\n") / 7);
    CHECK_FALSE(has(emit_library(Language::essl), "\nprecision "));
}

TEST_CASE("a sum or a choice that is carried on keeps one variable, and a block's names end with it") {
    constexpr auto steps = term<"steps", "n", "x">([]<Vec3 V>(V n, scalar_t<V> x) {
        V way = math::named<"way">(n * x);
        for (const double limit : {1.0, 2.0}) {
            const auto bent = [&] {
                const V h = math::named<"h">(math::normalize(n + scalar_t<V>(limit)));
                return h * h;
            };
            way = math::named<"way">(math::when(x > scalar_t<V>(limit), bent, way));
        }
        return way;
    });
    CHECK(has(emit(Language::wgsl, steps), R"( {
    var way = n * x;
    if (x > 1.0) {
        let h = hw_normalize(n + 1.0);
        way = h * h;
    }
    if (x > 2.0) {
        let h = hw_normalize(n + 2.0);
        way = h * h;
    }
    return way;
})"));
}

TEST_CASE("a long statement breaks where it binds most loosely") {
    constexpr auto blend = term<"blend", "first_of_the_long_names", "second_of_the_long_names">(
        []<Scalar S>(S a, S b) { return a * b + math::max(a / b, a - b) - a; });
    CHECK(has(emit(Language::glsl, blend), R"(
    return first_of_the_long_names * second_of_the_long_names
        + max(first_of_the_long_names / second_of_the_long_names, first_of_the_long_names - second_of_the_long_names)
        - first_of_the_long_names;
)"));
}

TEST_CASE("a layer is a function of its own, and a sample calls for its value and its density") {
    const std::string text = emit(Language::glsl, emitted<Coated>, scattering_of(emitted<Coated>));
    check_reads_well(text);
    for (const char* call : {" = hw_coated_shading_eval_layer(shading, incidence);", " = hw_coated_eval(bsdf, l);",
                             " = hw_coated_density(bsdf, l);"})
        CHECK_MESSAGE(occurrences(text, call) == 1, std::string(call));
    const auto variant = with_fixed(emitted<Coated>, {{"coat", 1}}, "CoatedLayer");
    CHECK(has(emit(Language::glsl, scattering_of(emitted<Coated>), scattering_of(variant)), "hw_coated_layer_eval("));
}

TEST_CASE("the loop reads a light in stages, but one that is derived from it goes by its own incidence") {
    CHECK(has(emit(Language::glsl, emitted<Phong>), R"(
        hw_IncidencePath path = hw_light_incidence_path(lights[i], shading.position);
        hw_Incidence unshaped = hw_light_incidence_falloff(lights[i], path);
        hw_Incidence incidence = hw_light_incidence_cone(lights[i], unshaped);
        total = hw_phong_add_incidence(total, incidence, lights[i]);
)"));
    const std::string text = emit(Language::glsl, emitted<UnderDimmed>);
    CHECK(has(text, "hw_Incidence incidence = hw_dimmed_incidence(lights[i], shading.position);"));
    CHECK(has(text, " * 0.125"));
}

TEST_CASE("a layer may hand its whole material to a term") {
    CHECK(has(emit(Language::glsl, emitted<Paint>), "hw_shine(shading.material, incidence.direction)"));
}

TEST_CASE("loops are printed once if they are the same, and only then") {
    const auto loops = [](double start, double step) {
        const auto twice = term<"twice", "x">([=]<Scalar S>(S x) {
            const auto walk = [&](double from, double by) {
                return math::repeat<4>(S(from), [&](S outer, S i) {
                    return math::repeat<3>(outer, [&](S inner, S) { return inner * x + (by > 0 ? outer : i) * S(by); });
                });
            };
            return walk(1, 2) / walk(start, step);
        });
        return occurrences(emit(Language::glsl, twice), "for (");
    };
    CHECK(loops(1, 2) == 2);
    CHECK(loops(3, 2) == 4);
    CHECK(loops(1, 3) == 4);
    CHECK(loops(1, -2) == 4);
}

// Mesa computes these at full precision either way. NVIDIA's driver would give them 11 bits.
TEST_CASE("essl leaves neither a loop's counter nor a table's numbers to the default precision") {
    static constexpr auto steps = constant_table<"steps">(std::array{0.1F, 0.7F});
    constexpr auto summed = term<"summed", "x">(
        []<Scalar S>(S x) { return math::repeat<100>(x, [&](S sum, auto i) { return sum + steps.at(x) * i; }); });
    const std::string text = emit(Language::essl, summed);
    CHECK(has(text, "hw_summed(highp float x) {\n    precision highp float;\n"));
    CHECK(has(text, "vec2[2](vec2(0.1, 0.0), vec2(0.7, 0.0))"));
    CHECK(has(text, "hw_steps[int(clamp(x, 0.0, 1.0))].x"));
}

TEST_CASE(
    "a loop prints as a loop, with what it does not change before it, and `when` as an `if` if that is worth it") {
    constexpr auto march = term<"march", "way", "depth">([]<Vec3 V>(V way, scalar_t<V> depth) {
        const auto walk = [&] { return math::repeat<100>(way, [&](V at, auto i) { return at + way * depth * i; }); };
        return math::when(depth > 0, walk, math::when(depth < -1, [&] { return -way; }, way));
    });
    CHECK(has(emit(Language::glsl, march), R"(
    if (depth > 0.0) {
        vec3 way_times_depth = way * depth;
        vec3 carried = way;
        for (int i = 0; i < 100; i++) {
            carried = carried + way_times_depth * float(i);
        }
)"));
    CHECK(has(emit(Language::glsl, march), " = depth < -1.0 ? -way : way;"));
}

TEST_CASE("literals are the shortest that read back") {
    const auto literal = [](double number) {
        const std::string text = emit(Language::msl, term<"f", "x">([=]<Scalar S>(S x) { return x * S(number); }));
        const std::size_t start = text.find("x * ") + 4;
        return text.substr(start, text.find(';', start) - start);
    };
    CHECK(literal(0.1) == "0.1f");
    CHECK(literal(-3) == "-3.0f");
    CHECK(literal(1.0 / 3) == "0.33333334f");
    CHECK(literal(1e-26) == "1e-26f");
}

TEST_CASE("a German locale changes no byte") {
    const std::string plain = emit(Language::glsl, {.max_lights = 1000}, glow, emitted<MetallicRoughness>);
    if (skipped(std::setlocale(LC_ALL, "de_DE.UTF-8") == nullptr ? "the locale de_DE.UTF-8 is not installed" : ""))
        return;
    // Streams get their marks by hand: glibc leaks when it makes a named C++ locale from LOCPATH.
    struct German : std::numpunct<char> {
    protected:
        [[nodiscard]] char do_decimal_point() const override { return ','; }
        [[nodiscard]] char do_thousands_sep() const override { return '.'; }
        [[nodiscard]] std::string do_grouping() const override { return "\3"; }
    };
    std::locale::global(std::locale(std::locale::classic(), new German));
    CHECK(has(std::to_string(0.5), ","));
    CHECK(emit(Language::glsl, {.max_lights = 1000}, glow, emitted<MetallicRoughness>) == plain);
    std::locale::global(std::locale::classic());
}

TEST_CASE("a summary stays a comment") {
    const std::string text = emit(Language::glsl, term<"f", "x">("a\n#error b ?\?/\r\xc3\xa9 \\", identity));
    CHECK(has(text, "// a #error b ? /\nfloat hw_f("));
}

TEST_CASE("mistakes get a message that names the term") {
    CHECK(has(mistake(term<"my rim", "x">(identity)), R"(term "my rim": "my rim" is no identifier)"));
    CHECK(has(mistake(term<"rim", "1x">(identity)), R"(term "rim": "1x" is no identifier)"));
    CHECK(has(mistake(term<"rim", "x">([]<Scalar S>(S x) { return math::named<"a;">(x); })),
              R"(term "rim": "a;" is no identifier)"));
    CHECK(
        has(mistake(term<"rim", "x", "x">([]<Scalar S>(S x, S y) { return x * y; })), R"(term "rim": two parameters)"));
    CHECK(has(mistake(emitted<BadField>), R"(struct "BadField": "a b" is no identifier)"));
    for (const double number :
         {1e39, -std::numeric_limits<double>::infinity(), std::numeric_limits<double>::quiet_NaN()}) {
        CHECK(
            has(mistake(term<"rim", "x">([=]<Scalar S>(S x) { return x * S(number); })), R"(term "rim": the literal)"));
    }
    CHECK(has(refusal([] { return emit(Language::glsl, {.prefix = "a-"}, glow); }), "the prefix"));
    CHECK(has(refusal([] { return emit(Language::glsl, {.max_lights = 0}, glow); }), "max_lights is 0"));
}

TEST_CASE("two different terms cannot share a name") {
    constexpr auto both = term<"both", "n">([]<Vec3 V>(V n) { return lambert(n, n) + impostor(n, n); });
    CHECK(has(mistake(both), R"(term "lambert": two different definitions)"));

    const auto scaled = [](double k) { return term<"scaled", "x">([=]<Scalar S>(S x) { return x * S(k); }); };
    CHECK(has(refusal([&] { return emit(Language::msl, scaled(1), scaled(2)); }), R"(term "scaled": two different)"));
    CHECK(emit(Language::msl, scaled(1), scaled(1)) == emit(Language::msl, scaled(1)));

    const auto in_loops = term<"in_loops", "x">([&]<Scalar S>(S x) {
        const auto run = [&](double k) { return math::repeat<3>(x, [&](S so_far, S) { return scaled(k)(so_far); }); };
        return run(2) + run(3);
    });
    CHECK(has(mistake(in_loops), R"(term "scaled": two different)"));
}

TEST_CASE("a traced value cannot be kept from another function") {
    std::optional<detail::Traced> kept;
    const auto keeper = term<"keeper", "x">([&]<Scalar S>(S x) { return *(kept = x); });
    const auto user = term<"user", "x">([&]<Scalar S>(S x) { return x * *kept; });
    CHECK(has(emit(Language::glsl, keeper), "return x;"));
    CHECK(has(mistake(user), R"(term "user": it uses a traced value kept from another function)"));
}

TEST_CASE("a chain 100,000 deep is printed in short lines") {
    const auto chain = term<"chain", "x">([]<Scalar S>(S x) {
        S sum = x;
        for (int i = 0; i < 100'000; ++i) sum = sum * x;
        return sum;
    });
    const std::string text = emit(Language::glsl, chain);
    CHECK(occurrences(text, " * x") == 100'000);
    CHECK(occurrences(text, "\n") > text.size() / 120);
}

TEST_CASE("threads may emit at once") {
    std::string other;
    std::thread thread([&] { other = emit(Language::glsl, emitted<MetallicRoughness>); });
    const std::string ours = emit(Language::glsl, emitted<MetallicRoughness>);
    thread.join();
    CHECK(ours == other);
}

}  // namespace emit_text_test
