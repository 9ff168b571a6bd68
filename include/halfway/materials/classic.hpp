// emissive + ambient * scene ambient + the sum over lights of light * (diffuse * lambert + specular * lobe).
#pragma once

#include "../lobes/classic.hpp"
#include "material.hpp"

namespace halfway {

template <Vec3OrField V>
struct Phong {
    V ambient = splat<V>(0);
    V diffuse = splat<V>(0);
    V specular = splat<V>(0);
    scalar_t<V> shininess = 0;
    V emissive = splat<V>(0);

    using fields = Fields<"Phong", "ambient", "diffuse", "specular", "shininess", "emissive">;

    [[nodiscard]] constexpr auto scatter(V n, V v) const {
        return diffuse_lobe(diffuse, CosineLobe<V>{n}) + specular_lobe(specular, PhongLobe<V>{n, v, shininess});
    }
    [[nodiscard]] constexpr V ambient_color() const { return ambient; }
    [[nodiscard]] constexpr V emissive_color() const { return emissive; }
};

template <Vec3OrField V>
struct BlinnPhong {
    V ambient = splat<V>(0);
    V diffuse = splat<V>(0);
    V specular = splat<V>(0);
    scalar_t<V> shininess = 0;
    V emissive = splat<V>(0);

    using fields = Fields<"BlinnPhong", "ambient", "diffuse", "specular", "shininess", "emissive">;

    [[nodiscard]] constexpr auto scatter(V n, V v) const {
        return diffuse_lobe(diffuse, CosineLobe<V>{n}) + specular_lobe(specular, BlinnLobe<V>{n, v, shininess});
    }
    [[nodiscard]] constexpr V ambient_color() const { return ambient; }
    [[nodiscard]] constexpr V emissive_color() const { return emissive; }
};

}  // namespace halfway
