// Shades through the dispatched kernels, culling included, and prints which path ran.
#include <halfway/dispatch.hpp>

#include <iostream>
#include <vector>

#if __has_include("toon.hpp")
#include "toon.hpp"
#else
#include "../../../examples/toon.hpp"
#endif

using namespace halfway;

namespace {

template <class M>
bool agrees(const M& material) {
    std::vector<Surface<vec3f>> surfaces;
    surfaces.reserve(300);
    for (int i = 0; i < 300; ++i) surfaces.push_back({{static_cast<float>(i) / 50, 0, 0}, {0, 0.1F, 1}});
    const std::vector lights{point_light(vec3f{1, 0, 1}, vec3f{1, 2, 3}, inverse_square(2)),
                             spot_light(vec3f{4, 0, 2}, vec3f{0, 0, -1}, vec3f{5, 5, 5}, 0.2, 0.6)};
    const Scene<vec3f> scene{.eye = {3, 0, 5}, .lights = lights};
    std::vector<vec3f> colors(surfaces.size()), specular(surfaces.size());
    dispatched::shade_batch(constant_fields(material), members(surfaces), scene, colors);
    dispatched::shade_components_batch(constant_fields(material), members(surfaces), scene, {.specular = specular});

    bool right = colors[50].z > 1;
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
        const double allowed = 2 * math::length(tolerance(accuracy::cpu, material, surfaces[i], scene));
        right = right && math::length(colors[i] - shade(material, surfaces[i], scene)) <= allowed &&
                math::length(specular[i] - shade_components(material, surfaces[i], scene).specular) <= allowed;
    }
    return right;
}

}  // namespace

int main() {
    constexpr vec3f white{1, 1, 1};
    if (!agrees(BlinnPhong<vec3f>{.diffuse = white, .specular = white, .shininess = 20}) ||
        !agrees(Toon<vec3f>{.color = white, .gleam = white, .shininess = 20})) {
        return 1;
    }
    std::cout << dispatched::instruction_set() << '\n';
}
