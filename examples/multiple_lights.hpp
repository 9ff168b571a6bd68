// The material of the multiple-lights shader that learners of OpenGL write, for a scene of ClassicLight.
#pragma once

#include <halfway/halfway.hpp>

/// Unlike halfway::Phong it lets a highlight through where n.l <= 0, as that shader does.
template <halfway::Vec3OrField V>
struct LightingMaps {
    V diffuse = halfway::splat<V>(0);  ///< the diffuse map's texel, which ambient light shows too
    halfway::scalar_t<V> shininess = 32;
    V specular = halfway::splat<V>(0);

    using fields = halfway::Fields<"LightingMaps", "diffuse", "shininess", "specular">;
    template <class W>
    using light_type = halfway::ClassicLight<W>;

    [[nodiscard]] constexpr halfway::Components<V> colors() const {
        return {.ambient = diffuse, .diffuse = diffuse, .specular = specular};
    }

    [[nodiscard]] constexpr auto lobes(V n, V l, V v) const {
        namespace math = halfway::math;
        return halfway::Lobes{halfway::lambert(n, l),
                              halfway::Highlight{1, math::dot(math::reflect(-v, n), l), shininess}};
    }
};
