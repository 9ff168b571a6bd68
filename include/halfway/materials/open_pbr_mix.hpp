// What follows from the members of an `OpenPbr`, m, alone: its shares, its overall colours, its glow and its medium.
#pragma once

#include "../terms/medium.hpp"
#include "../terms/open_pbr.hpp"
#include "../terms/transmission.hpp"

namespace halfway::detail::open_pbr {

HALFWAY_INLINE constexpr auto opacity(const auto& m) { return math::saturate(m.geometry_opacity); }
HALFWAY_INLINE constexpr auto metalness(const auto& m) {
    return math::named<"metalness">(math::saturate(m.base_metalness));
}
HALFWAY_INLINE constexpr auto coat_cover(const auto& m) {
    return math::named<"coat_cover">(math::saturate(m.coat_weight));
}
HALFWAY_INLINE constexpr auto is_thin(const auto& m) { return math::named<"is_thin">(m.geometry_thin_walled > 0); }

// The dielectric's body is matt, dense or clear. A dense one that the caller walks through counts as clear.

HALFWAY_INLINE constexpr auto matt_share(const auto& m) {
    return math::named<"matt_share">((1 - math::saturate(m.transmission_weight)) *
                                     (1 - math::saturate(m.subsurface_weight)));
}
HALFWAY_INLINE constexpr auto subsurface_share(const auto& m) {
    return math::named<"subsurface_share">((1 - math::saturate(m.transmission_weight)) *
                                           math::saturate(m.subsurface_weight));
}
HALFWAY_INLINE constexpr auto walked_share(const auto& m) {
    return math::named<"walked_share">(math::select(m.subsurface_walk > 0 && !is_thin(m), subsurface_share(m), 0));
}
HALFWAY_INLINE constexpr auto dense_share(const auto& m) {
    return math::named<"dense_share">(subsurface_share(m) - walked_share(m));
}
HALFWAY_INLINE constexpr auto clear_share(const auto& m) {
    return math::named<"clear_share">(math::saturate(m.transmission_weight) + walked_share(m));
}

HALFWAY_INLINE constexpr auto is_clear(const auto& m) {
    return math::named<"is_clear">(clear_share(m) > 0 && m.base_metalness < 1);
}

HALFWAY_INLINE constexpr auto metal_color(const auto& m) {
    return math::named<"metal_color">(math::saturate(m.base_color) * math::saturate(m.base_weight));
}

/// The ratio is turned over where the coat is the denser, as light from outside cannot be wholly reflected there.
HALFWAY_INLINE constexpr auto ior_under_coat(const auto& m) {
    const auto bare = denser(m.specular_ior);
    const auto coated = [&]() HALFWAY_INLINE_LAMBDA {
        return math::mix(bare, denser(bare / denser(m.coat_ior)), coat_cover(m));
    };
    return math::named<"ior_under_coat">(math::when(m.coat_weight > 0, coated, bare));
}

template <Scalar S>
HALFWAY_INLINE constexpr S weighted_ior(const auto& m, const S& ior) {
    const auto modulated = [&]() HALFWAY_INLINE_LAMBDA { return modulated_ior(ior, m.specular_weight); };
    return math::when(m.specular_weight != 1, modulated, ior);
}

HALFWAY_INLINE constexpr auto dielectric_f0(const auto& m) {
    return math::named<"dielectric_f0">(math::saturate(f0_from_ior(ior_under_coat(m)) * m.specular_weight));
}

HALFWAY_INLINE constexpr auto body_color(const auto& m) {
    return math::named<"body_color">(metal_color(m) * matt_share(m) +
                                     math::saturate(m.subsurface_color) * subsurface_share(m));
}

/// For the coat's darkening: all that the base does not absorb, head on, and how rough it is as a whole.
HALFWAY_INLINE constexpr auto base_albedo(const auto& m) {
    const auto clear = math::select(m.transmission_depth > 0 && !is_thin(m), 1, math::saturate(m.transmission_color));
    const auto dielectric =
        math::mix(body_color(m) + clear * math::saturate(m.transmission_weight), 1, dielectric_f0(m));
    return math::named<"base_albedo">(
        math::mix(dielectric, metal_color(m) * math::saturate(m.specular_weight), metalness(m)));
}
HALFWAY_INLINE constexpr auto base_roughness(const auto& m) {
    const auto own = math::saturate(m.specular_roughness);
    return math::named<"base_roughness">(math::mix(math::mix(1, own, dielectric_f0(m)), own, metalness(m)));
}

template <Scalar S>
HALFWAY_INLINE constexpr auto darkening(const auto& m, const S& cosine) {
    const auto whole = coat_darkening(base_albedo(m), cosine, denser(m.coat_ior), base_roughness(m));
    return math::named<"darkening">(math::mix(1, whole, math::saturate(m.coat_darkening) * coat_cover(m)));
}

/// Of a ray that crosses the coat at the angle of the view. At 1 `round_trips` it goes in and out.
template <Scalar S>
HALFWAY_INLINE constexpr auto coat_transmittance(const auto& m, const S& cosine, double round_trips) {
    const auto color = math::saturate(m.coat_color);
    const auto tinted = [&]() HALFWAY_INLINE_LAMBDA {
        return math::unit_pow(color, S(round_trips) / refracted_cosine(cosine, denser(m.coat_ior)));
    };
    return math::named<"coat_tint">(math::when(m.coat_weight > 0 && math::least(color) < 1, tinted, 1));
}

/// Even light from all sides shows the base's own colour, whether it scatters or mirrors it, through the coat.
HALFWAY_INLINE constexpr auto ambient_color(const auto& m) {
    const auto coated = [&]() HALFWAY_INLINE_LAMBDA {
        return math::mix(1, math::saturate(m.coat_color), coat_cover(m)) * darkening(m, decltype(m.coat_weight)(1));
    };
    return math::mix(body_color(m), metal_color(m) * math::saturate(m.specular_weight), metalness(m)) *
           math::when(m.coat_weight > 0, coated, 1) * opacity(m);
}

template <Scalar S>
HALFWAY_INLINE constexpr auto emitted(const auto& m, const S& n_dot_v) {
    const auto is_within = n_dot_v < 0 && !is_thin(m) && is_clear(m);
    const auto glow = [&]() HALFWAY_INLINE_LAMBDA {
        return m.emission_color * math::mix(1, coat_transmittance(m, n_dot_v, 0.5), coat_cover(m)) *
               (m.emission_luminance * opacity(m));
    };
    return math::when(m.emission_luminance > 0 && !is_within, glow, 0);
}

/// Where a solid is both clear and dense, its coefficients are the mean of theirs. Lengths are held to 1e-12 or more,
/// and a colour to 1e-12.
template <template <class> class M, Vec3 V>
HALFWAY_INLINE constexpr Medium<V> medium(const M<V>& m) {
    using S = scalar_t<V>;
    const S share = math::named<"share">(math::select(is_thin(m), 0, 1 / math::positive(clear_share(m))));
    const S clear =
        math::named<"clear">(math::select(m.transmission_depth > 0, math::saturate(m.transmission_weight) * share, 0) /
                             math::max(m.transmission_depth, S(1e-12)));
    const V scatter = math::saturate(m.transmission_scatter);
    const V absorbed = math::named<"absorbed">(-math::log(math::clamp(m.transmission_color, S(1e-12), 1)) - scatter);

    const V dense = math::named<"dense">(
        walked_share(m) * share / math::max(math::saturate(m.subsurface_radius_scale) * m.subsurface_radius, S(1e-12)));
    const V albedo =
        math::named<"albedo">(single_scattering_albedo(m.subsurface_color, m.subsurface_scatter_anisotropy));
    const S of_clear = math::named<"of_clear">(math::largest(scatter) * clear),
            of_dense = math::named<"of_dense">(math::largest(albedo * dense));
    return {.absorption = (absorbed - math::min(math::least(absorbed), 0)) * clear + (1 - albedo) * dense,
            .anisotropy = held_anisotropy(math::mix(m.transmission_scatter_anisotropy, m.subsurface_scatter_anisotropy,
                                                    of_dense / math::positive(of_clear + of_dense))),
            .scattering = scatter * clear + albedo * dense};
}

}  // namespace halfway::detail::open_pbr
