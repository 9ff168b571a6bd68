// emissive + ambient * scene ambient + the sum over lights of light * (diffuse * lambert + specular * lobe).
#pragma once

#include "../terms/classic.hpp"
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

    [[nodiscard]] constexpr Components<V> colors() const { return {ambient, diffuse, specular, emissive}; }
    [[nodiscard]] constexpr auto lobes(V n, V l, V v) const {
        return Lobes{lambert(n, l), phong.deferred(n, l, v, shininess)};
    }
};

template <Vec3OrField V>
struct BlinnPhong {
    V ambient = splat<V>(0);
    V diffuse = splat<V>(0);
    V specular = splat<V>(0);
    scalar_t<V> shininess = 0;
    V emissive = splat<V>(0);

    using fields = Fields<"BlinnPhong", "ambient", "diffuse", "specular", "shininess", "emissive">;

    [[nodiscard]] constexpr Components<V> colors() const { return {ambient, diffuse, specular, emissive}; }
    [[nodiscard]] constexpr auto lobes(V n, V l, V v) const {
        return Lobes{lambert(n, l), blinn_phong.deferred(n, l, v, shininess)};
    }
};

}  // namespace halfway
