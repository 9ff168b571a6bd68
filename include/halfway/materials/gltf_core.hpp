// glTF's metal and dielectric, with the extensions that only change their Fresnel.
//
// Energy is made good by weights that depend on the view alone, so a light costs no more with them.
#pragma once

#include "../lobes/body.hpp"
#include "../terms/transmission.hpp"
#include "material.hpp"

namespace halfway::detail {

/// Schlick's Fresnel, as its two ends.
template <Vec3OrField V>
struct Reflectance {
    V f0, f90;

    using fields = Fields<"Reflectance", "f0", "f90">;

    [[nodiscard]] HALFWAY_INLINE constexpr Reflectance operator+(const Reflectance& other) const {
        return {math::named<"f0">(f0 + other.f0), math::named<"f90">(f90 + other.f90)};
    }
};

/// How much of the light that a single bounce loses is given back, and what that takes from the body.
template <Vec3 V>
struct Compensation {
    using S = scalar_t<V>;

    S share;
    vec2_t<V> albedo;  ///< of a single bounce
    S lost = math::named<"lost">(share * (1 / (albedo.x + albedo.y) - 1));

    /// `look_up` gives the albedo, and is not called where it has no effect.
    template <class LookUp>
    HALFWAY_INLINE static constexpr Compensation of(const S& amount, LookUp look_up) {
        const S held = math::named<"compensation">(math::saturate(amount));
        return {held, math::named<"albedo">(math::when(held > 0, look_up, vec2_t<V>{1, 0}))};
    }

    [[nodiscard]] HALFWAY_INLINE constexpr Reflectance<V> restored(const Reflectance<V>& of, const S& weight) const {
        const V gain = math::named<"gain">(with_later_bounces(of.f0, lost) * weight);
        return {of.f0 * gain, of.f90 * gain};
    }

    /// The share of light that a dielectric's reflection leaves.
    [[nodiscard]] HALFWAY_INLINE constexpr S left_by(const Reflectance<V>& dielectric) const {
        const auto [f0, f90] = restored(dielectric, 1);
        return math::named<"left">(math::max(1 - share * math::largest(f0 * albedo.x + f90 * albedo.y), 0));
    }
};

/// `Gltf`, where no extension adds a lobe or a film.
template <Vec3OrField V>
struct GltfCore {
    V base_color;
    scalar_t<V> metallic, roughness;
    V emissive;
    scalar_t<V> occlusion, ior, specular;
    V specular_color;
    scalar_t<V> energy_compensation;

    using fields = Fields<"GltfCore", "base_color", "metallic", "roughness", "emissive", "occlusion", "ior", "specular",
                          "specular_color", "energy_compensation">;

    [[nodiscard]] HALFWAY_INLINE constexpr V color() const { return math::named<"color">(math::saturate(base_color)); }
    [[nodiscard]] HALFWAY_INLINE constexpr auto metalness() const {
        return math::named<"metalness">(math::saturate(metallic));
    }
    [[nodiscard]] HALFWAY_INLINE constexpr Reflectance<V> metal() const { return {color(), splat<V>(1)}; }
    [[nodiscard]] HALFWAY_INLINE constexpr Reflectance<V> dielectric() const {
        const auto weight = math::named<"specular_weight">(math::saturate(specular));
        return {math::named<"dielectric_f0">(math::saturate(f0_from_ior(ior) * specular_color) * weight),
                splat<V>(weight)};
    }

    [[nodiscard]] HALFWAY_INLINE constexpr auto scatter(V n, V v) const {
        const GgxLobe<V> gloss{n, v, alpha_of(roughness)};
        const auto energy =
            Compensation<V>::of(energy_compensation, [&]() HALFWAY_INLINE_LAMBDA { return gloss.albedo(); });
        const Reflectance<V> top = dielectric();
        const auto [f0, f90] = energy.restored(metal(), metalness()) + energy.restored(top, 1 - metalness());
        return over_body(color() * ((1 - metalness()) * energy.left_by(top)),
                         BodyLobe<V, Entry<V>>{n, v, Entry<V>::under(top.f0, top.f90, 1 - energy.share)}, f0, f90,
                         gloss);
    }

    [[nodiscard]] HALFWAY_INLINE constexpr auto ambient_occlusion() const { return math::saturate(occlusion); }
    [[nodiscard]] HALFWAY_INLINE constexpr V ambient_color() const { return color() * ambient_occlusion(); }
    [[nodiscard]] HALFWAY_INLINE constexpr V emissive_color() const { return emissive; }
};

}  // namespace halfway::detail
