// What lies under a dielectric's reflection, and gets the light that it leaves.
#pragma once

#include "../math/passes.hpp"
#include "ggx.hpp"

namespace halfway::detail {

/// The share of light that enters: 1 less the largest channel of Fresnel, so that the body takes no opposite tint.
template <Vec3 V>
struct Entry {
    using S = scalar_t<V>;

    S head_on, grazing;

    /// Under Schlick's Fresnel times `weight`. f90 is grey.
    HALFWAY_INLINE static constexpr Entry under(const V& f0, const V& f90, const S& weight) {
        return {math::named<"head_on">(1 - weight * math::largest(f0)), math::named<"grazing">(1 - weight * f90.x)};
    }

    /// From `facet_shares`, which may be scaled.
    [[nodiscard]] HALFWAY_INLINE constexpr S operator()(const vec2_t<V>& shares) const {
        return head_on * shares.x + grazing * shares.y;
    }

    /// To choose a lobe by. It is never 0, as the share may be larger at another angle.
    [[nodiscard]] HALFWAY_INLINE constexpr S typical() const { return math::max(head_on, S(0.02)); }
};

/// The same where f90 may have a colour, so that the largest channel changes with the angle.
template <Vec3 V>
struct TintedEntry {
    using S = scalar_t<V>;

    V head_on, grazing;

    HALFWAY_INLINE static constexpr TintedEntry under(const V& f0, const V& f90, const S& weight) {
        return {math::named<"head_on">(1 - weight * f0), math::named<"grazing">(1 - weight * f90)};
    }

    [[nodiscard]] HALFWAY_INLINE constexpr S operator()(const vec2_t<V>& shares) const {
        return math::named<"entered">(math::max(math::least(head_on * shares.x + grazing * shares.y), 0));
    }
    [[nodiscard]] HALFWAY_INLINE constexpr S typical() const { return Entry<V>{math::least(head_on), 0}.typical(); }
};

/// Lambert's cosine, times the share that enters.
template <Vec3 V, class EntryType>
struct BodyLobe {
    using S = scalar_t<V>;
    static constexpr bool front_only = true;

    V n, v;
    EntryType entry;

    [[nodiscard]] HALFWAY_INLINE constexpr S eval(const V& l) const { return in_passes(AtOnce{}, l); }
    [[nodiscard]] HALFWAY_INLINE constexpr auto in_passes(const auto& each, const auto& lights) const {
        const auto facet = each(
            [&](const V& l) HALFWAY_INLINE_LAMBDA { return vec2_t<V>{lambert(n, l), math::length(l + v)}; }, lights);
        const auto parted =
            each([](const vec2_t<V>& of) HALFWAY_INLINE_LAMBDA { return Facet<S>{of.x, of.y, {}}.parted(); }, facet);
        return each.last(entry, parted);
    }
    [[nodiscard]] HALFWAY_INLINE constexpr S eval(const Facet<S>& facet) const { return entry(facet.parted()); }
    [[nodiscard]] HALFWAY_INLINE constexpr V sample(const S& u1, const S& u2) const { return sample_cosine(n, u1, u2); }
    [[nodiscard]] HALFWAY_INLINE constexpr S density(const V& l) const { return cosine_density(n, l); }
    [[nodiscard]] HALFWAY_INLINE constexpr S albedo() const { return S(math::pi) * entry.typical(); }
};

/// The same, for light from the other side.
template <Vec3 V>
struct TranslucentLobe {
    using S = scalar_t<V>;

    static constexpr bool has_passes = true;

    BodyLobe<V, TintedEntry<V>> front;

    [[nodiscard]] HALFWAY_INLINE constexpr S eval(const V& l) const { return in_passes(AtOnce{}, l); }
    /// Mirroring the normal and the view is mirroring every light.
    [[nodiscard]] HALFWAY_INLINE constexpr auto in_passes(const auto& each, const auto& lights) const {
        return decltype(front){-front.n, math::named<"view_behind">(math::reflect(front.v, front.n)), front.entry}
            .in_passes(each, lights);
    }
    [[nodiscard]] HALFWAY_INLINE constexpr V sample(const S& u1, const S& u2) const { return -front.sample(u1, u2); }
    [[nodiscard]] HALFWAY_INLINE constexpr S density(const V& l) const { return front.density(-l); }
    [[nodiscard]] HALFWAY_INLINE constexpr S albedo() const { return front.albedo(); }
};

/// `gloss`, which gives Schlick's pair, over a matt body of this albedo.
template <Vec3 V, class EntryType, class GlossLobe>
HALFWAY_INLINE constexpr auto over_body(const V& albedo, const BodyLobe<V, EntryType>& body, const V& f0, const V& f90,
                                        const GlossLobe& gloss) {
    using Matt = Tinted<V, BodyLobe<V, EntryType>, Part::diffuse>;
    using Gloss = Tinted<V, GlossLobe, Part::specular, Part::specular>;
    return Sharing<Matt, Gloss>{{{body, {albedo * (1 / math::pi)}}, {gloss, {f0, f90}}}};
}

}  // namespace halfway::detail
