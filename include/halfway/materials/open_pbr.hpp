// OpenPBR Surface 1.1. docs/open_pbr.md lists the choices that the specification leaves.
#pragma once

#include "open_pbr_layers.hpp"

namespace halfway {

/// The names, the order and the defaults are the specification's, and each member is held to its range there.
template <Vec3OrField V>
struct OpenPbr {
    using S = scalar_t<V>;

    S base_weight = 1;
    V base_color = splat<V>(0.8);
    S base_diffuse_roughness = 0;
    S base_metalness = 0;

    S specular_weight = 1;
    V specular_color = splat<V>(1);
    S specular_roughness = static_cast<S>(0.3);
    S specular_ior = 1.5F;
    S specular_roughness_anisotropy = 0;

    S transmission_weight = 0;
    V transmission_color = splat<V>(1);
    S transmission_depth = 0;  ///< above 0 the colour is the `medium`'s, and no longer the surface's
    V transmission_scatter = splat<V>(0);
    S transmission_scatter_anisotropy = 0;
    S transmission_dispersion_scale = 0;
    S transmission_dispersion_abbe_number = 20;

    S subsurface_weight = 0;
    V subsurface_color = splat<V>(0.8);
    S subsurface_radius = 1;
    V subsurface_radius_scale = detail::make_vector<V>(1, 0.5, 0.25);
    S subsurface_scatter_anisotropy = 0;

    S fuzz_weight = 0;
    V fuzz_color = splat<V>(1);
    S fuzz_roughness = 0.5F;

    S coat_weight = 0;
    V coat_color = splat<V>(1);
    S coat_roughness = 0;
    S coat_roughness_anisotropy = 0;
    S coat_ior = static_cast<S>(1.6);
    S coat_darkening = 1;

    S thin_film_weight = 0;
    S thin_film_thickness = 0.5F;  ///< in micrometres
    S thin_film_ior = static_cast<S>(1.4);

    S emission_luminance = 0;
    V emission_color = splat<V>(1);

    S geometry_opacity = 1;      ///< multiplies all light; the rest passes straight on, which is the caller's to trace
    S geometry_thin_walled = 0;  ///< 0 or 1
    /// These four have any length. A zero normal is the surface's, and a zero tangent any.
    V geometry_normal = splat<V>(0);
    V geometry_coat_normal = splat<V>(0);
    V geometry_tangent = splat<V>(0);
    V geometry_coat_tangent = splat<V>(0);

    /// halfway's own. At 1, subsurface light refracts into the `medium` for the caller to follow. At 0 it is diffuse.
    S subsurface_walk = 0;

    using fields =
        Fields<"OpenPbr", "base_weight", "base_color", "base_diffuse_roughness", "base_metalness", "specular_weight",
               "specular_color", "specular_roughness", "specular_ior", "specular_roughness_anisotropy",
               "transmission_weight", "transmission_color", "transmission_depth", "transmission_scatter",
               "transmission_scatter_anisotropy", "transmission_dispersion_scale",
               "transmission_dispersion_abbe_number", "subsurface_weight", "subsurface_color", "subsurface_radius",
               "subsurface_radius_scale", "subsurface_scatter_anisotropy", "fuzz_weight", "fuzz_color",
               "fuzz_roughness", "coat_weight", "coat_color", "coat_roughness", "coat_roughness_anisotropy", "coat_ior",
               "coat_darkening", "thin_film_weight", "thin_film_thickness", "thin_film_ior", "emission_luminance",
               "emission_color", "geometry_opacity", "geometry_thin_walled", "geometry_normal", "geometry_coat_normal",
               "geometry_tangent", "geometry_coat_tangent", "subsurface_walk">;

    using in_steps = OpenPbr;

    /// It refers to this material.
    [[nodiscard]] HALFWAY_INLINE constexpr auto lobe_steps(V n, V v) const {
        return detail::OpenPbrLayers<V, OpenPbr>(*this, n, v);
    }
    [[nodiscard]] HALFWAY_INLINE constexpr auto scatter(V n, V v) const {
        return detail::sum_of_steps(lobe_steps(n, v));
    }

    /// What a ray that has refracted into the solid goes through.
    [[nodiscard]] HALFWAY_INLINE constexpr Medium<V> medium() const {
        return convert<V>(detail::open_pbr::medium(in_own_vectors()));
    }

    [[nodiscard]] HALFWAY_INLINE constexpr V ambient_color() const {
        return convert<V>(detail::open_pbr::ambient_color(in_own_vectors()));
    }

    /// n and v are unit vectors. A solid does not glow inwards.
    [[nodiscard]] HALFWAY_INLINE constexpr V emissive_color(V n, V v) const {
        return convert<V>(detail::open_pbr::emitted(in_own_vectors(), math::dot(n, v)));
    }
    /// Head on.
    [[nodiscard]] HALFWAY_INLINE constexpr V emissive_color() const {
        return convert<V>(detail::open_pbr::emitted(in_own_vectors(), S(1)));
    }

private:
    /// A caller's vectors may have no arithmetic.
    [[nodiscard]] HALFWAY_INLINE constexpr auto in_own_vectors() const { return convert<basic_vec3<S>>(*this); }
};

}  // namespace halfway
