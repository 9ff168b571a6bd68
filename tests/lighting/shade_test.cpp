// Closed forms for lights, scenes, components and recipes.
#include "../support/checks.hpp"
#include "../support/random.hpp"

#include <array>

namespace lighting_shade_test {
namespace {

using namespace halfway;

constexpr vec3d up{0, 0, 1};
constexpr vec3d white{1, 1, 1};
constexpr Surface<vec3d> origin{.normal = up};
constexpr BlinnPhong<vec3d> glossy{
    .ambient = white / 2, .diffuse = white / 4, .specular = white / 8, .shininess = 2, .emissive = white / 16};

double strength(const Light<vec3d>& light) { return direct(Phong<vec3d>{.diffuse = white}, origin, up, light).x; }

}  // namespace

TEST_CASE("falloff") {
    CHECK(gap(strength(point_light(up * 2, white)), 0.25) < 1e-15);
    CHECK(gap(strength(point_light(up * 2, white, inverse_square(4))), (1 - 1.0 / 16) / 4) < 1e-15);
    CHECK(strength(point_light(up * 2, white, inverse_square(1.5))) == 0);
    CHECK(gap(strength(point_light(up * 2, white, attenuation(1, 2, 3))), 1.0 / 17) < 1e-15);
    CHECK(gap(strength(directional_light(up * 1e9, white)), 1) < 1e-15);
}

TEST_CASE("a spot light follows KHR_lights_punctual") {
    const auto at = [](double angle, double inner, double outer) {
        return strength(spot_light(up, vec3d{std::sin(angle), 0, -std::cos(angle)} * 5, white, inner, outer));
    };
    CHECK(gap(at(0.1, 0.2, 0.6), 1) < 1e-14);
    CHECK(at(0.7, 0.2, 0.6) == 0);
    CHECK(gap(at(0.4, 0.2, 0.6), std::pow((std::cos(0.4) - std::cos(0.6)) / (std::cos(0.2) - std::cos(0.6)), 2)) <
          1e-14);
    CHECK(gap(at(0.5999999, 0.7, 0.6), 1) < 1e-14);
    CHECK(at(0.6000001, 0.7, 0.6) == 0);
}

TEST_CASE("no unit of length is hidden") {
    for (const double unit : {1e-12, 1e-6, 1e-3, 1.0, 1e3, 2e11}) {
        const auto size = static_cast<float>(unit);
        const std::array lights{point_light(vec3f{3, 0, 4} * size, vec3f{1, 1, 1}, inverse_square(10 * unit))};
        const vec3f color =
            shade(Phong<vec3f>{.diffuse = {1, 1, 1}, .specular = {1, 1, 1}, .shininess = 2},
                  Surface<vec3f>{.normal = {0, 0, size}}, Scene<vec3f>{.eye = {0, 0, size}, .lights = lights});
        CHECK(gap(convert<vec3d>(color) * (25 * unit * unit), (0.8 + 0.64) * 15 / 16) < 1e-5);
    }
}

TEST_CASE("components, and the direct and indirect parts, add up to shade") {
    const std::array lights{directional_light(vec3d{3, 0, 4}, white)};
    const Scene<vec3d> scene{.eye = up, .ambient = white / 2, .lights = lights};
    const auto parts = shade_components(glossy, origin, scene);
    CHECK(gap(parts.ambient, 0.25) + gap(parts.diffuse, 0.2) + gap(parts.specular, 0.1125) +
              gap(parts.emissive, 0.0625) <
          1e-15);
    CHECK(gap(shade(glossy, origin, scene), 0.625) < 1e-15);
    CHECK(gap(direct(glossy, origin, up, lights[0]), 0.3125) < 1e-15);
    CHECK(gap(indirect(glossy, scene.ambient), 0.3125) < 1e-15);
}

TEST_CASE("visibility scales one light's direct part") {
    std::array lights{directional_light(vec3d{3, 0, 4}, white), directional_light(vec3d{0, 3, 4}, white * 100)};
    lights[0].visibility = 0.5;
    const auto shadows = [](std::size_t light) { return light == 0 ? 0.5F : 0; };
    CHECK(gap(shade(glossy, origin, Scene<vec3d>{.eye = up, .lights = lights}, shadows), 0.0625 + 0.3125 / 4) < 1e-15);

    const FixedFunctionLight<vec3d> hidden{.ambient = white, .visibility = 0};
    CHECK(gap(direct(FixedFunction<vec3d>{}, origin, up, hidden), 0.2) < 1e-15);
}

TEST_CASE("a view direction stands in for the eye, and a two-sided surface turns to it") {
    const std::array lights{directional_light(vec3d{3, 0, 4}, white)};
    Scene<vec3d> scene{.eye = -up, .view = up * 9, .lights = lights};
    const Surface<vec3d> back{.position = {7, 8, 9}, .normal = -up};
    CHECK(gap(shade(glossy, back, scene), 0.0625) == 0);
    scene.two_sided = true;
    CHECK(gap(shade(glossy, back, scene), 0.375) < 1e-15);
}

TEST_CASE("the recipes give the shaders that tutorials teach") {
    using V = glm::dvec3;
    Random random(1);
    for (int i = 0; i < 2000; ++i) {
        const V n = random.direction(), l = random.direction(), v = random.direction();
        const V light_color = random.box(0, 1), surface_color = random.box(0, 1);
        const double diffuse = std::fmax(dot(n, l), 0);
        const double specular = std::pow(std::fmax(dot(reflect(-l, n), v), 0), 16);
        const double gated = diffuse > 0 ? specular : 0;

        // Metal tutorials: (0.2 + diffuse + specular) * light * surface, but for the highlight on the unlit side.
        const std::array lights{directional_light(l, light_color)};
        const Phong<V> metal{
            .ambient = surface_color, .diffuse = surface_color, .specular = surface_color, .shininess = 16};
        const V color =
            shade(metal, Surface<V>{.normal = n}, Scene<V>{.eye = v, .ambient = 0.2 * light_color, .lights = lights});
        REQUIRE(gap(color, (0.2 + diffuse + gated) * light_color * surface_color) < 1e-12);

        // GLSL tutorials: La Ka + Ld Kd n.l + Ls Ks (r.v)^s, gated on n.l, into a clamping framebuffer.
        const V la = random.box(0, 1), ls = random.box(0, 1), ka = random.box(0, 1), ks = random.box(0, 1);
        const std::array three{
            FixedFunctionLight<V>{.position = l * 3.0, .w = 1, .ambient = la, .diffuse = light_color, .specular = ls}};
        const FixedFunction<V> classic{
            .ambient = ka, .diffuse = surface_color, .specular = ks, .shininess = 16, .reflect_lobe = 1};
        const V taught = min(la * ka + light_color * surface_color * diffuse + ls * ks * gated, 1.0);
        REQUIRE(gap(shade(classic, Surface<V>{.normal = n}, FixedFunctionScene<V>{.eye = v, .lights = three}), taught) <
                1e-12);
    }
}

}  // namespace lighting_shade_test
