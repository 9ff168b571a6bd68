// Scenes at the ends of what a float holds: narrow cones, faint skirts, long sums, and lengths of any size.
#include "../support/everywhere.hpp"

namespace lighting_extremes_test {
namespace {

using namespace halfway;

constexpr vec3f up{0, 0, 1}, white{1, 1, 1};
constexpr Surface<vec3f> origin{.normal = up};
constexpr Phong<vec3f> matt{.diffuse = white};
constexpr double degree = math::pi / 180;

vec3f tilted(double angle) { return convert<vec3f>(vec3d{std::sin(angle), 0, std::cos(angle)}); }

/// A point that lies `angle` off the axis of a spot light one unit away. The axis lies along no coordinate.
void expect_cone(double expected, double bound, double angle, double inner, double outer) {
    INFO(angle, " degrees into a cone of ", inner, " and ", outer);
    const vec3f source = tilted(0.7);
    const std::array lights{spot_light(source, -tilted(0.7 + angle * degree), white, inner * degree, outer * degree)};
    expect(expected, bound, lit_by<Phong>, matt, source, source, lights[0]);
    expect_color(expected, bound, matt, {.normal = source}, Scene<vec3f>{.lights = lights});

    const auto wide = convert<vec3d>(lights[0]);
    const auto stored = pack(spot_light(wide.position, wide.aim, wide.color, inner * degree, outer * degree));
    CHECK(gap(unpack(stored).at(vec3f{}).strength, expected) <= bound);
}

/// Its normalisation is in the highlight's scale, and not in its colours.
template <class V>
struct ScaledHighlight {
    V diffuse, specular;
    scalar_t<V> shininess;
    using fields = Fields<"ScaledHighlight", "diffuse", "specular", "shininess">;

    [[nodiscard]] constexpr Components<V> colors() const {
        return {.diffuse = diffuse * (1 / math::pi), .specular = specular};
    }
    [[nodiscard]] constexpr auto lobes(V n, V l, V v) const {
        return Lobes{lambert(n, l), normalized_blinn_phong.deferred(n, l, v, shininess) * lambert(n, l)};
    }
};

/// Calls `check(l, power)` down the skirt of Blinn's lobe seen from above, from a power of e^-from to e^-to.
template <class Check>
void down_the_skirt(double shininess, int from, int to, Check check) {
    for (int depth = from; depth <= to; ++depth) {
        CAPTURE(depth);
        check(tilted(2 * std::acos(std::exp(-depth / shininess))), std::exp(-depth));
    }
}

}  // namespace

TEST_CASE("a spot is at full strength inside its inner angle, however narrow or hard its edge") {
    expect_cone(1, 2e-6, 0, 0.5, 1);
    expect_cone(1, 2e-6, 4.5, 5, 5);
    expect_cone(1, 2e-6, 4.5, 9, 5);
    expect_cone(1, 4e-6, 0, 0, 0.1);
    expect_cone(1, 4e-6, 0, 0, 0.03);
    expect_cone(1, 4e-6, 0, 0, 0.01);
    expect_cone(1, 4e-6, 0, 0, 1e-4);
    expect_cone(1, 2e-6, 170, 200, 200);
    expect_cone(0, 0, 1.01, 0.5, 1);
    expect_cone(0, 0, 5.01, 5, 5);
    const auto cosine = [](double angle) { return std::cos(angle * degree); };
    expect_cone(std::pow((cosine(0.75) - cosine(1)) / (cosine(0.5) - cosine(1)), 2), 1e-3, 0.75, 0.5, 1);
}

TEST_CASE("the skirt of a tall highlight is kept while it shows beside the diffuse colour") {
    constexpr double s = 20'000;
    constexpr double normalization = (s + 2) * (s + 4) / (8 * math::pi * s);
    down_the_skirt(s, 11, 24, [](const vec3f& l, double power) {
        const double expected = l.z * (0.05 / math::pi + 0.9 * normalization * power);
        const std::array lights{directional_light(l, white), directional_light(-up, white)};
        for (const std::size_t count : {1U, 2U}) {
            const Scene<vec3f> scene{.view = up, .lights = std::span(lights).first(count)};
            expect_color(
                expected, 1e-3 * expected,
                NormalizedBlinnPhong<vec3f>{.diffuse = white * 0.05F, .specular = white * 0.9F, .shininess = s}, origin,
                scene);
            expect_color(expected, 1e-3 * expected, ScaledHighlight<vec3f>{white * 0.05F, white * 0.9F, s}, origin,
                         scene);
        }
    });
}

TEST_CASE("a highlight with no diffuse light behind it keeps its skirt") {
    constexpr float s = 200;
    down_the_skirt(s, 10, 38, [](const vec3f& l, double power) {
        const std::array lights{directional_light(l, white), directional_light(-up, white)};
        expect_color(power, 1e-3 * power, BlinnPhong<vec3f>{.specular = white, .shininess = s}, origin,
                     Scene<vec3f>{.view = up, .lights = lights});

        const std::array glints{FixedFunctionLight<vec3f>{.position = l, .diffuse = {}},
                                FixedFunctionLight<vec3f>{.position = -up}};
        expect_color(power, 1e-3 * power, FixedFunction<vec3f>{.diffuse = white, .specular = white, .shininess = s},
                     origin, FixedFunctionScene<vec3f>{.view = up, .lights = glints});
    });
}

TEST_CASE("a mirror's exponent leaves nothing beside the peak") {
    expect(0, 0, normalized_blinn_phong, up, tilted(0.5), up, 2e12F);
}

TEST_CASE("faint lamps count beside a sun, before them or after") {
    constexpr std::size_t lamps = 100'000;
    // One lamp is too faint to change the sun's float, and so is a group of the fainter ones.
    for (const float lamp : {3e-3F, 1e-4F}) {
        for (const std::size_t place : {std::size_t{0}, lamps}) {
            std::vector lights(lamps + 1, directional_light(up, white * lamp));
            lights[place].color = white * 1e5F;
            expect_color(1e5 + double{lamp} * lamps, 0.2, matt, origin, Scene<vec3f>{.lights = lights});
        }
    }
    std::vector lights(lamps + 1, directional_light(vec3d{0, 0, 1}, splat<vec3d>(5e-12)));
    lights[0].color = splat<vec3d>(1e5);
    CHECK(gap(shade(convert<vec3d>(matt), convert<vec3d>(origin), Scene<vec3d>{.lights = lights}), 1e5 + 5e-7) < 2e-8);
}

TEST_CASE("a normal, a view, a sun's direction and a spot's aim may have any length") {
    constexpr vec3f l{0.6F, 0, 0.8F};
    constexpr BlinnPhong<vec3f> glossy{.diffuse = white, .specular = white, .shininess = 2};
    for (const float length : {1e-37F, 1e-14F, 1e20F, 3e38F}) {
        CAPTURE(length);
        for (const auto& light : {directional_light(l * length, white), spot_light(l, -l * length, white, 0.1, 0.2)}) {
            expect(0.8 + 0.9, 3e-6, lit_by<BlinnPhong>, glossy, up * length, up * length, light);
            expect_color(0.8 + 0.9, 3e-6, glossy, {.normal = up * length},
                         Scene<vec3f>{.view = up * length, .lights = std::span(&light, 1)});
        }
    }
}

}  // namespace lighting_extremes_test
