// A layered material from outside the library.
#pragma once

#include <halfway/halfway.hpp>

template <halfway::Vec3OrField V>
struct Coated {
    V color = halfway::splat<V>(1);
    halfway::scalar_t<V> coat = 1;
    halfway::scalar_t<V> roughness = 0.5F;

    using fields = halfway::Fields<"Coated", "color", "coat", "roughness">;

    [[nodiscard]] constexpr auto scatter(V n, V v) const {
        return layered(coat, halfway::ggx_lobe(halfway::splat<V>(0.04), n, v, roughness),
                       halfway::lambert_lobe(color, n));
    }
};
