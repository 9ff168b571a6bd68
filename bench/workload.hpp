// The points and lights that the benchmarks shade.
#pragma once

#include "../examples/multiple_lights.hpp"
#include "../examples/toon.hpp"

#include <halfway/fields/members.hpp>

#include <glm/glm.hpp>

#include <array>
#include <span>
#include <vector>

struct Texel {
    glm::vec3 position, normal, diffuse, specular;
    float shininess;
    glm::vec3 color;
};

using Lights = std::vector<halfway::Light<glm::vec3>>;

inline constexpr glm::vec3 eye{0, 7, 12};

/// The same points as structs and as planes.
class Points {
public:
    enum Plane : unsigned char {
        position = 0,
        normal = 3,
        diffuse = 6,
        specular = 9,
        shininess = 12,
        color = 13,
        plane_count = 16
    };

    explicit Points(std::vector<Texel> points);

    std::vector<Texel> texels;

    [[nodiscard]] std::size_t size() const { return texels.size(); }
    [[nodiscard]] std::span<float> plane(std::size_t index) { return {first_ + index * pitch_, size()}; }
    [[nodiscard]] halfway::Output3 vectors(std::size_t index) {
        return halfway::planes(plane(index), plane(index + 1), plane(index + 2));
    }
    [[nodiscard]] halfway::Surface<halfway::Field3> surface() { return {vectors(position), vectors(normal)}; }

private:
    std::size_t pitch_;
    std::vector<float> storage_;
    float* first_;
};

/// Unrelated points, few enough to stay in cache. Shininess runs from 2 to 256.
std::vector<Texel> scattered(std::size_t count = 4096);
Points& cloud();

/// A view of rolling ground in patches of different materials, `scale` times 24 units across.
Points& frame(int height = 1080, float scale = 1);

/// Point lights overhead, which reach every point.
Lights overhead_lights(std::size_t count);

/// Point lights near the ground, with a range of 1 to 3.
Lights ranged_lights(std::size_t count, float scale = 1);

/// Each material from the same inputs. The physical ones take their two factors from the specular colour.
template <template <class> class M, class V, class S>
M<V> material_from(const V& diffuse, const V& specular, const S& shininess, const S& specular_red,
                   const S& specular_green) {
    if constexpr (requires { &M<V>::metallic; }) {
        return {.base_color = diffuse, .metallic = specular_red, .roughness = specular_green};
    } else if constexpr (requires { &M<V>::base_metalness; }) {
        return {.base_color = diffuse, .base_metalness = specular_red, .specular_roughness = specular_green};
    } else if constexpr (std::same_as<M<V>, LightingMaps<V>>) {
        return {.diffuse = diffuse, .shininess = shininess, .specular = specular};
    } else if constexpr (std::same_as<M<V>, Toon<V>>) {
        return {.color = diffuse, .gleam = specular, .shininess = shininess};
    } else {
        return {.diffuse = diffuse, .specular = specular, .shininess = shininess};
    }
}

template <template <class> class M>
M<halfway::Field3> material_from(Points& points) {
    return material_from<M, halfway::Field3, halfway::Field>(
        points.vectors(Points::diffuse), points.vectors(Points::specular), points.plane(Points::shininess),
        points.plane(Points::specular), points.plane(Points::specular + 1));
}

/// The nearest that a light with three colours comes to a light with no range.
void assign(halfway::FixedFunctionLight<glm::vec3>& to, const halfway::Light<glm::vec3>& light);
void assign(halfway::ClassicLight<glm::vec3>& to, const halfway::Light<glm::vec3>& light);
inline void assign(halfway::Light<glm::vec3>& to, const halfway::Light<glm::vec3>& light) { to = light; }

/// Lights of the type that a material takes.
template <template <class> class M>
using Lamps =
    std::vector<halfway::detail::Rebound<typename halfway::detail::LightOf<M<halfway::vec3f>>::Type, glm::vec3>>;

template <template <class> class M>
Lamps<M> lamps_for(const Lights& lights) {
    Lamps<M> lamps(lights.size());
    for (std::size_t i = 0; i < lights.size(); ++i) assign(lamps[i], lights[i]);
    return lamps;
}

template <template <class> class L>
halfway::Scene<glm::vec3, L> scene_of(const std::vector<L<glm::vec3>>& lamps) {
    return {.eye = eye, .lights = lamps};
}
