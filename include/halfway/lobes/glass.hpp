// Rough glass: a sheet, the boundary of a solid, and the reflection within one. The viewer is above the facets.
#pragma once

#include "../terms/transmission.hpp"
#include "anisotropic.hpp"
#include "body.hpp"

namespace halfway::detail {

template <Vec3 V>
struct SheetLobe {
    using S = scalar_t<V>;

    Facets<V> facets;
    TintedEntry<V> entry;
    S compensation;
    S gain;  ///< 1 over the albedo of the reflection that this mirrors

    [[nodiscard]] HALFWAY_INLINE constexpr S eval(const V& l) const {
        return math::when(
            math::dot(facets.n, l) < 0, [&]() HALFWAY_INLINE_LAMBDA { return passed(facets.local(l)); }, 0);
    }
    [[nodiscard]] HALFWAY_INLINE constexpr S passed(const V& l) const {
        const V mirrored = math::named<"mirrored">(upside_down(l)), h = math::named<"h">(mirrored + facets.v);
        const S separable = math::named<"separable">(1 / (facets.ggx.seen_area(mirrored) * facets.view_area()));
        const S whole = math::named<"whole">(facets.ggx.visibility(mirrored, facets.v, facets.masked_view) * gain);
        return facets.ggx.distribution(h) * (math::mix(separable, whole, compensation) * mirrored.z) *
               entry(facet_shares(math::length(h) * S(0.5)));
    }
    [[nodiscard]] HALFWAY_INLINE constexpr V sample(const S& u1, const S& u2) const {
        return facets.world(upside_down(math::named<"mirrored">(mirrored_in(facets.draw(u1, u2), facets.v))));
    }
    [[nodiscard]] HALFWAY_INLINE constexpr S density(const V& l) const {
        return facets.mirrored_density(upside_down(facets.local(l)));
    }
    [[nodiscard]] HALFWAY_INLINE constexpr S albedo() const { return entry.typical(); }
};

/// Facets with another index behind them, which may differ by channel.
template <Vec3 V>
struct Boundary {
    using S = scalar_t<V>;

    Facets<V> facets;
    V etas;  ///< of red, green and blue: the far side's index over the viewer's
    condition_t<V> is_dispersed;

    /// The view, refracted by a facet, in the facets' space; or zero. Each third of u2 refracts one channel.
    [[nodiscard]] HALFWAY_INLINE constexpr V drawn(const S& u1, const S& u2) const {
        const S third = math::named<"third">(math::select(is_dispersed, math::min(math::floor(3 * u2), 2), 0));
        const S eta = math::named<"eta">(math::select(third < 1, etas.x, math::select(third < 2, etas.y, etas.z)));
        const V h = facets.draw(u1, math::select(is_dispersed, 3 * u2 - third, u2));
        return math::named<"refracted">(math::refract(-facets.v, h, 1 / eta));
    }

    /// `of` for each channel, as a colour or an array. Red and blue are worked out only where they part from green.
    template <class Function, class T>
    [[nodiscard]] HALFWAY_INLINE constexpr auto by_channel(Function of, const T& red, const T& green,
                                                           const T& blue) const {
        const auto in = [&](const char* channel, const T& given) HALFWAY_INLINE_LAMBDA {
            return about<S>(channel, [&]() HALFWAY_INLINE_LAMBDA { return labelled(channel, of(given)); });
        };
        const auto middle = in("green", green);
        using One = std::remove_const_t<decltype(middle)>;
        using Three = std::conditional_t<Scalar<One>, V, std::array<One, 3>>;
        return math::when(
            is_dispersed, [&]() HALFWAY_INLINE_LAMBDA { return Three{in("red", red), middle, in("blue", blue)}; },
            Three{middle, middle, middle});
    }
    template <class Function>
    [[nodiscard]] HALFWAY_INLINE constexpr auto for_each_eta(Function of) const {
        return by_channel(of, etas.x, etas.y, etas.z);
    }
};

/// Roughly, from what a smooth surface reflects, to choose a lobe by.
template <Scalar S>
HALFWAY_INLINE constexpr S share_reflected_within(const S& if_smooth, const S& alpha) {
    return math::named<"inner_share">(math::mix(if_smooth, S(0.5), math::clamp(2 * alpha, S(0.05), 1)));
}

template <Vec3 V>
struct RefractionLobe : Boundary<V> {
    using S = scalar_t<V>;
    using Boundary<V>::facets;
    static constexpr bool has_passes = true;

    TintedEntry<V> entry;
    S compensation;  ///< at 1, no light is lost to the facets' shadows
    S share;         ///< of the light that gets through, near enough to choose a lobe by

    [[nodiscard]] HALFWAY_INLINE constexpr V eval(const V& l) const {
        return math::when(
            math::dot(facets.n, l) < 0, [&]() HALFWAY_INLINE_LAMBDA { return in_passes(AtOnce{}, l); }, 0);
    }
    [[nodiscard]] HALFWAY_INLINE constexpr auto in_passes(const auto& each, const auto& lights) const {
        const auto unshadowed_of = [&](const V& l) HALFWAY_INLINE_LAMBDA {
            const S seen = math::mix(-l.z / facets.ggx.seen_area(l), S(0.5), compensation);
            return math::named<"unshadowed">(math::select(l.z < 0, seen * (1 / facets.view_area()), 0));
        };
        const auto local = each([&](const V& l) HALFWAY_INLINE_LAMBDA { return facets.local(l); }, lights);
        const auto facets_of = [&](const V& l) HALFWAY_INLINE_LAMBDA {
            return this->for_each_eta([&](const S& eta) HALFWAY_INLINE_LAMBDA {
                const auto [unmasked, cosine] = refracted(facets.ggx, l, facets.v, eta);
                return vec2_t<V>{unmasked, cosine};
            });
        };
        const auto value_of = [&](const S& unshadowed, const auto& each_facet) HALFWAY_INLINE_LAMBDA {
            const auto entered = [&](const vec2_t<V>& facet) HALFWAY_INLINE_LAMBDA {
                const S weight = unheld_schlick_weight(facet.y);
                return facet.x * entry(vec2_t<V>{1 - weight, weight});
            };
            return unshadowed * this->by_channel(entered, each_facet[0], each_facet[1], each_facet[2]);
        };
        return each.last(value_of, each(unshadowed_of, local), each(facets_of, local));
    }
    [[nodiscard]] HALFWAY_INLINE constexpr V sample(const S& u1, const S& u2) const {
        const V l = this->drawn(u1, u2);
        return math::select(l.z < 0, facets.world(l), 0);
    }
    [[nodiscard]] HALFWAY_INLINE constexpr S density(const V& to_light) const {
        const V l = facets.local(to_light);
        const V each = math::named<"each">(this->for_each_eta(
            [&](const S& eta) HALFWAY_INLINE_LAMBDA { return refracted(facets.ggx, l, facets.v, eta).unmasked; }));
        return math::select(l.z < 0, (each.x + each.y + each.z) / (6 * facets.view_area()), 0);
    }
    [[nodiscard]] HALFWAY_INLINE constexpr S albedo() const { return share; }
};

template <Vec3 V>
struct InnerReflectionLobe : Mirroring<V> {
    using S = scalar_t<V>;
    static constexpr bool has_passes = true;

    V f0, f90, iors;
    S share;

    [[nodiscard]] HALFWAY_INLINE constexpr V eval(const V& l) const { return in_passes(AtOnce{}, l); }
    [[nodiscard]] HALFWAY_INLINE constexpr auto in_passes(const auto& each, const auto& lights) const {
        const auto fresnel_of = [&](const Facet<S>& facet)
                                    HALFWAY_INLINE_LAMBDA { return fresnel_inside(f0, f90, facet.h_length / 2, iors); };
        const auto value_of = [](const Facet<S>& facet, const V& fresnel)
                                  HALFWAY_INLINE_LAMBDA { return fresnel * facet.white(); };
        const auto facets = each([&](const V& l) HALFWAY_INLINE_LAMBDA { return this->facet(l); }, lights);
        return each.last(value_of, facets, each(fresnel_of, facets));
    }
    [[nodiscard]] HALFWAY_INLINE constexpr S albedo() const { return share; }
};

}  // namespace halfway::detail
