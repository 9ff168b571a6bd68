// Faults that real lighting code has had, each with its right value, on every back end.
#include "../support/everywhere.hpp"

#include <cfenv>

namespace lighting_known_faults_test {
namespace {

using namespace halfway;

constexpr vec3f up{0, 0, 1};

void expect_lobes(double expected, double bound, vec3f l, vec3f v, float shininess) {
    expect(expected, bound, phong, up, l, v, shininess);
    expect(expected, bound, blinn_phong, up, l, v, shininess);
}

constexpr vec3f white{1, 1, 1};

}  // namespace

TEST_CASE("no highlight on the unlit side") { expect_lobes(0, 0, {0.96F, 0, -0.28F}, {-0.8F, 0, 0.6F}, 8); }

TEST_CASE("0^0 is 1") { expect_lobes(1, 0, {0.8F, 0, 0.6F}, {0.8F, 0, 0.6F}, 0); }

TEST_CASE("a cosine below 0 gives 0, however small the exponent") {
    expect(0, 0, phong, up, vec3f{0.8F, 0, 0.6F}, vec3f{0.8F, 0, 0.6F}, 0.001F);
}

TEST_CASE("opposite directions have a finite half vector and no highlight") {
    constexpr vec3f l{0.6F, 0, 0.8F};
    expect(0, 0, blinn_phong, up, l, -l, 8);
    expect(0, 0, half_vector, l, -l);
}

TEST_CASE("a sharp highlight keeps its peak") {
    expect(1, 5.1e-4, lit_by<BlinnPhong>, BlinnPhong<vec3f>{.specular = white, .shininess = 1000}, up * 3, up * 7,
           directional_light(up * 5, white));
}

TEST_CASE("a lobe never exceeds 1") {
#ifdef __FAST_MATH__
    constexpr double shortfall = 5e-7 * 10000;  // there x / x may be under 1
#else
    constexpr double shortfall = 0;
#endif
    expect_lobes(1 - shortfall / 2, shortfall / 2, up * 1.0000002F, up * 1.0000002F, 10000);
}

TEST_CASE("the normal and the view are normalised") {
    const auto light = directional_light(vec3f{0.6F, 0, 0.8F}, white);
    expect(1, 1.4e-5, lit_by<Phong>, Phong<vec3f>{.specular = white, .shininess = 8}, up * 3, vec3f{-6, 0, 8}, light);
    expect(1, 1.4e-5, lit_by<BlinnPhong>, BlinnPhong<vec3f>{.specular = white, .shininess = 8}, up * 3, vec3f{-6, 0, 8},
           light);
}

TEST_CASE("a range of 0 is unlimited") {
    expect(0.25, 1e-6, lit_by<Phong>, Phong<vec3f>{.diffuse = white}, up, up,
           point_light(up * 2, white, inverse_square(0)));
}

TEST_CASE("a lamp in front lights the point, and one behind leaves the ambient") {
    const Phong<vec3f> material{.ambient = white, .diffuse = white};
    expect(1.25, 1e-6, lit_by<Phong>, material, up, up, point_light(up, white));
    expect(0.25, 0, lit_by<Phong>, material, up, up, point_light(-up, white));
}

TEST_CASE("a zero normal, or a light on the point, gives no direct light") {
    const Phong<vec3f> material{.diffuse = white, .specular = white};
    expect(0, 0, lit_by<Phong>, material, vec3f{}, up, point_light(up, white));
    expect(0, 0, lit_by<Phong>, material, up, up, point_light(vec3f{}, white));
}

#if defined(FE_INVALID) && !__FINITE_MATH_ONLY__
TEST_CASE("a zero normal raises no floating-point exception, which a renderer may trap") {
    const volatile float zero = 0;
    std::feclearexcept(FE_ALL_EXCEPT);
    const volatile float x = math::normalize(splat<vec3f>(zero + 0)).x;
    CHECK(std::fetestexcept(FE_INVALID | FE_DIVBYZERO) == 0);
    CHECK(x + 0 == 0);
}
#endif

TEST_CASE("no Fresnel hides in Phong") {
    expect(0, 0, lit_by<Phong>, Phong<vec3f>{.shininess = 8}, up, vec3f{-100, 0, 1},
           directional_light(vec3f{100, 0, 1}, white));
}

TEST_CASE("at the terminator the gate falls either way, and is never NaN") {
    expect_lobes(0.5, 0.5, {1, 0, 1e-8F}, {-1, 0, 1e-8F}, 8);
}

TEST_CASE("a cosine that rounds above 1") { expect(0.04, 1e-8, fresnel_schlick, white * 0.04F, 1.0000001F); }

TEST_CASE("a mirror is finite") {
    const double alpha = 0.03 * 0.03;
    expect(1 / (4 * math::pi * alpha * alpha), 1, metallic_roughness_brdf,
           MetallicRoughness<vec3f>{.base_color = white, .roughness = 0}, up, up, up);
    expect(0, 0, ggx_distribution, up, up, 0);
}

TEST_CASE("the peak of GGX does not cancel") {
    expect(3.183099e7, 300, ggx_distribution, up, up, 1e-4F);
    constexpr vec3f tilted = math::normalize(vec3f{1, 2, 3});
    expect(3.183099e7, 3.183e5, ggx_distribution, tilted, tilted, 1e-4F);
}

TEST_CASE("a BRDF is 0 on the unlit side") {
    const MetallicRoughness<vec3f> material{.base_color = white, .metallic = 1, .roughness = 1};
    expect(0, 0, metallic_roughness_brdf, material, up, vec3f{0.8F, 0, -0.6F}, vec3f{0.8F, 0, 0.6F});
    expect(0.25, 0, lit_by<MetallicRoughness>, material, up, vec3f{0.8F, 0, 0.6F},
           directional_light(vec3f{0.8F, 0, -0.6F}, white));  // the ambient light alone
}

TEST_CASE("metal shows its colour in ambient light") {
    for (const float metallic : {0.F, 0.5F, 1.F}) {
        const MetallicRoughness<vec3f> material{.base_color = white * 0.5F, .metallic = metallic};
        expect(0.125, 0, lit_by<MetallicRoughness>, material, up, up, Light<vec3f>{});
        expect_color(0.5, 0, material, {.normal = up}, Scene<vec3f>{.ambient = white});
    }
}

TEST_CASE("the middle of the sRGB curve") { expect(0.735357, 1e-6, srgb_encode, white / 2); }

TEST_CASE("the visibility is the correlated one") {
    expect(0.5, 1e-6, smith_visibility, up, vec3f{0.8660254F, 0, 0.5F}, vec3f{0, 0.8660254F, 0.5F}, 1);
}

TEST_CASE("the tone curve") {
    expect(0.46, 1e-6, pbr_neutral, white / 2);
    expect(0.86909, 1e-5, pbr_neutral, white);
}

TEST_CASE("smoothstep takes reversed edges") {
    constexpr auto step = term<"reversed", "x">([]<Scalar S>(S x) { return math::smoothstep(0.25F, 0, x); });
    expect(0.84375, 1e-6, step, 0.0625F);
}

}  // namespace lighting_known_faults_test
