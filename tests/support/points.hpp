// Random points and lights for tests of batches.
#pragma once

#include "checks.hpp"
#include "random.hpp"

#include <halfway/batch.hpp>

#include <vector>

struct Point {
    glm::vec3 position, normal, diffuse, specular;
    float shininess;
    glm::vec3 color;
};

inline std::vector<Point> random_points(Random& random, std::size_t count) {
    std::vector<Point> points(count);
    for (Point& point : points) {
        point = {random.box(-1, 1), random.box(-1, 1),   random.box(0, 1),
                 random.box(0, 1),  random.real(0, 200), glm::vec3(-1)};
    }
    return points;
}

inline std::vector<halfway::Light<glm::vec3>> random_lights(Random& random, std::size_t count) {
    std::vector<halfway::Light<glm::vec3>> lights;
    lights.reserve(count);
    for (std::size_t i = 0; i < count; ++i) lights.push_back(halfway::point_light(random.box(2, 4), random.box(0, 9)));
    return lights;
}

template <class Points>
halfway::BlinnPhong<halfway::Field3> materials_of(Points& points) {
    return {.ambient = halfway::member(points, &Point::diffuse),
            .diffuse = halfway::member(points, &Point::diffuse),
            .specular = halfway::member(points, &Point::specular),
            .shininess = halfway::member(points, &Point::shininess)};
}

template <class Points>
halfway::Surface<halfway::Field3> surfaces_of(Points& points) {
    return {halfway::member(points, &Point::position), halfway::member(points, &Point::normal)};
}

inline halfway::BlinnPhong<glm::vec3> material_of(const Point& point) {
    return {
        .ambient = point.diffuse, .diffuse = point.diffuse, .specular = point.specular, .shininess = point.shininess};
}

/// Shades the points into their own `color`.
inline void shade_points(std::span<Point> points, const halfway::Scene<glm::vec3>& scene,
                         const halfway::BatchOptions& options = {}) {
    shade_batch(materials_of(points), surfaces_of(points), scene, halfway::member(points, &Point::color), options);
}

/// Whether `color` is within the tolerance of shading the point in double, with every light.
template <class V, class Shadows = halfway::NoShadows>
bool is_right(const V& color, const Point& point, const halfway::Scene<glm::vec3>& scene, Shadows shadows = {}) {
    using halfway::convert;
    using halfway::vec3d;
    std::vector<halfway::Light<vec3d>> lights;
    for (const auto& light : scene.lights) lights.push_back(convert<vec3d>(light));
    const halfway::Scene<vec3d> wide{convert<vec3d>(scene.eye), convert<vec3d>(scene.view),
                                     convert<vec3d>(scene.ambient), lights, scene.two_sided};
    const auto material = convert<vec3d>(material_of(point));
    const auto surface = convert<vec3d>(halfway::Surface<glm::vec3>{point.position, point.normal});
    return within(color, shade(material, surface, wide, shadows),
                  tolerance(halfway::accuracy::cpu, material, surface, wide, shadows));
}

inline std::size_t count_wrong(std::span<const Point> points, const halfway::Scene<glm::vec3>& scene) {
    std::size_t wrong = 0;
    for (const Point& point : points) wrong += is_right(point.color, point, scene) ? 0U : 1U;
    return wrong;
}
