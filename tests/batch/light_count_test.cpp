// Lights are taken alone or in groups, by `shade` and by `shade_batch`. No count may lose one or add one twice.
#include "../support/points.hpp"

#include <numeric>

namespace batch_light_count_test {

using namespace halfway;
using glm::vec3;

constexpr std::array<std::size_t, 16> counts{0, 1, 2, 3, 7, 8, 9, 15, 16, 17, 31, 32, 33, 64, 65, 70};

TEST_CASE("any number of lights gives the right colour") {
    Random random(1);
    for (const std::size_t count : counts) {
        CAPTURE(count);
        auto points = random_points(random, 150);
        auto lights = random_lights(random, count);
        for (auto& light : lights) {
            const vec3 position = random.box(-2, 2);  // some behind a point, and some out of its range
            light = point_light(position, light.color, inverse_square(count % 2 == 0 ? random.in(0.5, 3) : 0));
        }
        const Scene<vec3> scene{.eye = {0, 1, 3}, .ambient = vec3(0.1F), .lights = lights};
        shade_points(points, scene);
        CHECK(count_wrong(points, scene) == 0);

        for (Point& point : points)
            point.color = shade(material_of(point), Surface<vec3>{point.position, point.normal}, scene);
        CHECK(count_wrong(points, scene) == 0);
    }
}

TEST_CASE("of several lights, one that is on a point gives that point nothing, and still lights its neighbours") {
    for (const float range : {0.F, 1e6F}) {
        for (const float height : {0.F, 1e-14F}) {
            const std::array lights{point_light(vec3(0, 0, 2), vec3(4), inverse_square(range)),
                                    point_light(vec3(0, 0, height), vec3(1), inverse_square(range))};
            std::vector<vec3> positions(70, vec3(0, 0, -2)), out(70);
            positions[5] = positions[69] = vec3(0);
            shade_batch(Phong<Field3>{.diffuse = vec3(1)}, {positions, vec3(0, 0, 1)},
                        Scene<vec3>{.eye = {0, 1, 3}, .lights = lights}, out);
            for (std::size_t i = 0; i < out.size(); ++i) CHECK(gap(out[i], i == 5 || i == 69 ? 1 : 0.5) < 1e-6);
        }
    }
}

TEST_CASE("each light's ambient colour counts once, and its shadow is its own") {
    const FixedFunction<vec3> material{.ambient = vec3(1), .diffuse = vec3(1)};
    for (const std::size_t count : counts) {
        CAPTURE(count);
        const std::vector lights(count, FixedFunctionLight<vec3>{.ambient = vec3(0x1p-7F), .diffuse = vec3(0x1p-10F)});
        const auto scene = fixed_function_scene<vec3>(lights);
        std::vector<float> shadows(count);
        std::iota(shadows.begin(), shadows.end(), 0.F);
        for (float& shadow : shadows) shadow /= 128;
        const auto n = static_cast<double>(count);
        const double expected = 0.2 + n * 0x1p-7 + n * (n - 1) / 2 / 128 * 0x1p-10;

        const auto shadow_of = [&](std::size_t light) { return shadows[light]; };
        CHECK(gap(shade(material, Surface<vec3>{.normal = {0, 0, 1}}, scene, shadow_of), expected) < 1e-6);

        const std::vector<Field> visibility(shadows.begin(), shadows.end());
        std::vector<vec3> out(70);
        shade_batch(FixedFunction<Field3>{.ambient = vec3(1), .diffuse = vec3(1)}, {.normal = {0, 0, 1}}, scene, out,
                    {.visibility = visibility});
        for (const vec3& color : out) REQUIRE(gap(color, expected) < 1e-6);
    }
}

// Three lights, with cosines of 1, 0 and 1, and highlights of 1, 0 and 1.
static_assert([] {
    constexpr vec3f up{0, 0, 1}, white{1, 1, 1};
    const std::array lights{directional_light(up, white), directional_light(-up, white), point_light(up * 2, white)};
    return shade(Phong<vec3f>{.diffuse = white, .specular = white, .shininess = 8}, Surface<vec3f>{.normal = up},
                 Scene<vec3f>{.view = up, .lights = lights}) == white * 2.5F;
}());

}  // namespace batch_light_count_test
