// What area lights and environments cost on the CPU.
#include "wide_lights.hpp"

#include <halfway/batch.hpp>

#include <stdexcept>

using glm::vec3;
using halfway::MetallicRoughness;

namespace {

using WideScene = halfway::WideScene<vec3>;

Work batch(Points& points, const AreaLights& lights, WideScene scene = {.eye = eye}) {
    return [&points, lights, scene]() mutable {
        scene.area_lights = lights;
        shade_batch(material_from<MetallicRoughness>(points), points.surface(), scene, points.vectors(Points::color));
        return points.size();
    };
}

Work one_by_one(Points& points, const AreaLights& lights, WideScene scene = {.eye = eye}) {
    return [&points, lights, scene]() mutable {
        scene.area_lights = lights;
        for (Texel& t : points.texels)
            t.color = shade(MetallicRoughness<vec3>{t.diffuse, t.specular.x, t.specular.y},
                            halfway::Surface<vec3>{t.position, t.normal}, scene);
        return points.size();
    };
}

/// Throws unless `work` gives the batch's colours, to 0.1% of their sum.
Work checked_by_batch(const Work& work, Points& points, const AreaLights& lights) {
    work();
    batch(points, lights)();
    float error = 0, sum = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        error += std::abs(points.texels[i].color.x - points.plane(Points::color)[i]);
        sum += points.plane(Points::color)[i];
    }
    if (error < 1e-3F * sum) return work;
    throw std::logic_error("a loop does not compute what the batch of area lights does");
}

void add(const Table& table, const std::string& name, Points& (*points)()) {
    const std::array shapes{"8 rectangles", "8 discs", "8 spheres"};
    for (std::size_t shape = 0; shape < shapes.size(); ++shape) {
        const std::string row = name + ", " + shapes[shape];
        const AreaLights lights = overhead_areas(shape);
        table.add(row, "batch", [=] { return batch(points(), lights); });
        table.add(row, "shade", [=] { return checked_by_batch(one_by_one(points(), lights), points(), lights); });
        table.add(row, "GLM", [=] { return checked_by_batch(glm_area_loop(points(), lights), points(), lights); });
    }
    const auto outdoors = [] {
        return WideScene{.eye = eye, .environment = halfway::environment_light<vec3>(speckled_sky())};
    };
    table.add(name + ", environment", "batch", [=] { return batch(points(), {}, outdoors()); });
    table.add(name + ", environment", "shade", [=] { return one_by_one(points(), {}, outdoors()); });
}

}  // namespace

AreaLights overhead_areas(std::size_t shape) {
    AreaLights lights;
    for (const auto& lamp : overhead_lights(8)) {
        const vec3 facing = normalize(vec3(0, -20, 0) - lamp.position),
                   across = normalize(cross(facing, vec3(0, 0, 1)));
        lights.push_back(
            std::array{halfway::rectangle_light(lamp.position, across, cross(facing, across) / 2.F, lamp.color),
                       halfway::disc_light(lamp.position, facing, 1.F, lamp.color),
                       halfway::sphere_light(lamp.position, 1.F, lamp.color)}[shape]);
    }
    return lights;
}

const halfway::Environment& speckled_sky() {
    static const halfway::Environment sky = [] {
        std::vector<float> rgb(3UZ * 1024 * 512);
        for (std::size_t i = 0; i < rgb.size(); ++i) rgb[i] = static_cast<float>(i * i % 97);
        return halfway::Environment(rgb, 1024, 512);
    }();
    return sky;
}

void add_wide_light_benchmarks() {
    const Table table{"wide", "nanoseconds a point of MetallicRoughness, by its wide lights"};
    add(table, "frame", []() -> Points& { return frame(72); });
    add(table, "cloud", cloud);
    table.compare("GLM / batch", "GLM", "batch");
    table.compare("GLM / shade", "GLM", "shade");
}
