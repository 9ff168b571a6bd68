// Culling changes no colour, and is not fooled by empty pixels or by depth.
#include "../support/points.hpp"

namespace batch_culling_test {
namespace {

using glm::vec3;
using namespace halfway;

/// A ranged light that counts how often it is tried.
template <Vec3OrField V>
struct CountedLight {
    Light<V> light;
    scalar_t<V> visibility = 1;

    using fields = Fields<"CountedLight", "light", "visibility">;

    template <Vec3 W>
    [[nodiscard]] Incidence<W> at(const W& point) const {
        ++tries;
        return light.at(point);
    }
    [[nodiscard]] V diffuse_color() const { return light.color; }
    [[nodiscard]] V specular_color() const { return light.color; }
    [[nodiscard]] Reach reach() const { return light.reach(); }

    static inline std::size_t tries = 0;
};

template <Vec3OrField V>
struct Mist {
    V color = splat<V>(1);

    using fields = Fields<"Mist", "color">;

    [[nodiscard]] constexpr Components<V> colors() const { return {.diffuse = color}; }
    [[nodiscard]] constexpr auto lobes(V n, V l, V /*v*/) const { return Lobes{wrap_diffuse(n, l, 1), 0}; }
};

/// Shades a row of leaves with `behind` between them, checks the colours, and returns the lights that were tried.
template <class Behind>
std::size_t tries_with(Behind behind, bool has_leaves = true) {
    Random random(1);
    std::vector<Light<vec3>> lights;
    std::vector<CountedLight<vec3>> counted;
    for (int i = 0; i < 2000; ++i) {
        lights.push_back(point_light(vec3(random.real(-1, 21), random.real(-1, 1), random.real(-1, 41)), vec3(1),
                                     inverse_square(1)));
        counted.push_back({lights.back()});
    }
    std::vector<Point> points = random_points(random, 4000);
    for (std::size_t i = 0; i < points.size(); ++i) {
        points[i].position = {static_cast<float>(i) / 200, 0, 20};
        if (i % 8 == 3) {
            behind(points[i]);
        } else if (!has_leaves) {
            points[i].normal = vec3(0);
        }
    }
    CountedLight<vec3f>::tries = 0;
    const vec3 eye(10, 5, 0);
    shade_batch(materials_of(points), surfaces_of(points), Scene<vec3, CountedLight>{.eye = eye, .lights = counted},
                member(points, &Point::color));
    for (std::size_t i = 0; i < points.size(); i += 29)
        REQUIRE(is_right(points[i].color, points[i], {.eye = eye, .lights = lights}));
    return CountedLight<vec3f>::tries;
}

}  // namespace

TEST_CASE("cleared pixels cost no lights, wherever they lie") {
    const std::size_t alone = tries_with([](Point&) {});
    CHECK(alone > 0);
    for (const vec3 sky : {vec3(0), vec3(10, 0, 40), vec3(1e30F)})
        CHECK(tries_with([&](Point& point) { point.position = sky, point.normal = vec3(0); }) <= alone);
}

TEST_CASE("a distant wall between leaves costs no more lights than the two apart") {
    const auto wall = [](Point& point) { point.position.z = 40; };
    CHECK(tries_with(wall) <= tries_with([](Point&) {}) + tries_with(wall, false));
}

TEST_CASE("a material that is lit without a normal keeps its lights") {
    const std::array lights{point_light(vec3f{0, 0, 2}, vec3f{4, 4, 4}, inverse_square(1000))};
    std::array<vec3f, 40> colors{};
    shade_batch(Mist<Field3>{}, {}, Scene<vec3f>{.lights = lights}, colors);
    CHECK(gap(colors.back(), 0.5) < 1e-6);
}

TEST_CASE("lights with no range are kept beside those that are culled") {
    constexpr vec3f up{0, 0, 1}, white{1, 1, 1};
    const std::array lights{directional_light(up, white), point_light(up * 7, white * 8, inverse_square(0)),
                            point_light(up * 100, white, inverse_square(1))};
    std::array<vec3f, 200> colors{};
    shade_batch(Phong<Field3>{.diffuse = white}, {.position = up * 5, .normal = up}, Scene<vec3f>{.lights = lights},
                colors);
    CHECK(gap(colors.front(), 1 + 8 / 4.0) < 1e-5);
}

}  // namespace batch_culling_test
