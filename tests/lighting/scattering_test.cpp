// What `scattering` promises of every material, checked by integration and by counting samples.
#include "../../examples/toon.hpp"
#include "../../tools/ggx_albedo.hpp"
#include "../agreement/textbook_terms.hpp"
#include "../support/checks.hpp"
#include "../support/coated.hpp"
#include "../support/sphere.hpp"

#include <functional>

namespace lighting_scattering_test {
namespace {

using namespace halfway;
using namespace sphere;

constexpr vec3d up{0, 0, 1}, white{1, 1, 1}, red{0.7, 0.2, 0.1}, grey{0.4, 0.4, 0.5};

struct Bsdf {
    std::function<vec3d(vec3d)> eval, direct;
    std::function<double(vec3d)> density;
    std::function<Bounce<vec3d>(vec3d)> sample;
};

struct Case {
    std::string name;
    bool is_reciprocal;
    std::function<Bsdf(vec3d n, vec3d v)> at;
};

template <class M>
Case case_of(const std::string& name, bool is_reciprocal, const M& material) {
    return {name, is_reciprocal, [=](vec3d n, vec3d v) {
                const auto bsdf = scattering(material, n, v);
                return Bsdf{[=](vec3d l) { return bsdf.eval(l); },
                            [=](vec3d l) {
                                return direct(material, Surface<vec3d>{.normal = n}, v, directional_light(l, white));
                            },
                            [=](vec3d l) { return bsdf.density(l); }, [=](vec3d u) { return bsdf.sample(u); }};
            }};
}

std::vector<Case> cases() {
    return {case_of("Phong", false, Phong<vec3d>{.diffuse = red, .specular = grey, .shininess = 9}),
            case_of("level Phong", false, Phong<vec3d>{.specular = grey}),
            case_of("BlinnPhong", false, BlinnPhong<vec3d>{.diffuse = red, .specular = grey, .shininess = 20}),
            case_of("level BlinnPhong", false, BlinnPhong<vec3d>{.specular = grey}),
            case_of("NormalizedPhong", true, NormalizedPhong<vec3d>{.diffuse = red, .specular = grey, .shininess = 30}),
            case_of("NormalizedBlinnPhong", true, NormalizedBlinnPhong<vec3d>{.specular = grey, .shininess = 12}),
            case_of("FixedFunction", false, FixedFunction<vec3d>{.specular = grey, .shininess = 5, .reflect_lobe = 1}),
            case_of("plastic", true, MetallicRoughness<vec3d>{.base_color = red, .metallic = 0, .roughness = 0.6}),
            case_of("metal", true, MetallicRoughness<vec3d>{.base_color = red, .roughness = 0.55}),
            case_of("Coated", false, Coated<vec3d>{red, 0.7, 0.6}),
            case_of("Toon", false, Toon<vec3d>{.color = red, .gleam = grey, .shininess = 4})};
}

/// The mean weight, over a lattice.
template <class Function>
double sampled_albedo(Function sample) {
    constexpr int count = 46'368;
    double sum = 0;
    for (int i = 0; i < count; ++i)
        sum +=
            sample(vec3d{math::fract(i * 0.7548776662466927), (i + 0.5) / count, math::fract(i * 0.5698402909980532)})
                .weight.x;
    return sum / count;
}

}  // namespace

TEST_CASE("each material's sampler draws from its density, also where the normal faces away") {
    for (const Case& material : cases()) {
        for (const double tilt : {0.0, 1.1, 1.7}) {
            INFO(material.name, " at ", tilt);
            const Bsdf bsdf = material.at(up, polar(tilt, 1));
            // Where there is nothing to weigh, there is no sample.
            const auto density = [&](const vec3d& l) { return bsdf.eval(l) == vec3d{} ? 0 : bsdf.density(l); };
            CHECK(chi_square_deviations([&](const vec3d& u) { return bsdf.sample(u).direction; }, density,
                                        material.name == "Toon" ? 96 : 32, -polar(tilt, 1)) < 4);
        }
    }
}

TEST_CASE("eval is what direct adds, a weight is eval over density, and no direction is left out") {
    Random random(1);
    for (const Case& material : cases()) {
        INFO(material.name);
        int drawn = 0;
        for (int i = 0; i < 2000; ++i) {
            const vec3d l = convert<vec3d>(random.direction());
            const Bsdf bsdf =
                material.at(convert<vec3d>(random.direction()) * 3, convert<vec3d>(random.direction()) * 0.1);
            REQUIRE(gap(bsdf.eval(l), bsdf.direct(l)) < 1e-12);
            if (bsdf.eval(l).x > 1e-200) REQUIRE(bsdf.density(l) > 0);

            const Bounce<vec3d> next = bsdf.sample(convert<vec3d>(random.box(0, 1)));
            if (next.weight == vec3d{}) continue;
            ++drawn;
            REQUIRE(gap(math::length(next.direction), 1) < 1e-12);
            REQUIRE(gap(next.density / bsdf.density(next.direction), 1) < 1e-12);
            REQUIRE(gap(next.weight * next.density, bsdf.eval(next.direction)) < 1e-12);
        }
        CHECK(drawn > 600);
    }
}

TEST_CASE("the models that are reciprocal are so") {
    Random random(1);
    for (const Case& material : cases()) {
        double worst = 0;
        for (int i = 0; i < 500; ++i) {
            const vec3d a = polar(random.in(0, 1.5), random.in(0, 7)), b = polar(random.in(0, 1.5), random.in(0, 7));
            worst = std::max(worst, gap(material.at(up, a).eval(b) / b.z, material.at(up, b).eval(a) / a.z));
        }
        CHECK_MESSAGE((worst < 1e-10) == material.is_reciprocal, material.name, " differs by ", worst);
    }
}

TEST_CASE("the sampler and the integral agree on each material's albedo, on either side of the horizon") {
    std::vector<Case> all = cases();
    all.push_back(case_of("white metal", true, MetallicRoughness<vec3d>{.base_color = white, .roughness = 0.3}));
    for (const Case& material : all) {
        for (const double n_dot_v : {0.9, 0.2, -0.001, -0.3}) {
            const vec3d v = polar(std::acos(n_dot_v), 0);
            const Bsdf bsdf = material.at(up, v);
            // Over half vectors: at a grazing view, a highlight is too thin a sliver of directions for a grid.
            const auto by_facet = [&](const vec3d& h) { return bsdf.eval(math::reflect(-v, h)).x * 4 * lambert(h, v); };
            const double exact = integral(by_facet, 2000, 300, {0, pi});
            CHECK_MESSAGE(gap(sampled_albedo(bsdf.sample), exact) < 0.005 * std::max(exact, 1.0), material.name, " at ",
                          n_dot_v, " has ", exact);
            if (material.name != "white metal") continue;
            const auto by_textbook = [&](const vec3d& h) {
                const vec3d l = math::reflect(-v, h);
                const auto brdf = book::gltf_brdf({1, 1, 1}, 1, 0.3, {0, 0, 1}, {l.x, l.y, l.z}, {v.x, v.y, v.z});
                return static_cast<double>(brdf.x) * l.z * 4 * lambert(h, v);
            };
            CHECK(gap(exact, integral(by_textbook, 1000, 200)) < 0.005);
        }
    }
}

TEST_CASE("a bent normal keeps a white mirror white, and a normal that needs no bending is left alone") {
    const MetallicRoughness<vec3d> mirror{.base_color = white, .roughness = 0};
    const vec3d v = polar(1.2, 0), facing_away = polar(0.8, pi);
    CHECK(sampled_albedo([&](const vec3d& u) { return scattering(mirror, facing_away, v).sample(u); }) < 0.01);
    const vec3d bent = bend_normal(facing_away, up, v);
    CHECK(gap(math::reflect(-v, bent).z, 0.01) < 1e-12);
    CHECK(sampled_albedo([&](const vec3d& u) { return scattering(mirror, bent, v).sample(u); }) > 0.999);
    CHECK(bend_normal(polar(0.3, 1), up, v) == polar(0.3, 1));
}

TEST_CASE("a black material gives no sample") {
    const auto bsdf = scattering(Phong<vec3d>{}, up, up);
    CHECK(bsdf.sample({0.5, 0.5, 0.5}).weight == vec3d{});
    CHECK(bsdf.density(up) == 0);
}

TEST_CASE("a coat over white keeps all the light, and a coat of weight 0 leaves Lambert") {
    for (const double roughness : {0.2, 0.5, 1.0}) {
        for (const double tilt : {0.0, 1.0, 1.45}) {
            const auto bsdf = scattering(Coated<vec3d>{white, 1, roughness}, up, polar(tilt, 0));
            CHECK(gap(sampled_albedo([&](const vec3d& u) { return bsdf.sample(u); }), 1) < 0.01);
        }
    }
    CHECK(gap(scattering(Coated<vec3d>{red, 0}, up, up).eval(polar(1, 0)), red * (std::cos(1) / pi)) < 1e-15);
}

TEST_CASE("the table of GGX's albedo is what its program makes, and is within 0.01 of the paper's integral") {
    const auto& entries = detail::ggx_albedo_table.entries;
    for (std::size_t i = 0; i < entries.size(); i += HALFWAY_TEST_EMULATED ? 17 : 1)
        REQUIRE(math::length(ggx_albedo_entry(i) - vec2d(entries[i])) < 1e-4);

    Random random(1);
    for (int i = 0; i < 12; ++i) {
        const double cosine = math::pow(random.in(0.1, 1), 2), alpha = random.in(0.08, 1);
        const book::Vec n(0, 0, 1), v(std::sqrt(1 - cosine * cosine), 0, cosine);
        const auto albedo = [&](double f0) {
            return integral(
                       [&](const vec3d& to) {
                           const book::Vec l(to.x, to.y, to.z);
                           return static_cast<double>(
                               book::gltf_brdf(book::Vec(f0), 1, std::sqrt(static_cast<book::Real>(alpha)), n, l, v).x *
                               l.z);
                       },
                       120, 500, {.phi_to = pi}) *
                   2;
        };
        const vec2d ours = ggx_albedo(cosine, alpha);
        CHECK_MESSAGE(gap(ours.x + ours.y, albedo(1)) < 0.01, cosine, ", ", alpha);
        CHECK_MESSAGE(gap(ours.y, albedo(0)) < 0.01, cosine, ", ", alpha);
    }
}

static_assert(scattering(NormalizedPhong<vec3d>{.diffuse = white}, up, up).sample({0.1, 0.2, 0.3}).weight.x > 0.999999);

}  // namespace lighting_scattering_test
