// `Gltf` against closed forms, in a furnace, and as a sampler.
#include "../../tools/anisotropic_albedo.hpp"
#include "../../tools/charlie_albedo.hpp"
#include "../support/checks.hpp"
#include "../support/sphere.hpp"

#include <halfway/gltf.hpp>

#include <map>

namespace lighting_gltf_test {
namespace {

using namespace halfway;
using namespace sphere;
using Paint = Gltf<vec3d>;

constexpr vec3d up{0, 0, 1}, east{1, 0, 0}, white{1, 1, 1}, red{0.7, 0.2, 0.1};

[[gnu::noinline]] auto seen_from(const Paint& material, const vec3d& v) { return scattering(material, up, v); }
using Bsdf = decltype(seen_from({}, up));
[[gnu::noinline]] vec3d eval(const Bsdf& bsdf, const vec3d& l) { return bsdf.eval(l); }
[[gnu::noinline]] Bounce<vec3d> sample(const Bsdf& bsdf, const vec3d& u) { return bsdf.sample(u); }

[[gnu::noinline]] vec3d shaded(const Paint& material, const vec3d& v, const vec3d& l, const vec3d& n = up,
                               const vec3d& ambient_light = {}) {
    const std::array lights{directional_light(l, white)};
    return shade(material, Surface<vec3d>{.normal = n},
                 Scene<vec3d>{.view = v, .ambient = ambient_light, .lights = lights});
}

/// The mean weight, over a lattice.
vec3d furnace(const Paint& material, const vec3d& v, int count = 6'765) {
    const Bsdf bsdf = seen_from(material, v);
    vec3d sum{0, 0, 0};
    for (int i = 0; i < count; ++i) {
        sum +=
            sample(bsdf, {math::fract(i * 0.7548776662466927), (i + 0.5) / count, math::fract(i * 0.5698402909980532)})
                .weight;
    }
    return sum / count;
}

/// Each end of the range comes up often.
double any_share(Random& random) { return math::saturate(random.in(-0.2, 1.2)); }
vec3d any_color(Random& random) { return {any_share(random), any_share(random), any_share(random)}; }
vec3d view_above_5_degrees(Random& random) {
    return polar(std::acos(math::mix(std::sin(pi / 36), 1, math::pow(any_share(random), 2))), random.in(0, 7));
}

std::map<std::string, Paint> rough_cases() {
    const auto with = [](auto change) {
        Paint paint{.base_color = red, .metallic = 0, .roughness = 0.6, .tangent = {1, 2, 0}};
        change(paint);
        return paint;
    };
    const auto solid = [](Paint& p) { p.transmission = 0.9, p.thickness = 1, p.roughness = 0.8; };
    return {
        {"coloured specular", with([](Paint& p) { p.ior = 2, p.specular = 0.7, p.specular_color = {3, 1, 0}; })},
        {"anisotropy", with([](Paint& p) { p.metallic = 0.8, p.anisotropy_strength = 0.7; })},
        {"sheen", with([](Paint& p) { p.sheen_color = white, p.sheen_roughness = 0.6; })},
        {"coat", with([](Paint& p) { p.clearcoat = 1, p.clearcoat_roughness = 0.6, p.clearcoat_normal = {1, 0, 3}; })},
        {"film", with([](Paint& p) { p.iridescence = 0.8, p.metallic = 0.5; })},
        {"leaf", with([](Paint& p) { p.diffuse_transmission = 0.6; })},
        {"sheet", with([](Paint& p) { p.transmission = 0.9, p.anisotropy_strength = 0.5; })},
        {"solid", with(solid)},
        {"prism", with([&](Paint& p) { solid(p), p.ior = 2, p.dispersion = 10, p.anisotropy_strength = 0.5; })}};
}

}  // namespace

TEST_CASE("with no extension and no compensation it is MetallicRoughness") {
    Random random(1);
    for (int i = 0; i < 1000; ++i) {
        const Paint paint{.base_color = any_color(random),
                          .metallic = any_share(random),
                          .roughness = any_share(random),
                          .emissive = any_color(random),
                          .energy_compensation = 0};
        const vec3d v = convert<vec3d>(random.direction()), l = convert<vec3d>(random.direction());
        const MetallicRoughness<vec3d> plain{paint.base_color, paint.metallic, paint.roughness, paint.emissive};
        const vec3d expected =
            direct(plain, Surface<vec3d>{.normal = up}, v, directional_light(l, white)) + indirect(plain, red);
        REQUIRE(gap(shaded(paint, v, l, up, red), expected) < 1e-12 * (1 + math::largest(expected)));
    }
}

TEST_CASE("each extension has its closed form, head on") {
    const double alpha = 0.25, peak = 1 / (4 * pi * alpha * alpha);
    const auto check = [](auto change, const vec3d& l, const vec3d& expected) {
        Paint paint{.base_color = red, .metallic = 0, .roughness = 0.5, .energy_compensation = 0};
        change(paint);
        CHECK(gap(shaded(paint, up, l), expected) < 1e-12);
    };
    const vec3d plastic = 0.96 * red / pi + 0.04 * peak;
    check([](Paint& p) { p.ior = 2; }, up, red / pi * 8 / 9 + peak / 9);
    check([](Paint& p) { p.ior = 0, p.specular_color = red; }, up, 0.3 * red / pi + red * peak);
    check([](Paint& p) { p.specular = 0.5, p.specular_color = {50, 1, 0}; }, up,
          red / pi / 2 + vec3d{0.5, 0.02, 0} * peak);
    check([](Paint& p) { p.clearcoat = 0.5, p.clearcoat_roughness = 1, p.emissive = white; }, up,
          0.98 * (plastic + 1) + 0.02 / (4 * pi));
    check([](Paint& p) { p.metallic = 1, p.anisotropy_strength = 1; }, up, red * (peak * alpha));
    check([](Paint& p) { p.diffuse_transmission = 0.25; }, up, plastic - 0.24 * red / pi);
    check([](Paint& p) { p.diffuse_transmission = 0.25; }, -up, white * (0.24 / pi));
    check([](Paint& p) { p.transmission = 1; }, -up, red * (0.96 * peak));
    // Refraction narrows the lobe by eta / (eta - 1) where reflection widens it by 2.
    check([](Paint& p) { p.transmission = p.thickness = 1; }, -up, red * (0.96 * peak * 4 * 9));
    check(
        [](Paint& p) { p.transmission = 1, p.thickness = 3, p.attenuation_distance = 1.5, p.attenuation_color = red; },
        -up, red * red * red * (0.96 * peak * 4 * 9));
    const vec3d iors{1.45, 1.5, 1.55};
    check([](Paint& p) { p.transmission = p.thickness = 1, p.dispersion = 4; }, -up,
          red * (0.96 * peak * 4) * iors * iors / ((iors - 1) * (iors - 1)));
    check([](Paint& p) { p.unlit = p.clearcoat = 1, p.emissive = white; }, up, red);
    CHECK(gap(shaded({.base_color = red, .occlusion = 0.25}, up, -up, up, white), red / 4) < 1e-15);
}

TEST_CASE("a highlight is stretched along the tangent, which the rotation turns anticlockwise") {
    Paint brushed{.roughness = 0.2, .tangent = east, .anisotropy_strength = 0.8, .anisotropy_rotation = pi / 4};
    CHECK(shaded(brushed, up, polar(0.5, pi / 4)).x > 100 * shaded(brushed, up, polar(0.5, -pi / 4)).x);
}

TEST_CASE("a thin film has Airy's reflectance") {
    // A film far thicker than the waves has no fringes: two bounces add by their powers.
    const double top = f0_from_ior(1.3), bottom = f0_from_ior(2 / 1.3);
    const vec3d base = white * f0_from_ior(2.0);
    CHECK(gap(fresnel_thin_film(base, 1, 1.3, 1e5), white * ((top + bottom - 2 * top * bottom) / (1 - top * bottom))) <
          1e-12);
    // With the root of the base's index, a quarter wave cancels the middle of green, and a half wave leaves it.
    const double index = std::numbers::sqrt2, green = 545 / index;
    CHECK(fresnel_thin_film(base, 1, index, green / 4).y < 0.03 * base.y);
    CHECK(gap(fresnel_thin_film(base, 1, index, green / 2).y, base.y) < 0.01);
}

TEST_CASE("smooth glass follows Snell's law, and past the critical angle reflects all light") {
    const Paint glass{.metallic = 0, .roughness = 0, .specular = 0.2, .transmission = 1, .thickness = 1};
    const vec3d middle{0.3, 0.001, 0.6};
    CHECK(gap(sample(seen_from(glass, polar(1, 0)), middle).direction, -polar(std::asin(std::sin(1) / 1.5), 0)) < 1e-3);
    CHECK(gap(sample(seen_from(glass, -polar(0.5, 0)), middle).direction, polar(std::asin(std::sin(0.5) * 1.5), 0)) <
          1e-3);
    const Bsdf inside = seen_from(glass, -polar(0.8, 0));
    CHECK(gap(sample(inside, middle).direction, -polar(0.8, pi)) < 1e-3);
    CHECK(gap(furnace(glass, -polar(0.8, 0)), white) < 0.005);
}

TEST_CASE("without compensation, rough metal loses light and plastic makes some") {
    CHECK(gap(furnace({.energy_compensation = 0}, up).x, 1 - std::numbers::ln2) < 0.002);
    const vec3d v = polar(pi * 85 / 180, 0);
    const auto fresnel = [](double cosine) { return 0.04 + 0.96 * std::pow(1 - cosine, 5); };
    const double body =
        integral([&](const vec3d& l) { return (1 - fresnel(math::length(l + v) / 2)) * l.z / pi; }, 300);
    CHECK(gap(fresnel(v.z) + body, 1.59) < 0.005);
    CHECK(gap(furnace({.metallic = 0, .roughness = 0, .energy_compensation = 0}, v).x, fresnel(v.z) + body) < 0.005);
}

TEST_CASE("white is within 2% of 1 in a furnace, with coat, sheen and clear bodies too") {
    Random random(1);
    for (int i = 0; i < 600; ++i) {
        Paint paint{.metallic = any_share(random), .roughness = any_share(random)};
        if (i % 2 == 1) paint.clearcoat = any_share(random), paint.clearcoat_roughness = any_share(random);
        if (i % 3 == 1) paint.sheen_color = white * any_share(random), paint.sheen_roughness = any_share(random);
        if (i % 5 == 1) paint.transmission = any_share(random), paint.thickness = i % 4 / 2 == 0 ? 0 : 1;
        if (i % 7 == 1) paint.diffuse_transmission = any_share(random);
        REQUIRE_MESSAGE(gap(furnace(paint, view_above_5_degrees(random)), white) < 0.02, i);
    }
}

TEST_CASE("anisotropic white is within 2% of 1") {
    Random random(1);
    for (int i = 0; i < 600; ++i) {
        const Paint paint{.metallic = static_cast<double>(i % 2),
                          .roughness = any_share(random),
                          .tangent = east,
                          .anisotropy_strength = any_share(random)};
        const double returned = furnace(paint, view_above_5_degrees(random)).x;
        REQUIRE_MESSAGE(gap(returned, 1) < 0.02, i, " returns ", returned);
    }
}

TEST_CASE("no choice of the other members returns over 1.02, from either side") {
    Random random(1);
    const auto often_off = [&] { return random.one_in(2) ? 0 : any_share(random); };
    double most = 0;
    for (int i = 0; i < 600; ++i) {
        const Paint paint{.metallic = often_off(),
                          .roughness = any_share(random),
                          .ior = random.pick({0.0, 1.0, 1.5, random.in(1, 3)}),
                          .specular = 1 - often_off(),
                          .specular_color = any_color(random) * random.pick({1.0, 30.0}),
                          .clearcoat = often_off(),
                          .clearcoat_roughness = any_share(random),
                          .clearcoat_normal = convert<vec3d>(random.direction()) * often_off(),
                          .sheen_color = any_color(random) * often_off(),
                          .sheen_roughness = any_share(random),
                          .tangent = convert<vec3d>(random.direction()),
                          .anisotropy_strength = often_off(),
                          .iridescence = often_off(),
                          .iridescence_ior = random.in(1, 3),
                          .iridescence_thickness = random.in(0, 900),
                          .transmission = often_off(),
                          .diffuse_transmission = often_off(),
                          .thickness = often_off(),
                          .dispersion = 5 * often_off()};
        const double returned = math::largest(furnace(paint, view_above_5_degrees(random) * random.sign()));
        REQUIRE_MESSAGE(returned < 1.02, i);
        most = std::max(most, returned);
    }
    CHECK(most > 1);
}

TEST_CASE("each extension's sampler draws from its density, and finds the integral") {
    for (const auto& [name, paint] : rough_cases()) {
        for (const double tilt : {1.0, 2.6}) {
            if (tilt > pi / 2 && paint.transmission + paint.diffuse_transmission == 0) continue;
            INFO(name, " at ", tilt);
            const vec3d v = polar(tilt, 1);
            const Bsdf bsdf = seen_from(paint, v);
            const auto density = [&](const vec3d& l) { return eval(bsdf, l) == vec3d{} ? 0 : bsdf.density(l); };
            CHECK(chi_square_deviations([&](const vec3d& u) { return sample(bsdf, u).direction; }, density, 24) < 4);
            const double exact = integral([&](const vec3d& l) { return shaded(paint, v, l).x; }, 300, 300, {0, pi});
            CHECK(gap(furnace(paint, v, 46'368).x, exact) < 0.004);
        }
    }
}

TEST_CASE("a black metal's grazing reflection is sampled too") {
    for (const double compensation : {0, 1}) {
        const Paint black{
            .base_color = {}, .roughness = 0.5, .anisotropy_strength = 0.5, .energy_compensation = compensation};
        const vec3d v = polar(1.3, 1);
        const double exact = integral([&](const vec3d& l) { return shaded(black, v, l).x; }, 300, 300);
        CHECK(gap(furnace(black, v).x, exact) < 0.02 * exact);
    }
}

namespace {

template <Vec3OrField V>
struct Matt : Gltf<V> {
    [[nodiscard]] constexpr auto scatter(V n, V /*v*/) const { return lambert_lobe(this->base_color, n); }
};

}  // namespace

TEST_CASE("a material derived from it is shaded by its own lobes") {
    const std::array lights{directional_light(up, white)};
    CHECK(gap(shade(Matt<vec3d>{}, Surface<vec3d>{.normal = up}, Scene<vec3d>{.view = up, .lights = lights}),
              white / pi) < 1e-15);
}

TEST_CASE("without compensation it is reciprocal, but for the layers that go by the view") {
    for (auto [name, paint] : rough_cases()) {
        paint.energy_compensation = 0;
        paint.dispersion = 0;
        Random random(1);
        double worst = 0;
        for (int i = 0; i < 500; ++i) {
            const vec3d a = polar(random.in(0, 1.5), random.in(0, 7)), near = polar(random.in(0, 1.5), random.in(0, 7));
            const vec3d b = i % 2 == 0 && paint.transmission + paint.diffuse_transmission > 0 ? -near : near;
            // Across the boundary of a solid it is the BTDF over the square of the light's index.
            const double scale = b.z < 0 && paint.thickness > 0 ? paint.ior * paint.ior : 1;
            worst = std::max(worst, gap(shaded(paint, a, b) / (near.z * scale), shaded(paint, b, a) / a.z));
        }
        CHECK_MESSAGE((worst < 1e-10) == (name != "coat" && name != "sheen" && name != "film"), name, " differs by ",
                      worst);
    }
}

TEST_CASE("the sheen's table and the anisotropic fit are what their programs make") {
    const auto& entries = detail::charlie_albedo_table.entries;
    for (std::size_t i = 0; i < entries.size(); ++i) REQUIRE(gap(charlie_albedo_entry(i), entries[i]) < 1e-4);
    const std::vector<vec2d> fit = anisotropic_albedo_coefficients();
    for (std::size_t i = 0; i < fit.size(); ++i)
        REQUIRE(math::length(fit[i] - vec2d(detail::anisotropic_albedo_fit[i])) < 1e-4);
}

static_assert([] {
    const Paint glass{.metallic = 0,
                      .roughness = 1,
                      .clearcoat = 1,
                      .sheen_color = red,
                      .anisotropy_strength = 1,
                      .iridescence = 1,
                      .transmission = 1,
                      .thickness = 1,
                      .dispersion = 1};
    return direct(glass, Surface<vec3d>{.normal = up}, up, directional_light(-up, white)).y > 1;
}());

}  // namespace lighting_gltf_test
