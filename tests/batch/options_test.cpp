// Per-point views, ambient light and shadows; components; ranges.
#include "../support/points.hpp"

#include <thread>

namespace batch_options_test {

using namespace halfway;
using glm::vec3;

TEST_CASE("views, ambient light and shadows may differ by point") {
    Random random(1);
    auto points = random_points(random, 77);
    auto lights = random_lights(random, 20);
    lights[3] = point_light(vec3(9), vec3(1), inverse_square(1));  // culled, so that indices differ from places
    lights[5].visibility = 0.25F;
    std::vector<vec3> views(points.size()), sky(points.size());
    for (vec3& view : views) view = random.box(-3, 3);
    evaluate_batch(hemisphere_ambient, sky, member(points, &Point::normal), vec3(0, 1, 0), vec3(1), vec3(0.25F));

    std::vector<std::vector<float>> shadows(lights.size(), std::vector<float>(points.size()));
    for (auto& shadow : shadows) std::ranges::generate(shadow, [&] { return random.real(0, 1); });
    std::vector<Field> visibility(shadows.begin(), shadows.end());
    visibility[7] = 0.5;
    std::vector<vec3> mask;  // one channel of a texture
    for (const float shadow : shadows[8]) mask.emplace_back(9, shadow, 9);
    visibility[8] = member(mask, &vec3::y);

    shade_points(points, {.lights = lights, .two_sided = true},
                 {.view = views, .ambient = sky, .visibility = visibility});
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Scene<vec3> scene{.view = views[i],
                                .ambient = vec3(0.625F + 0.375F * points[i].normal.y),
                                .lights = lights,
                                .two_sided = true};
        CHECK(is_right(points[i].color, points[i], scene,
                       [&](std::size_t light) { return light == 7 ? 0.5F : shadows[light][i]; }));
    }
}

TEST_CASE("components come out separately, and omitted ones are not written") {
    Random random(2);
    const auto points = random_points(random, 50);
    const auto lights = random_lights(random, 3);
    const Scene<vec3> scene{.view = {1, 1, 1}, .ambient = vec3(1), .lights = lights};
    std::vector<vec3> diffuse(points.size()), specular(points.size());
    shade_components_batch(materials_of(points), surfaces_of(points), scene,
                           {.diffuse = diffuse, .specular = specular});
    for (std::size_t i = 0; i < points.size(); ++i) {
        const auto parts =
            shade_components(material_of(points[i]), Surface<vec3>{points[i].position, points[i].normal}, scene);
        CHECK(gap(diffuse[i], parts.diffuse) + gap(specular[i], parts.specular) < 1e-4);
    }
    CHECK(has(refusal([&] { shade_components_batch(materials_of(points), surfaces_of(points), scene, {}); }),
              "nothing to write"));
}

TEST_CASE("a range shades its own points only, and threads may share a batch by ranges") {
    Random random(3);
    auto points = random_points(random, 1000);
    auto lights = random_lights(random, 4);
    lights.push_back(point_light(vec3(0), vec3(1), inverse_square(1)));
    const Scene<vec3> scene{.eye = vec3(3), .lights = lights};

    shade_points(points, scene, {.begin = 13, .end = 333});
    CHECK(count_wrong(std::span(points).subspan(13, 320), scene) == 0);
    CHECK(count_wrong(points, scene) == 680);

    std::thread first([&] { shade_points(points, scene, {.end = 13}); });
    std::thread second([&] { shade_points(points, scene, {.begin = 13, .end = 13 + 64}); });
    shade_points(points, scene, {.begin = 13 + 64});
    first.join();
    second.join();
    CHECK(count_wrong(points, scene) == 0);
}

}  // namespace batch_options_test
