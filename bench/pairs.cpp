#include "pairs.hpp"

#include <halfway/batch.hpp>

#include <map>

namespace {

using glm::vec3;
using namespace halfway;

template <template <class> class M, class SceneType>
Work one_by_one(Points& points, const SceneType& scene) {
    return [&points, scene] {
        for (Texel& t : points.texels) {
            t.color = shade(material_from<M>(t.diffuse, t.specular, t.shininess, t.specular.x, t.specular.y),
                            Surface<vec3>{t.position, t.normal}, scene);
        }
        return points.size();
    };
}

/// `shade` or `shade_batch`, on the scene that a user would write for this lighting.
template <template <class> class M>
Work shading(const Lighting& lighting, Points& points, bool in_batch) {
    const auto in = [&](const auto& scene) -> Work {
        if (!in_batch) return one_by_one<M>(points, scene);
        return [&points, scene] {
            shade_batch(material_from<M>(points), points.surface(), scene, points.vectors(Points::color));
            return points.size();
        };
    };
    if (!lighting.lamps.empty()) {
        const auto lamps = std::make_shared<Lamps<M>>(lamps_for<M>(lighting.lamps));
        return [lamps, work = in(scene_of(*lamps))] { return work(); };
    }
    WideScene<vec3> scene{.eye = eye, .area_lights = lighting.areas, .probe = lighting.probe};
    if (lighting.has_sky) scene.environment = environment_light<vec3>(speckled_sky());
    return in(scene);
}

std::map<std::string, Work (*)(const Lighting&, Points&, bool), std::less<>> shadings;

}  // namespace

const std::vector<Lighting>& lightings() {
    const auto lamps = [](auto make) {
        Lights lights = overhead_lights(8);
        for (Light<vec3>& light : lights) light = make(light.position, light.color);
        return lights;
    };
    static const std::vector<Lighting> all{
        {"8 suns", lamps([](vec3 place, vec3 color) { return directional_light(place, color); })},
        {"8 points", overhead_lights(8)},
        {"8 spots", lamps([](vec3 place, vec3 color) { return spot_light(place, -place, color, 1, 1.5); })},
        {"rectangle", {}, {overhead_areas(0)[0]}},
        {"disc", {}, {overhead_areas(1)[0]}},
        {"sphere", {}, {overhead_areas(2)[0]}},
        {.name = "sky", .has_sky = true},
        {.name = "probe", .probe = probe_light(vec3(3, 2, 1), vec3(1, 2, 3))}};
    return all;
}

std::vector<vec3> colors_of(const std::string& material, const Lighting& lighting, Points& points) {
    shadings.at(material)(lighting, points, true)();
    std::vector<vec3> colors(points.size());
    evaluate_batch(ambient, colors, points.vectors(Points::color), vec3(1));
    return colors;
}

void add_pair_benchmarks() {
    const Table scalar{"pairs_shade", "nanoseconds a point by `shade`, in cache"};
    const Table small{"pairs_batch", "nanoseconds a point by `shade_batch`, in cache"};
    const Table large{"pairs_frame", "nanoseconds a point by `shade_batch`, at 360p"};
    for_each_material([&]<template <class> class M>(Emitted<M> /*tag*/) {
        const std::string name(M<vec3>::fields::name.view());
        shadings[name] = shading<M>;
        for (const Lighting& lighting : lightings()) {
            scalar.add(name, lighting.name, [&] { return shading<M>(lighting, cloud(), false); });
            small.add(name, lighting.name, [&] { return shading<M>(lighting, cloud(), true); });
            large.add(name, lighting.name, [&] { return shading<M>(lighting, frame(360), true); });
        }
    });
}
