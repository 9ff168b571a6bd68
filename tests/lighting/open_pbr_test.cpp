// `OpenPbr` against the specification's closed forms, in a furnace, as a sampler, and against a walk through its
// layers.
#include "../support/checks.hpp"
#include "../support/sphere.hpp"
#include "layer_walk.hpp"

#include <halfway/open_pbr.hpp>

#include <complex>
#include <map>
#include <print>

namespace lighting_open_pbr_test {
namespace {

using namespace halfway;
using namespace sphere;
using Paint = OpenPbr<vec3d>;

constexpr vec3d up{0, 0, 1}, white{1, 1, 1}, red{0.7, 0.2, 0.1};

[[gnu::noinline]] auto seen_from(const Paint& material, const vec3d& v) { return scattering(material, up, v); }
using Bsdf = decltype(seen_from({}, up));
[[gnu::noinline]] vec3d eval(const Bsdf& bsdf, const vec3d& l) { return bsdf.eval(l); }
[[gnu::noinline]] Bounce<vec3d> sample(const Bsdf& bsdf, const vec3d& u) { return bsdf.sample(u); }

/// The mean weight, over a lattice.
vec3d furnace(const Paint& material, const vec3d& v, int count = 10'946) {
    const Bsdf bsdf = seen_from(material, v);
    vec3d sum{0, 0, 0};
    for (int i = 0; i < count; ++i)
        sum +=
            sample(bsdf, {math::fract(i * 0.7548776662466927), math::fract(i * 0.5698402909980532), (i + 0.5) / count})
                .weight;
    return sum / count;
}

/// Each end of the range comes up often.
double any_share(Random& random) { return math::saturate(random.in(-0.2, 1.2)); }
double often_off(Random& random) { return random.one_in(2) ? 0 : any_share(random); }
vec3d any_color(Random& random) { return {any_share(random), any_share(random), any_share(random)}; }

/// It absorbs nothing.
Paint any_white(Random& r) {
    return {.base_color = white,
            .base_diffuse_roughness = often_off(r),
            .base_metalness = often_off(r),
            .specular_roughness = any_share(r),
            .specular_ior = r.pick({1.0, 1.5, r.in(1, 3), r.in(0.5, 1)}),
            .specular_roughness_anisotropy = often_off(r),
            .transmission_weight = any_share(r) * r.pick({0, 1, 9}),
            .transmission_dispersion_scale = often_off(r),
            .subsurface_weight = often_off(r),
            .subsurface_color = white,
            .subsurface_scatter_anisotropy = r.in(-1, 1),
            .fuzz_weight = often_off(r),
            .fuzz_roughness = any_share(r),
            .coat_weight = often_off(r),
            .coat_roughness = any_share(r),
            .coat_roughness_anisotropy = often_off(r),
            .coat_ior = r.pick({1.0, 1.6, r.in(1, 3)}),
            .thin_film_weight = often_off(r),
            .thin_film_thickness = any_share(r),
            .thin_film_ior = r.in(1, 3),
            .geometry_thin_walled = r.pick({0.0, 0.0, 1.0}),
            .geometry_tangent = convert<vec3d>(r.direction()),
            .geometry_coat_tangent = convert<vec3d>(r.direction()),
            .subsurface_walk = r.pick({0.0, 1.0})};
}

/// Between two angles above the surface, on either side if light passes through.
vec3d any_view(Random& random, const Paint& paint, const vec2d& degrees) {
    const vec2d cosines = math::sin(degrees * (pi / 180));
    const vec3d v = polar(std::acos(math::mix(cosines.x, cosines.y, math::pow(any_share(random), 2))), random.in(0, 7));
    const bool has_two_sides =
        paint.geometry_thin_walled > 0 || (paint.transmission_weight > 0 && paint.base_metalness < 1);
    return has_two_sides ? v * random.sign() : v;
}

template <class Change>
Paint with(Change change) {
    Paint paint{.base_color = red, .specular_roughness = 0.6, .geometry_tangent = {1, 2, 0}};
    change(paint);
    return paint;
}

}  // namespace

TEST_CASE("white is within 2% of 1 in a furnace, through every layer and from either side") {
    for (const vec2d& degrees : {vec2d{5, 90}, vec2d{0.01, 5}}) {
        Random random(1);
        double least = 1, most = 1;
        for (int i = 0; i < 1500; ++i) {
            const Paint paint = any_white(random);
            const vec3d returned = furnace(paint, any_view(random, paint, degrees));
            least = std::min(least, math::least(returned)), most = std::max(most, math::largest(returned));
            CHECK_MESSAGE(gap(returned, 1) < 0.02, i, " returns ", returned.x, ", ", returned.y, ", ", returned.z);
        }
        std::println("from {} to {} degrees, white returns from {:.3f} to {:.3f}", degrees.x, degrees.y, least, most);
    }
}

TEST_CASE("no setting returns more than white may, in range or out of it") {
    Random r(2);
    for (int i = 0; i < 600; ++i) {
        Paint paint = any_white(r);
        for (vec3d* color : {&paint.base_color, &paint.specular_color, &paint.transmission_color,
                             &paint.subsurface_color, &paint.fuzz_color, &paint.coat_color})
            *color = any_color(r) * r.pick({1.0, 30.0});
        for (double* weight :
             {&paint.base_weight, &paint.specular_weight, &paint.coat_darkening, &paint.geometry_opacity})
            *weight = r.pick({1.0, r.in(-1, 2), 50.0});
        paint.geometry_normal = convert<vec3d>(r.direction()) * often_off(r);
        paint.geometry_coat_normal = convert<vec3d>(r.direction()) * often_off(r);
        const vec3d v = convert<vec3d>(r.direction()), returned = furnace(paint, v);
        CHECK_MESSAGE((math::least(returned) >= 0 && math::largest(returned) < 1.02), i, " returns ",
                      math::largest(returned));
    }
}

TEST_CASE("each part has its closed form, head on") {
    const double peak = 1 / (4 * pi * 0.36 * 0.36);
    const auto check = [](auto change, const vec3d& l, const vec3d& expected, double bound = 1e-12) {
        CHECK(gap(eval(seen_from(with(change), up), l), expected) < bound);
    };
    check([](Paint& p) { p.specular_weight = 0, p.base_weight = 0.5; }, up, red / (2 * pi));
    check([](Paint& p) { p.base_weight = 0, p.specular_color = red; }, up, red * (0.04 * peak));
    check([](Paint& p) { p.base_weight = 0, p.specular_weight = 3; }, up, white * (0.12 * peak));
    check([](Paint& p) { p.base_weight = 0, p.specular_ior = 0.5, p.geometry_opacity = 0.5; }, up, white * (peak / 18));
    // The alphas' product is 2 (1 - a) / (1 + (1 - a)^2) times the roughness^4.
    check([](Paint& p) { p.base_weight = 0, p.specular_roughness_anisotropy = 0.5; }, up, white * (0.04 * peak * 1.25));
    check(
        [](Paint& p) {
            p.base_weight = p.specular_weight = 0, p.coat_weight = 0.5, p.coat_roughness = 0.6, p.coat_ior = 2;
        },
        up, white * (peak / 18));
    check(
        [](Paint& p) {
            p.specular_weight = 0, p.coat_weight = p.coat_ior = 1, p.coat_color = red, p.coat_darkening = 0;
        },
        up, red * red / pi);
    const auto leaf = [](Paint& p) {
        p.specular_weight = 0, p.subsurface_weight = p.geometry_thin_walled = 1, p.subsurface_color = red,
        p.subsurface_scatter_anisotropy = 0.5;
    };
    check(leaf, up, red * (0.25 / pi));
    check(leaf, -up, red * (0.75 / pi));

    const auto smooth = [](auto change, double tilt) {
        Paint paint = with(change);
        paint.specular_roughness = 0;
        return furnace(paint, polar(tilt, 0));
    };
    const double edge = std::pow(6.0 / 7, 5), r = walk::fresnel(0.5, 1.5);
    const vec3d tint{1, 0.9, 0.6};
    CHECK(gap(smooth([&](Paint& p) { p.base_metalness = 1, p.specular_color = tint; }, std::acos(1.0 / 7)),
              math::mix(red, 1, edge) * tint) < 0.003);
    CHECK(gap(smooth([](Paint& p) { p.base_metalness = 1, p.specular_weight = 0.5; }, 0), red / 2) < 0.003);
    CHECK(gap(smooth([](Paint&) {}, pi / 3), math::mix(red, 1, r)) < 0.003);
    CHECK(gap(smooth([](Paint& p) { p.transmission_weight = 1, p.transmission_color = red; }, pi / 3),
              math::mix(red, 1, r)) < 0.003);
    CHECK(gap(smooth([](Paint& p) { p.transmission_weight = 1, p.transmission_color = red; }, pi - 0.8), 1) <
          0.003);  // past the critical angle
    CHECK(
        gap(smooth([](Paint& p) { p.transmission_weight = p.geometry_thin_walled = 1, p.transmission_color = red; }, 0),
            0.04 + 0.96 * 0.96 * red / (1 - 0.04 * red)) < 0.003);
}

TEST_CASE("the terms have the specification's values") {
    const vec2d alphas = open_pbr_alphas(0.5, 0.3);
    CHECK(gap(math::dot(alphas, alphas), 2 * std::pow(0.5, 4)) < 1e-15);
    CHECK(gap(alphas.y / alphas.x, 0.7) < 1e-15);
    CHECK(gap(walk::fresnel(1, modulated_ior(1.5, 0.3)), 0.012) < 1e-15);
    CHECK(gap(std::pow(coat_roughening(0.5, 0.3), 4), 0.0625 + 2 * 0.0081) < 1e-15);
    CHECK(coat_roughening(0.9, 0.9) == 1);
    CHECK(gap(refracted_cosine(std::cos(1), 1.6), std::cos(std::asin(std::sin(1) / 1.6))) < 1e-15);

    // Cauchy's formula through Schott's N-BK7 at the d line, against the maker's indices.
    CHECK(gap(cauchy_iors(1.5168, 1 / 64.17), vec3d{1.51452, 1.51852, 1.52532}) < 3e-4);

    for (const double eta : {1.1, 1.6, 2.9}) {
        const auto mean = [](double ratio) {
            return integral([&](const vec3d& w) { return walk::fresnel(w.z, ratio) * w.z / pi; }, 20'000, 1);
        };
        CHECK(gap(mean_fresnel_dielectric(eta), mean(eta)) < 0.002);
        const double within = mean(1 / eta), mirror = walk::fresnel(0.5, eta);
        CHECK(gap(coat_darkening(red, 0.5, eta, 1), (1 - within) / (1 - red * within)) < 0.002);
        CHECK(gap(coat_darkening(red, 0.5, eta, 0), (1 - mirror) / (1 - red * mirror)) < 1e-15);
    }

    for (const double tilt : {0.0, 1.0, 1.5}) {
        const auto returned = [&](const vec3d& l) { return eon_diffuse(up, l, polar(tilt, 0), white, 1).x * l.z; };
        CHECK(gap(integral(returned, 300, 200), 1) < 0.002);
    }
    const vec3d a = polar(1, 0), b = polar(0.5, 0.4);
    const double fujii = (1 + 0.7 * (math::dot(a, b) - a.z * b.z) / b.z) / (pi * (1 + 0.7 * (0.5 - 2 / (3 * pi))));
    CHECK(gap(eon_diffuse(up, a, b, white * 1e-6, 0.7) * 1e6, fujii) < 1e-6);
    CHECK(gap(eon_diffuse(up, a, b, red, 0.7), eon_diffuse(up, b, a, red, 0.7)) < 1e-15);
    CHECK(gap(eon_diffuse(up, a, b, red, 0), red / pi) < 1e-15);
}

TEST_CASE("a film reflects as the sum of waves does, at the eye's green") {
    for (const double thickness : {0.0, 0.1, 0.2, 0.25}) {
        const std::complex<double> lower = std::polar(0.7 / 3.3, 4 * pi * 1.3 * thickness / 0.55 + pi);
        const double upper = -0.3 / 2.3, airy = std::norm((upper + lower) / (1.0 + upper * lower));
        const Paint paint{.base_weight = 0,
                          .specular_roughness = 0,
                          .specular_ior = 2,
                          .thin_film_weight = 1,
                          .thin_film_thickness = thickness,
                          .thin_film_ior = 1.3};
        CHECK_MESSAGE(gap(furnace(paint, up).y, airy) < 0.01, thickness);
    }
}

TEST_CASE("a film as dense as the coat, over a base with no specular, adds nothing") {
    Paint paint{
        .base_weight = 0, .specular_weight = 0, .coat_weight = 1, .thin_film_thickness = 20, .thin_film_ior = 1.6};
    const vec3d bare = furnace(paint, up);
    paint.thin_film_weight = 1;
    CHECK(gap(furnace(paint, up), bare) < 0.001);
}

TEST_CASE(
    "a rough leaf keeps its colour, a given normal follows the surface's, and ambient light is dimmed as lamps are") {
    const Paint leaf{.base_diffuse_roughness = 1,
                     .specular_weight = 0,
                     .subsurface_weight = 1,
                     .subsurface_color = red,
                     .geometry_thin_walled = 1};
    CHECK(gap(furnace(leaf, up), red) < 0.003);
    CHECK(gap(eval(seen_from({.specular_weight = 0, .geometry_normal = -up}, up), up), 0.8 / pi) < 1e-12);
    CHECK(gap(Paint{.base_color = red, .base_metalness = 1, .specular_weight = 0.5}.ambient_color(), red / 2) < 1e-12);
    const double coated = walk::albedo({.coat_ior = 1.6, .color = 0.5}, {0, 0, 1}, 50'000), top = walk::fresnel(1, 1.6);
    CHECK(gap(Paint{.base_color = white / 2, .coat_weight = 1}.ambient_color(), (coated - top) / (1 - top)) < 0.01);
}

TEST_CASE("a coat tints what glows beneath it, and a solid does not glow inwards") {
    const Paint lamp{.transmission_weight = 1,
                     .coat_weight = 0.5,
                     .coat_color = red * red,
                     .emission_luminance = 10,
                     .emission_color = {1, 2, 3}};
    CHECK(gap(lamp.emissive_color(), vec3d{5, 10, 15} * (1 + red)) < 1e-12);
    CHECK(gap(lamp.emissive_color(up, polar(pi / 2, 0)).x, 5 + 5 * std::pow(0.7, 1.6 / std::sqrt(1.56))) < 1e-12);
    CHECK(lamp.emissive_color(up, -up) == vec3d{});
}

TEST_CASE("the medium gives the colours that were asked for") {
    const Medium<vec3d> glass = Paint{.transmission_weight = 1,
                                      .transmission_color = red,
                                      .transmission_depth = 2,
                                      .transmission_scatter = white * 0.1,
                                      .transmission_scatter_anisotropy = 0.3}
                                    .medium();
    CHECK(gap(math::exp(-2 * (glass.absorption + glass.scattering)), red) < 1e-12);
    CHECK(gap(glass.scattering, 0.05) < 1e-12);
    CHECK(gap(glass.anisotropy, 0.3) < 1e-12);
    CHECK(Paint{.transmission_weight = 1, .transmission_color = red}.medium().absorption == vec3d{});

    // Even light walks into a deep solid that has no surface.
    const Medium<vec3d> skin = Paint{.subsurface_weight = 1,
                                     .subsurface_color = red,
                                     .subsurface_radius = 2,
                                     .subsurface_scatter_anisotropy = 0.5,
                                     .subsurface_walk = 1}
                                   .medium();
    const vec3d extinction = skin.absorption + skin.scattering;
    CHECK(gap(1 / extinction, vec3d{2, 1, 0.5}) < 1e-12);
    Random random(1);
    int returned = 0;
    for (int i = 0; i < 50'000; ++i) {
        vec3d way = math::normalize(convert<vec3d>(random.direction()) - up);
        double height = 0;
        while ((height -= way.z * std::log(random.in(0, 1))) < 0 && random.in(0, extinction.x) < skin.scattering.x)
            way = sample_henyey_greenstein(way, skin.anisotropy, random.in(0, 1), random.in(0, 1));
        returned += height >= 0 ? 1 : 0;
    }
    CHECK(gap(returned / 50'000.0, red.x) < 0.01);

    for (const double g : {-0.7, 0.0, 0.8}) {
        const vec3d way = polar(1, 2);
        CHECK(gap(integral([&](const vec3d& w) { return henyey_greenstein(w.z, g) * w.z; }, 5000, 1, {0, pi}), g) <
              1e-4);
        CHECK(chi_square_deviations([&](const vec3d& u) { return sample_henyey_greenstein(way, g, u.x, u.y); },
                                    [&](const vec3d& w) { return henyey_greenstein(math::dot(w, way), g); }, 16) < 4);
    }
}

TEST_CASE("each sampler draws from its density, from either side") {
    const auto solid = [](Paint& p) { p.transmission_weight = 0.9, p.specular_roughness = 0.8; };
    const std::map<std::string, Paint> cases{
        {"rough matt", with([](Paint& p) { p.base_diffuse_roughness = 1; })},
        {"brushed metal", with([](Paint& p) { p.base_metalness = 0.8, p.specular_roughness_anisotropy = 0.6; })},
        {"coat", with([](Paint& p) {
             p.coat_weight = p.thin_film_weight = 1, p.coat_roughness = 0.6, p.geometry_coat_normal = {1, 0, 3};
         })},
        {"fuzz", with([](Paint& p) { p.fuzz_weight = 1, p.base_weight = 0.1; })},
        {"wall", with([&](Paint& p) {
             solid(p), p.geometry_thin_walled = 1, p.transmission_weight = p.subsurface_weight = 0.5;
         })},
        {"solid", with(solid)},
        {"prism", with([&](Paint& p) {
             solid(p), p.specular_ior = 2, p.transmission_dispersion_scale = 1,
                       p.transmission_dispersion_abbe_number = 5;
         })}};
    for (const auto& [name, paint] : cases) {
        for (const double tilt : {0.3, 1.2, 2.0, 2.7}) {
            if (tilt > pi / 2 && paint.transmission_weight == 0) continue;
            const Bsdf bsdf = seen_from(paint, polar(tilt, 1));
            const auto density = [&](const vec3d& l) { return eval(bsdf, l) == vec3d{} ? 0 : bsdf.density(l); };
            CHECK_MESSAGE(chi_square_deviations([&](const vec3d& u) { return sample(bsdf, u).direction; }, density, 24,
                                                -polar(tilt, 1)) < 4,
                          name, " at ", tilt);
        }
    }
}

TEST_CASE("a layer fades with its weight, and an index of 1 or a roughness of 0 is the limit of its neighbours") {
    Random random(3);
    for (int i = 0; i < 300; ++i) {
        Paint paint = any_white(random);
        paint.base_color = paint.coat_color = any_color(random);
        const vec3d v = polar(random.in(0, 1.5), 0), l = convert<vec3d>(random.direction());
        const auto check = [&](double Paint::* member, double at) {
            Paint near = paint, there = paint;
            there.*member = at, near.*member = at + 1e-9;
            const vec3d limit = eval(seen_from(there, v), l);
            REQUIRE_MESSAGE(gap(eval(seen_from(near, v), l), limit) < 1e-3 * (1 + math::largest(limit)), i);
        };
        for (const auto member :
             {&Paint::base_metalness, &Paint::base_diffuse_roughness, &Paint::specular_weight,
              &Paint::specular_roughness, &Paint::specular_roughness_anisotropy, &Paint::transmission_weight,
              &Paint::transmission_dispersion_scale, &Paint::subsurface_weight, &Paint::fuzz_weight,
              &Paint::fuzz_roughness, &Paint::coat_weight, &Paint::coat_roughness, &Paint::thin_film_weight})
            check(member, 0);
        for (const auto member : {&Paint::specular_ior, &Paint::coat_ior, &Paint::thin_film_ior}) check(member, 1);
    }
}

// The manual's table is what this prints.
TEST_CASE("the albedo is near that of a walk through the layers") {
    struct Row {
        std::string name;
        walk::Stack stack;
        double published;  ///< the largest difference
    };
    for (const auto& [name, stack, published] : std::initializer_list<Row>{
             {"White under a coat", {.coat_ior = 1.6, .coat_roughness = 0.5}, 0.01},
             {"Plastic, 0.5", {.color = 0.5}, 0.01},
             {"Rough metal, 0.6", {.color = 0.6, .roughness = 0.8, .is_metal = true}, 0.013},
             {"Coat over plastic, 0.5", {.coat_ior = 1.6, .color = 0.5}, 0.014},
             {"Rough coat over plastic, 0.5", {.coat_ior = 1.6, .coat_roughness = 0.5, .color = 0.5}, 0.02},
             {"Coat of colour 0.5 over plastic, 0.8", {.coat_ior = 1.6, .coat_color = 0.5, .color = 0.8}, 0.129},
             {"Coat over metal, 0.6", {.coat_ior = 1.6, .color = 0.6, .is_metal = true}, 0.099},
             {"Fuzz over plastic, 0.3", {.fuzz_roughness = 0.5, .color = 0.3}, 0.075},
             {"Fuzz over a coat over metal, 0.6",
              {.fuzz_roughness = 0.8, .coat_ior = 1.6, .color = 0.6, .is_metal = true},
              0.108}}) {
        const Paint paint{.base_color = white * stack.color,
                          .base_metalness = stack.is_metal ? 1.0 : 0,
                          .specular_roughness = stack.roughness,
                          .fuzz_weight = stack.fuzz_roughness > 0 ? 1.0 : 0,
                          .fuzz_roughness = stack.fuzz_roughness,
                          .coat_weight = stack.coat_ior > 1 ? 1.0 : 0,
                          .coat_color = white * stack.coat_color,
                          .coat_roughness = stack.coat_roughness,
                          .coat_ior = stack.coat_ior};
        std::string line = std::format("| {} |", name);
        for (const double degrees : {0, 60, 80}) {
            const vec3d v = polar(degrees * pi / 180, 0);
            const double truth = walk::albedo(stack, convert<walk::Vec>(v), 200'000),
                         error = furnace(paint, v).x - truth;
            line += std::format(" {:.2f}, {:+.3f} |", truth, error);
            CHECK_MESSAGE(std::abs(error) < published + 0.005, name, " at ", degrees);
        }
        std::println("{}", line);
    }
}

static_assert(scattering(Paint{.specular_weight = 0}, up, up).eval(up).x * pi > 0.799999);

}  // namespace lighting_open_pbr_test
