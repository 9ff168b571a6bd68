// The classic materials as BRDFs: light * n.l * (diffuse / pi + specular * normalised lobe).
// They reflect no more than they receive while diffuse + specular <= 1.
#pragma once

#include "../lobes/classic.hpp"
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

    [[nodiscard]] constexpr auto scatter(V n, V v) const {
        Foreshortened<V, PhongLobe<V>> lobe{{n, v, shininess}};
        return lambert_lobe(diffuse, n) + specular_lobe(specular * phong_normalization(shininess), lobe);
    }
    [[nodiscard]] constexpr V ambient_color() const { return ambient; }
    [[nodiscard]] constexpr V emissive_color() const { return emissive; }
};

template <Vec3OrField V>
struct NormalizedBlinnPhong {
    V ambient = splat<V>(0);
    V diffuse = splat<V>(0);
    V specular = splat<V>(0);
    scalar_t<V> shininess = 0;
    V emissive = splat<V>(0);

    using fields = Fields<"NormalizedBlinnPhong", "ambient", "diffuse", "specular", "shininess", "emissive">;

    [[nodiscard]] constexpr auto scatter(V n, V v) const {
        Foreshortened<V, BlinnLobe<V>> lobe{{n, v, shininess}};
        return lambert_lobe(diffuse, n) + specular_lobe(specular * blinn_phong_normalization(shininess), lobe);
    }
    [[nodiscard]] constexpr V ambient_color() const { return ambient; }
    [[nodiscard]] constexpr V emissive_color() const { return emissive; }
};

}  // namespace halfway
