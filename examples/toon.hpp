// A material of one's own. It gets `shade`, `shade_batch`, `pack` and every shader language.
#pragma once

#include <halfway/halfway.hpp>

template <halfway::Vec3OrField V>
struct Toon {
    V color = halfway::splat<V>(0);
    halfway::scalar_t<V> bands = 3;
    V gleam = halfway::splat<V>(0);
    halfway::scalar_t<V> shininess = 0;

    using fields = halfway::Fields<"Toon", "color", "bands", "gleam", "shininess">;

    [[nodiscard]] constexpr halfway::Components<V> colors() const {
        return {.ambient = color, .diffuse = color, .specular = gleam};
    }

    [[nodiscard]] constexpr auto lobes(V n, V l, V v) const {
        namespace math = halfway::math;
        const auto steps = math::named<"steps">(math::max(bands, 1));
        const auto band = math::floor(halfway::lambert(n, l) * steps + 0.5F) / steps;
        const auto spot = math::smoothstep(0.4375F, 0.5625F, halfway::blinn_phong(n, l, v, shininess));
        return halfway::Lobes{band, spot};
    }
};
