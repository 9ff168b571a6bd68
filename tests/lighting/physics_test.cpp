// What the models promise, checked by integration and by counting samples.
#include "../support/checks.hpp"
#include "../support/sphere.hpp"

#include <algorithm>
#include <vector>

namespace lighting_physics_test {
namespace {

using namespace halfway;
using namespace sphere;

constexpr vec3d up{0, 0, 1};
constexpr vec3d white{1, 1, 1};

/// The share of light from all directions that a material sends towards v.
template <class M>
double albedo(const M& material, const vec3d& v) {
    return integral([&](const vec3d& l) {
        return direct(material, Surface<vec3d>{.normal = up}, v, directional_light(l, white)).x;
    });
}

}  // namespace

TEST_CASE("normalised lobes reflect all light at normal incidence, and no more at any other") {
    for (const double s : {0.0, 1.0, 8.0, 100.0}) {
        CAPTURE(s);
        CHECK(gap(integral([&](const vec3d& l) { return normalized_phong(up, l, up, s) * l.z; }, 20000, 1), 1) < 1e-6);
        CHECK(gap(integral([&](const vec3d& l) { return normalized_blinn_phong(up, l, up, s) * l.z; }, 20000, 1), 1) <
              1e-6);
        for (const double angle : {0.0, 0.7, 1.4}) {
            const double phong_share = albedo(
                NormalizedPhong<vec3d>{.diffuse = white / 2, .specular = white / 2, .shininess = s}, polar(angle, 0));
            const double blinn_share =
                albedo(NormalizedBlinnPhong<vec3d>{.diffuse = white / 2, .specular = white / 2, .shininess = s},
                       polar(angle, 0));
            CHECK(std::fmax(phong_share, blinn_share) < 1.0001);
            CHECK(std::fmin(phong_share, blinn_share) > (angle == 0 ? 0.9999 : 0.5));
        }
    }
}

TEST_CASE("converted exponents give highlights of one width, and converted roughness one peak") {
    for (const double angle : {0.02, 0.1, 0.2}) {
        CHECK(gap(phong(up, polar(angle, 0), up, 100),
                  blinn_phong(up, polar(angle, 0), up, blinn_exponent_from_phong(100))) < 2e-3);
    }
    CHECK(phong_exponent_from_blinn(blinn_exponent_from_phong(7)) == 7);
    const double roughness = roughness_from_shininess(30);
    CHECK(gap(ggx_distribution(up, up, roughness * roughness), (30 + 2) / (2 * pi)) < 1e-12);
    CHECK(gap(shininess_from_roughness(roughness), 30) < 1e-12);
}

TEST_CASE("the facets of GGX cover the surface once") {
    for (const double alpha : {0.01, 0.1, 0.5, 1.0}) {
        CHECK(gap(integral([&](const vec3d& h) { return ggx_distribution(up, h, alpha) * h.z; }, 200'000, 1), 1) <
              1e-6);
    }
}

TEST_CASE("BRDFs are reciprocal") {
    Random random(1);
    for (int i = 0; i < 5000; ++i) {
        const vec3d l = polar(random.in(0, 1.57), random.in(0, 7)), v = polar(random.in(0, 1.57), random.in(0, 7));
        const double r = random.in(0, 1);
        const MetallicRoughness<vec3d> material{
            .base_color = {0.9, 0.5, 0.1}, .metallic = random.in(0, 1), .roughness = r};
        const auto check = [&](const auto& brdf) { REQUIRE(gap(brdf(l, v), brdf(v, l)) <= 1e-9 * gap(brdf(l, v), 0)); };
        check([&](const vec3d& a, const vec3d& b) { return metallic_roughness_brdf(material, up, a, b); });
        check([&](const vec3d& a, const vec3d& b) { return oren_nayar(up, a, b, r); });
        check([&](const vec3d& a, const vec3d& b) { return burley_diffuse(up, a, b, r); });
        check([&](const vec3d& a, const vec3d& b) { return normalized_phong(up, a, b, 20 * r); });
        check([&](const vec3d& a, const vec3d& b) { return normalized_blinn_phong(up, a, b, 20 * r); });
    }
}

TEST_CASE("a white metal at alpha 1 reflects 1 - mu ln(1 + 1 / mu), and never more than it gets") {
    for (const double mu : {0.1, 0.5, 1.0}) {
        const vec3d v = polar(std::acos(mu), 0);
        CHECK(gap(albedo(MetallicRoughness<vec3d>{.base_color = white, .metallic = 1, .roughness = 1}, v),
                  1 - mu * std::log(1 + 1 / mu)) < 1e-5);
        CHECK(albedo(MetallicRoughness<vec3d>{.base_color = white, .metallic = 1, .roughness = 0.5}, v) < 1);
    }
}

TEST_CASE("Oren-Nayar matches its form in angles, and Burley its limits") {
    const double a = 1 - 0.5 * 0.25 / (0.25 + 0.33), b = 0.45 * 0.25 / (0.25 + 0.09);
    CHECK(gap(oren_nayar(up, polar(0.9, 0.2), polar(0.4, 0.9), 0.5),
              (a + b * std::cos(0.7) * std::sin(0.9) * std::tan(0.4)) / pi) < 1e-14);
    CHECK(gap(oren_nayar(up, polar(0.9, 0), polar(0.4, 0), 0), 1 / pi) < 1e-15);
    CHECK(gap(burley_diffuse(up, up, up, 0.7), 1 / pi) < 1e-15);
    CHECK(gap(burley_diffuse(up, polar(pi / 2 - 1e-9, 0), polar(pi / 2, 0), 1), 2.5 * 2.5 / pi) < 1e-7);
}

TEST_CASE("dielectric Fresnel at normal incidence, at Brewster's angle and past the critical angle") {
    CHECK(gap(fresnel_dielectric(1, 1.5), 0.04) < 1e-15);
    CHECK(gap(fresnel_dielectric(std::cos(std::atan(1.5)), 1.5), std::pow(1.25 / 3.25, 2) / 2) < 1e-15);
    CHECK(fresnel_dielectric(0.7, 1 / 1.5) == 1);
}

TEST_CASE("sRGB has its published values, and decodes what it encodes") {
    CHECK(gap(srgb_encode(vec3d{0, 0.18, 1}), vec3d{0, 0.461356, 1}) < 1e-6);
    CHECK(gap(srgb_decode(srgb_encode(vec3d{0.002, 0.5, 7})), vec3d{0.002, 0.5, 7}) < 1e-13);
}

TEST_CASE("each sampler draws from its density") {
    constexpr double limit = 4;  // a right sampler passes all but 3 in 100,000 times
    for (const vec3d n : {up, polar(1, 2), polar(2.6, 4)}) {
        CHECK(chi_square_deviations([&](const vec3d& u) { return sample_cosine(n, u.x, u.y); },
                                    [&](const vec3d& l) { return cosine_density(n, l); }) < limit);
        for (const auto& [alpha, tilt] : {std::pair{0.3, 0.0}, {0.3, 1.3}, {1.0, 0.8}, {0.6, 2.0}}) {
            const double width = alpha;
            const vec3d v = around_normal(n, polar(tilt, 1));
            CAPTURE(width);
            CHECK(chi_square_deviations([&](const vec3d& u) { return sample_visible_normal(n, v, width, u.x, u.y); },
                                        [&](const vec3d& h) { return visible_normal_density(n, h, v, width); }) <
                  limit);
            CHECK(chi_square_deviations([&](const vec3d& u) { return sample_ggx(n, v, width, u.x, u.y); },
                                        [&](const vec3d& l) { return ggx_density(n, l, v, width); }) < limit);
        }
    }
    for (const double exponent : {0.0, 0.5, 40.0}) {
        const vec3d axis = exponent > 0 ? polar(1, 2) : up;
        CHECK(chi_square_deviations([&](const vec3d& u) { return sample_power(axis, exponent, u.x, u.y); },
                                    [&](const vec3d& l) { return power_density(axis, l, exponent); }) < limit);
    }
    // The test has power: a density 3% too wide fails it.
    CHECK(chi_square_deviations([](const vec3d& u) { return sample_visible_normal(up, up, 0.3, u.x, u.y); },
                                [](const vec3d& h) { return visible_normal_density(up, h, up, 0.309); }) > limit);
}

}  // namespace lighting_physics_test
