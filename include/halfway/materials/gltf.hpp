// The material of glTF 2.0 with its extensions. docs/gltf.md lists the choices that the specifications leave.
#pragma once

#include "gltf_layers.hpp"

#include <cstddef>
#include <tuple>

namespace halfway {

/// The defaults are glTF's, with every extension off. Weights and colours are held to [0, 1], but for `emissive` and
/// `specular_color`.
template <Vec3OrField V>
struct Gltf {
    V base_color = splat<V>(1);
    scalar_t<V> metallic = 1;
    scalar_t<V> roughness = 1;  ///< perceptual, as all are
    V emissive = splat<V>(0);   ///< times its strength
    scalar_t<V> occlusion = 1;  ///< of ambient light, environments and probes

    scalar_t<V> ior = 1.5F;  ///< 0 stands for infinity
    scalar_t<V> specular = 1;
    V specular_color = splat<V>(1);

    scalar_t<V> clearcoat = 0;
    scalar_t<V> clearcoat_roughness = 0;
    V clearcoat_normal = splat<V>(0);  ///< of any length; zero means the surface's

    V sheen_color = splat<V>(0);
    scalar_t<V> sheen_roughness = 0;

    V tangent = splat<V>(0);  ///< of any length, in the space of the normal; zero means any
    scalar_t<V> anisotropy_strength = 0;
    scalar_t<V> anisotropy_rotation = 0;  ///< in radians, from the tangent towards normal x tangent

    scalar_t<V> iridescence = 0;
    scalar_t<V> iridescence_ior = static_cast<scalar_t<V>>(1.3);
    scalar_t<V> iridescence_thickness = 400;  ///< in nanometres

    scalar_t<V> transmission = 0;
    scalar_t<V> diffuse_transmission = 0;
    V diffuse_transmission_color = splat<V>(1);

    scalar_t<V> thickness = 0;  ///< 0 is a thin wall; any other bounds a solid, and refracts
    V attenuation_color = splat<V>(1);
    scalar_t<V> attenuation_distance = 0;  ///< 0 is unlimited
    scalar_t<V> dispersion = 0;

    scalar_t<V> unlit = 0;                ///< above 0, the colour is `base_color`, whatever the light
    scalar_t<V> energy_compensation = 1;  ///< 0 gives the specifications to the letter

    using fields = Fields<"Gltf", "base_color", "metallic", "roughness", "emissive", "occlusion", "ior", "specular",
                          "specular_color", "clearcoat", "clearcoat_roughness", "clearcoat_normal", "sheen_color",
                          "sheen_roughness", "tangent", "anisotropy_strength", "anisotropy_rotation", "iridescence",
                          "iridescence_ior", "iridescence_thickness", "transmission", "diffuse_transmission",
                          "diffuse_transmission_color", "thickness", "attenuation_color", "attenuation_distance",
                          "dispersion", "unlit", "energy_compensation">;

    using in_steps = Gltf;
    template <class W>
    using settled_type = detail::GltfSettled<W>;
    static constexpr std::size_t first_settled_number = 9;  ///< `ior`

    /// All that counts where `extras` are 0.
    [[nodiscard]] HALFWAY_INLINE constexpr detail::GltfCore<V> core() const {
        return {base_color, metallic, roughness,      emissive,           occlusion,
                ior,        specular, specular_color, energy_compensation};
    }
    [[nodiscard]] constexpr auto extras() const {
        return std::tie(clearcoat, sheen_color, anisotropy_strength, iridescence, transmission, diffuse_transmission,
                        unlit);
    }

    /// They refer to this material, and to `settled`.
    [[nodiscard]] HALFWAY_INLINE constexpr auto lobe_steps(V n, V v) const {
        return detail::GltfLayers<V, Gltf, detail::GltfSettled<V>>(*this, *this, n, v);
    }
    [[nodiscard]] HALFWAY_INLINE constexpr auto lobe_steps(const auto& settled, V n, V v) const {
        return detail::GltfLayers<V, Gltf, decltype(settled)>(*this, settled, n, v);
    }
    [[nodiscard]] HALFWAY_INLINE constexpr auto scatter(V n, V v) const {
        return detail::sum_of_steps(lobe_steps(n, v));
    }

    [[nodiscard]] HALFWAY_INLINE constexpr auto ambient_occlusion() const { return core().ambient_occlusion(); }
    [[nodiscard]] HALFWAY_INLINE constexpr V ambient_color() const {
        return math::select(unlit > 0, 0, core().ambient_color());
    }

    /// The coat dims it, by more at a grazing view. n and v are unit vectors.
    [[nodiscard]] HALFWAY_INLINE constexpr V emissive_color(V n, V v) const {
        const auto cover = [&]() HALFWAY_INLINE_LAMBDA {
            return detail::GltfCoat<V>::of(*this, detail::own_coat_normal(*this), detail::GltfSide<V>::of(*this, n, v))
                .cover;
        };
        return emitted_under(math::shortcut(math::largest(math::abs(emissive)) > 0, cover, scalar_t<V>(0)));
    }
    /// Head on.
    [[nodiscard]] HALFWAY_INLINE constexpr V emissive_color() const {
        return emitted_under(detail::GltfCoat<V>::cover_at(*this, 1));
    }

private:
    [[nodiscard]] HALFWAY_INLINE constexpr V emitted_under(const scalar_t<V>& cover) const {
        return math::select(unlit > 0, core().color(), emissive * (1 - cover));
    }
};

static_assert(offsetof(Gltf<vec3f>, ior) == Gltf<vec3f>::first_settled_number * sizeof(float));

}  // namespace halfway
