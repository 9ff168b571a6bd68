// `OpenPbr` under lamps, and its terms, in every language against double. lighting/ holds double to the specification.
#include "../support/everywhere.hpp"
#include "../support/shader_text.hpp"

#include <halfway/open_pbr.hpp>

namespace emit_open_pbr_test {

using namespace halfway;

namespace {

constexpr auto medium_of = term<"medium_of", "material">([]<Vec3 V>(OpenPbr<V> material) { return material.medium(); });

float number_named(const std::string& path, Random& random) {
    if (has(path, "ior") || path == "eta") return random.real(1.2, 2.5);
    if (has(path, "abbe")) return random.real(20, 60);
    if (has(path, "thin_walled") || has(path, "walk")) return random.pick({0.F, 1.F});
    return path.ends_with("_weight") && random.one_in(3) ? 0 : random.real(0.05, 0.95);
}

/// One shader holds them all, as each takes seconds to start.
constexpr auto all_terms = term<"all_terms", "material", "n", "l", "v", "color", "eta", "x", "y", "u">(
    []<Vec3 V>(OpenPbr<V> material, V n, V l, V v, V color, scalar_t<V> eta, scalar_t<V> x, scalar_t<V> y,
               scalar_t<V> u) {
        const V normal = math::normalize(n), view = math::normalize(v);
        const Medium<V> medium = medium_of(material);
        return std::array{eon_diffuse(normal, math::normalize(l), view, color, x),
                          fresnel_f82(color, l, x),
                          cauchy_iors(eta, x),
                          coat_darkening(color, x, eta, y),
                          fuzz_fit(x, y),
                          sample_henyey_greenstein(normal, 2 * x - 1, y, u),
                          V{henyey_greenstein(x, 1 - 2 * y), dielectric_albedo(view, open_pbr_alphas(x, y), eta),
                            modulated_ior(eta, x)},
                          V{coat_roughening(x, y), medium.anisotropy, 0},
                          medium.absorption,
                          medium.scattering};
    });

}  // namespace

TEST_CASE("OpenPbr's terms and its medium agree on every back end") {
    const Subject subject = describe(all_terms);
    Random random(1);
    std::vector<float> inputs;
    Numbers expected;
    for (int i = 0; i < 300; ++i) {
        for (const std::string& path : subject.paths) inputs.push_back(number_named(path, random));
        subject.in_double(Numbers(inputs.end() - std::ssize(subject.paths), inputs.end()).data(), expected);
    }
    on_each_back_end(subject, inputs, [&](const std::string& back_end, const Numbers& results) {
        REQUIRE(results.size() == expected.size());
        double worst = 0;
        for (std::size_t i = 0; i < results.size(); ++i)
            worst = std::max(worst, gap(results[i], expected[i]) / std::max(std::abs(expected[i]), 1.0));
        CHECK_MESSAGE(worst < 2e-4, back_end);
    });
}

TEST_CASE("OpenPbr under lamps is within the tolerance in every language") {
    std::vector<std::string> paths;
    add_paths<OpenPbr<vec3f>>("material", paths);
    Random random(1);
    std::vector<float> inputs;
    Numbers expected, bounds;
    for (int i = 0; i < 1000; ++i) {
        const std::size_t first = inputs.size();
        for (const std::string& path : paths) inputs.push_back(number_named(path, random));
        for (int k = 0; k < 3; ++k) flatten(random.direction() * (k + 1.0), inputs);  // a point, a normal and an eye
        flatten(random.box(0, 0.01), inputs);
        for (std::size_t k = 0; k < lights_per_scene; ++k)
            flatten(point_light(random.box(-4, 4), random.box(0, 20)), inputs);
        describing::with_scene<vec3d, OpenPbr, Light>(&inputs[first], [&](const auto&... args) {
            flatten(shade(args...), expected), flatten(tolerance(accuracy::gpu, args...), bounds);
        });
    }
    add_paths<Surface<vec3f>>("surface", paths);
    for (const char* name : {"eye", "ambient"}) add_paths<vec3f>(name, paths);
    for (std::size_t k = 0; k < lights_per_scene; ++k) add_paths<Light<vec3f>>(std::format("lights[{}]", k), paths);

    double tight = 0;
    for (std::size_t i = 0; i < bounds.size(); ++i) tight += bounds[i] < 0.01 * expected[i] ? 1 : 0;
    CHECK(tight > 0.9 * static_cast<double>(bounds.size()));
    check_reads_well(emit(Language::glsl, emitted<OpenPbr>));
    on_each_language([&](const Runner& runner) {
        const std::vector<float> results =
            runner.run(describing::material_kernel<OpenPbr, Light>(paths, runner.language), inputs);
        REQUIRE(results.size() == expected.size());
        double worst = 0;
        for (std::size_t i = 0; i < results.size(); ++i)
            worst = std::max(worst, gap(results[i], expected[i]) / bounds[i]);
        CHECK(worst <= 1);
    });
}

}  // namespace emit_open_pbr_test
