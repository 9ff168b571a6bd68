// shade_batch with BlinnPhong through each of its interfaces, and in its corners.
#include "contestants.hpp"

#include <halfway/dispatch.hpp>

#include <algorithm>
#include <cmath>
#include <random>

namespace {

using glm::vec3;
using namespace halfway;

Work from_structs(Points& points) {
    return [&texels = points.texels, lights = overhead_lights(8)] {
        shade_batch(BlinnPhong<Field3>{.diffuse = member(texels, &Texel::diffuse),
                                       .specular = member(texels, &Texel::specular),
                                       .shininess = member(texels, &Texel::shininess)},
                    {member(texels, &Texel::position), member(texels, &Texel::normal)},
                    Scene<vec3>{.eye = eye, .lights = lights}, member(texels, &Texel::color));
        return texels.size();
    };
}

/// One array for each attribute, of glm::vec3 or, as a read-back is, of glm::vec4.
template <class V>
Work from_arrays(Points& points) {
    auto arrays = std::make_shared<std::array<std::vector<V>, 5>>();
    for (const Texel& t : points.texels) {
        std::size_t k = 0;
        for (const vec3& value : {t.position, t.normal, t.diffuse, t.specular, t.color})
            (*arrays)[k++].emplace_back(glm::vec4(value, 1));
    }
    return [&points, arrays, lights = overhead_lights(8)] {
        const auto field = [&](std::size_t k) { return strided(&(*arrays)[k][0].x, points.size(), sizeof(V)); };
        shade_batch(
            BlinnPhong<Field3>{.diffuse = field(2), .specular = field(3), .shininess = points.plane(Points::shininess)},
            {field(0), field(1)}, Scene<vec3>{.eye = eye, .lights = lights}, field(4));
        return points.size();
    };
}

Work with_one_material(Points& points) {
    return [&points, lights = overhead_lights(8)] {
        shade_batch(BlinnPhong<Field3>{.diffuse = vec3(0.5F), .specular = vec3(0.5F), .shininess = 32},
                    points.surface(), Scene<vec3>{.eye = eye, .lights = lights}, points.vectors(Points::color));
        return points.size();
    };
}

Work with_shadows(Points& points) {
    return [&points, lights = overhead_lights(8), shadows = std::vector<Field>(8, points.plane(Points::diffuse))] {
        shade_batch(material_from<BlinnPhong>(points), points.surface(), Scene<vec3>{.eye = eye, .lights = lights},
                    points.vectors(Points::color), {.visibility = shadows});
        return points.size();
    };
}

Work by_dispatch(Points& points) {
    return [&points, lights = overhead_lights(8)] {
        dispatched::shade_batch(material_from<BlinnPhong>(points), points.surface(),
                                Scene<vec3>{.eye = eye, .lights = lights}, points.vectors(Points::color));
        return points.size();
    };
}

#ifdef _OPENMP
Work on_two_threads(Points& points) {
    return [&points, lights = overhead_lights(8)] {
        constexpr std::size_t job = 16384;
#pragma omp parallel for schedule(dynamic) num_threads(2)
        for (std::size_t first = 0; first < points.size(); first += job) {
            shade_batch(material_from<BlinnPhong>(points), points.surface(), Scene<vec3>{.eye = eye, .lights = lights},
                        points.vectors(Points::color), {.begin = first, .end = first + job});
        }
        return points.size();
    };
}
#endif

void add_interfaces() {
    const Table table{"interfaces", "nanoseconds a point, with 8 lights"};
    const auto add = [&](const char* row, auto make) {
        table.add(row, "in cache", [=] { return make(cloud()); });
        table.add(row, "1080p", [=] { return make(frame()); });
    };
    add("planes", [](Points& points) { return batch<BlinnPhong>(points, overhead_lights(8)); });
    add("ranges of glm::vec3", from_arrays<vec3>);
    add("RGBA read-backs", from_arrays<glm::vec4>);
    add("interleaved structs", from_structs);
    add("planes, constant material", with_one_material);
    add("planes, a shadow field for each light", with_shadows);
    add("planes, dispatched", by_dispatch);
#ifdef _OPENMP
    table.add("planes, two threads", "1080p", [] { return on_two_threads(frame()); });
#endif
}

/// Keeps the points alive for as long as the work.
template <class Make>
Work on_own_points(std::vector<Texel> texels, Make make) {
    auto points = std::make_shared<Points>(std::move(texels));
    return [points, work = make(*points)] { return work(); };
}

void add_small_batches() {
    const Table table{"small", "nanoseconds a point, in interleaved structs, with 8 lights"};
    for (const std::size_t count : {1U, 4U, 16U, 33U, 64U}) {
        const std::string row = std::to_string(count) + (count == 1 ? " point" : " points");
        table.add(row, "shade", [=] {
            return on_own_points(scattered(count),
                                 [](Points& points) { return scalar_loop<BlinnPhong>(points, overhead_lights(8)); });
        });
        table.add(row, "shade_batch", [=] { return on_own_points(scattered(count), from_structs); });
    }
    table.compare("shade / shade_batch", "shade", "shade_batch");
}

void add_corners() {
    const Table table{"corners", "nanoseconds a point, in cache, with 8 lights"};
    const auto add = [&](const std::string& row, auto change_texel, auto change_light) {
        table.add(row, "shade_batch", [=] {
            std::vector<Texel> texels = scattered();
            Lights lights = overhead_lights(8);
            std::ranges::for_each(texels, change_texel);
            std::ranges::for_each(lights, change_light);
            return on_own_points(texels, [&](Points& points) { return batch<BlinnPhong>(points, lights); });
        });
    };
    const auto same = [](auto&) {};
    using L = Light<vec3>;
    add("point lights", same, same);
    add("directional lights", same, [](L& light) { light = directional_light(light.position, light.color); });
    add("attenuated lights", same,
        [](L& light) { light = point_light(light.position, light.color, attenuation(1, 0.1, 0.01)); });
    add("ranged lights that reach all", same,
        [](L& light) { light = point_light(light.position, light.color, inverse_square(50)); });
    add("spot lights that reach all", same,
        [](L& light) { light = spot_light(light.position, -light.position, light.color, 1, 1.5); });
    for (const int shininess : {0, 1, 100, 10000}) {
        add(
            "shininess " + std::to_string(shininess), [=](Texel& t) { t.shininess = static_cast<float>(shininess); },
            same);
    }
    add(
        "black materials and lights", [](Texel& t) { t.diffuse = t.specular = vec3(0); },
        [](L& light) { light.color = vec3(0); });
    add("denormal materials", [](Texel& t) { t.diffuse = t.specular = vec3(1e-40F); }, same);
    add("lights of 1e-36", same, [](L& light) { light.color = vec3(1e-36F); });
}

void add_many_lights() {
    const Table table{"lights", "nanoseconds a point at 1080p, by the number of lights with a range"};
    for (const std::size_t count : {1U, 10U, 100U, 1000U, 3000U, 10000U}) {
        table.add(std::to_string(count), "in one area",
                  [=] { return batch<BlinnPhong>(frame(), ranged_lights(count)); });
        if (count < 1000) continue;
        const float scale = std::sqrt(static_cast<float>(count) / 1000);
        table.add(std::to_string(count), "area grows too",
                  [=] { return batch<BlinnPhong>(frame(1080, scale), ranged_lights(count, scale)); });
    }
    table.add("10000, at 4K", "area grows too",
              [] { return batch<BlinnPhong>(frame(2160, std::sqrt(10.F)), ranged_lights(10000, std::sqrt(10.F))); });
}

/// The frame as leaves, with `behind` in the 13% of pixels between them.
void add_backgrounds() {
    const Table table{"backgrounds", "nanoseconds a point at 1080p, with 10,000 ranged lights"};
    const auto add = [&](const char* row, auto behind, bool has_leaves = true) {
        table.add(row, "shade_batch", [=] {
            const float scale = std::sqrt(10.F);
            std::vector<Texel> texels = frame(1080, scale).texels;
            std::minstd_rand random(1);
            for (Texel& texel : texels) {
                if (random() % 100 < 13) {
                    behind(texel);
                } else if (!has_leaves) {
                    texel.position = vec3(INFINITY);
                }
            }
            return on_own_points(std::move(texels), [&](Points& points) {
                return batch<BlinnPhong>(points, ranged_lights(10000, scale));
            });
        });
    };
    const auto sky = [](vec3 position) {
        return [=](Texel& texel) { texel.position = position, texel.normal = vec3(0); };
    };
    const auto wall = [](Texel& texel) {
        texel.position = {-texel.position.x, texel.position.y, texel.position.z < 0 ? 25 : -25};
    };
    add("sky at infinity", sky(vec3(INFINITY)));
    add("sky at the origin", sky(vec3(0)));
    add("sky on the far plane", sky(vec3(0, 0, -1000)));
    add("a distant wall", wall);
    add("the wall alone", wall, false);
}

}  // namespace

void add_batch_benchmarks() {
    add_interfaces();
    add_small_batches();
    add_corners();
    add_many_lights();
    add_backgrounds();
}
