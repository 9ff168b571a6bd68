// The material of glTF 2.0, Appendix B, with the height-correlated visibility.
#pragma once

#include "../lobes/ggx.hpp"
#include "material.hpp"

namespace halfway {

/// The defaults of `metallic` and `roughness` are glTF's. Both are held to [0, 1].
template <Vec3OrField V>
struct MetallicRoughness {
    V base_color = splat<V>(0);
    scalar_t<V> metallic = 1;
    scalar_t<V> roughness = 1;  ///< perceptual
    V emissive = splat<V>(0);

    using fields = Fields<"MetallicRoughness", "base_color", "metallic", "roughness", "emissive">;

    static constexpr double min_roughness = detail::min_roughness;

    /// For `sample_ggx` and `ggx_density`.
    [[nodiscard]] HALFWAY_INLINE constexpr scalar_t<V> alpha() const { return detail::alpha_of(roughness); }

    [[nodiscard]] constexpr auto scatter(V n, V v) const {
        using S = scalar_t<V>;
        constexpr double dielectric_f0 = 0.04;  // a refractive index of 1.5
        const S metal = math::named<"metalness">(math::saturate(metallic));
        // Schlick's formula is linear in f0, so mixing f0 is mixing the metal's lobe with the dielectric's.
        V f0 = math::named<"f0">(base_color * metal + S(dielectric_f0) * (1 - metal));
        return glossy_lobes(base_color * ((1 - metal) * S(1 - dielectric_f0)), f0, n, v, roughness);
    }

    /// Even light from all sides shows a surface's own colour, whether it scatters or mirrors it.
    [[nodiscard]] constexpr V ambient_color() const { return base_color; }
    [[nodiscard]] constexpr V emissive_color() const { return emissive; }
};

inline constexpr auto metallic_roughness_brdf = term<"metallic_roughness_brdf", "material", "n", "l", "v">(
    "glTF's BRDF: with 1/pi, without n.l, and 0 where n.l <= 0.",
    []<Vec3 V>(MetallicRoughness<V> material, V n, V l, V v) {
        const auto lobes = material.scatter(n, v);
        auto facet = lobes.prepare(l, 1);
        facet.arriving = 1;  // in place of n.l
        return math::select(math::dot(n, l) > 0, detail::value_of_lobes(lobes, facet), 0);
    });

}  // namespace halfway
