// The classic materials as BRDFs: light * n.l * (diffuse / pi + specular * normalised lobe).
// They reflect no more than they receive while diffuse + specular <= 1.
#pragma once

#include "../terms/normalized.hpp"
#include "material.hpp"

namespace halfway {

template <Vec3OrField V>
struct NormalizedPhong {
    V ambient = splat<V>(0);
    V diffuse = splat<V>(0);
    V specular = splat<V>(0);
    scalar_t<V> shininess = 0;
    V emissive = splat<V>(0);

    using fields = Fields<"NormalizedPhong", "ambient", "diffuse", "specular", "shininess", "emissive">;

    [[nodiscard]] constexpr Components<V> colors() const {
        return {ambient, diffuse * (1 / math::pi), specular * phong_normalization(shininess), emissive};
    }
    [[nodiscard]] constexpr auto lobes(V n, V l, V v) const {
        return Lobes{lambert(n, l), phong.deferred(n, l, v, shininess) * lambert(n, l)};
    }
};

template <Vec3OrField V>
struct NormalizedBlinnPhong {
    V ambient = splat<V>(0);
    V diffuse = splat<V>(0);
    V specular = splat<V>(0);
    scalar_t<V> shininess = 0;
    V emissive = splat<V>(0);

    using fields = Fields<"NormalizedBlinnPhong", "ambient", "diffuse", "specular", "shininess", "emissive">;

    [[nodiscard]] constexpr Components<V> colors() const {
        return {ambient, diffuse * (1 / math::pi), specular * blinn_phong_normalization(shininess), emissive};
    }
    [[nodiscard]] constexpr auto lobes(V n, V l, V v) const {
        return Lobes{lambert(n, l), blinn_phong.deferred(n, l, v, shininess) * lambert(n, l)};
    }
};

}  // namespace halfway
