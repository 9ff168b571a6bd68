// GGX reflection with Schlick's Fresnel, as a lobe.
#pragma once

#include "../math/passes.hpp"
#include "../terms/fresnel.hpp"
#include "../terms/ggx_albedo.hpp"
#include "../terms/sampling.hpp"

#include "classic.hpp"

namespace halfway {
namespace detail {

/// A mirror shows no point light at all, so smoother surfaces are shaded with this roughness.
inline constexpr double min_roughness = 0.03;

template <Scalar S>
HALFWAY_INLINE constexpr S alpha_of(const S& roughness) {
    const S held = math::clamp(roughness, S(min_roughness), 1);
    return math::named<"alpha">(held * held);
}

/// Turquin (2019): light that meets a second facet leaves as the first bounce does, tinted once more. `lost` is that
/// light over the first bounce's.
template <Vec3 V>
HALFWAY_INLINE constexpr V with_later_bounces(const V& f0, const scalar_t<V>& lost) {
    return 1 + f0 * lost;
}

/// v, or its mirror image if it is below the surface.
template <Vec3 V>
HALFWAY_INLINE constexpr V on_side_of(const V& n, const V& v) {
    return v - 2 * math::min(math::dot(n, v), 0) * n;
}

/// |l + v|^2, less what the rounding of v's length put in, which Fresnel magnifies where f0 is 0. Only lanes take this
/// step, as their reciprocal roots come from an estimate.
template <Vec3 V>
HALFWAY_INLINE constexpr scalar_t<V> as_for_unit_view(const scalar_t<V>& h_squared, [[maybe_unused]] const V& v) {
    using S = scalar_t<V>;
    if constexpr (OnLanes<S>) {
        const S v_squared = math::dot(v, v);
        return h_squared + h_squared * (S(0.5) * v_squared * (1 - v_squared));
    } else {
        return h_squared;
    }
}

/// The half vector h = l + v is never normalised: its length cancels in D, and is twice the cosine that Fresnel needs.
inline constexpr auto half_squares = term<"half_squares", "n", "h", "n_dot_h">(
    "The squares of the parts of h across n and along it.",
    []<Vec3 V>(V n, V h, scalar_t<V> n_dot_h) { return squared_parts(n, h, n_dot_h); });

/// GGX's D V, which share one division. That is left to the next pass over the lights, as this one waits on roots.
template <Scalar S>
struct Reflection {
    S numerator, spread_squared, masking;

    /// `spread` is the square of h with its slopes over the alphas, and `scaled_masking` is pi alpha^2 / V.
    HALFWAY_INLINE static constexpr Reflection of(const S& n_dot_h, const S& h_squared, const S& spread,
                                                  const S& scaled_masking) {
        return {math::named<"numerator">(math::select(n_dot_h > 0, h_squared * h_squared, 0)),
                math::named<"spread_squared">(spread * spread), scaled_masking};
    }

    /// The spread is at least |h|^2, so a factor of the divisor underflows only where the whole does, and the floor can
    /// only lower the result.
    [[nodiscard]] HALFWAY_INLINE constexpr S value() const {
        return math::named<"reflection">(numerator / math::positive(spread_squared * masking));
    }
};

inline constexpr auto facet_shares = term<"facet_shares", "v_dot_h">(
    "1 - Schlick's weight, and the weight.",
    []<Scalar S>(S v_dot_h) { return basic_vec2<S>{schlick_complement(v_dot_h), unheld_schlick_weight(v_dot_h)}; });

/// (v.h + extra) / (4 v.h), for the half vector h. v.h itself would cancel where l is near -v, as it is through a
/// sheet.
template <Vec3 V>
HALFWAY_INLINE constexpr scalar_t<V> seen_per_direction(const scalar_t<V>& extra, const V& l, const V& v) {
    return math::named<"seen">(scalar_t<V>(0.25) + math::max(extra, 0) * mirroring_density(l, v));
}

/// What the two lobes below make of a light's direction, before Fresnel.
template <Scalar S>
struct Facet {
    S arriving;  ///< the strength times Lambert's cosine
    S h_length;
    Reflection<S> reflection;  ///< a far light's strength must stay out of that quotient, where it could underflow

    /// The arriving light, parted by Schlick's weight.
    [[nodiscard]] HALFWAY_INLINE constexpr auto parted() const {
        return math::named<"parted">(arriving * math::named<"shares">(facet_shares(h_length * S(0.5))));
    }
    /// What it reflects with no Fresnel.
    [[nodiscard]] HALFWAY_INLINE constexpr S white() const { return reflection.value() * arriving; }
};

/// Lambert's cosine, less the share that Schlick's weight keeps from entering.
template <Vec3 V>
struct EnteringLobe : CosineLobe<V> {
    using S = scalar_t<V>;

    V v;

    [[nodiscard]] HALFWAY_INLINE constexpr S eval(const V& l) const {
        return eval(Facet<S>{lambert(this->n, l), math::length(l + v), {}});
    }
    [[nodiscard]] HALFWAY_INLINE static constexpr S eval(const Facet<S>& facet) { return facet.parted().x; }
};

/// Fresnel is f0 (1 - w) + f90 w, for Schlick's weight w. So it gives a pair, and the colours wait for the finished
/// sums.
template <Vec3 V>
struct GgxLobe {
    using S = scalar_t<V>;
    static constexpr bool front_only = true;

    V n, v;
    S alpha;
    S alpha_squared = alpha * alpha;
    S n_dot_v = math::dot(n, v);
    S scale = math::named<"scale">(alpha_squared * S(2 * math::pi));
    S scaled_view = math::named<"scaled_view">(math::max(math::abs(n_dot_v), S(min_cosine)) * scale);
    S masked_view = math::named<"masked_view">(masked_cosine(n_dot_v, alpha_squared) * scale);
    S inverse_alpha_squared = math::named<"inverse_alpha_squared">(1 / alpha_squared);

    /// Only l + v is formed, which is one fused step from the way to a light.
    [[nodiscard]] HALFWAY_INLINE constexpr Facet<S> prepare(const V& l, const S& strength) const {
        const V h = math::named<"h">(l + v);
        // Not the sum of `squares`, which errs by as much as the length of n does: Fresnel magnifies that.
        const S h_squared = math::named<"h_squared">(math::dot(h, h));
        const S h_length = root(as_for_unit_view(h_squared, v));
        const S n_dot_h = math::named<"n_dot_h">(math::dot(n, h));
        // One point waits on its longest chain of steps, and lanes on their multipliers.
        constexpr bool is_one = std::floating_point<S>;
        const S n_dot_l = math::named<"n_dot_l">(math::max(is_one ? math::dot(n, l) : n_dot_h - n_dot_v, 0));
        const vec2_t<V> squares = math::named<"squares">(half_squares(n, h, n_dot_h));
        const S spread = math::named<"spread">(squares.x * inverse_alpha_squared + squares.y);
        const S masking = math::named<"masking">(smith_masking(n_dot_l, scaled_view, masked_view, alpha_squared));
        return {n_dot_l * strength, h_length, Reflection<S>::of(n_dot_h, h_squared, spread, masking)};
    }
    [[nodiscard]] HALFWAY_INLINE constexpr vec2_t<V> eval(const V& l) const { return eval(prepare(l, 1)); }
    [[nodiscard]] HALFWAY_INLINE static constexpr vec2_t<V> eval(const Facet<S>& facet) {
        const S reflection = facet.reflection.value();  // first, as it takes the longest
        return math::named<"reflected">(reflection * facet.parted());
    }

    [[nodiscard]] HALFWAY_INLINE constexpr V sample(const S& u1, const S& u2) const {
        return mirrored_in(math::named<"h">(sample_visible_normal(n, view_from_above(), alpha, u1, u2)), v);
    }
    [[nodiscard]] HALFWAY_INLINE constexpr S density(const V& l) const {
        const V h = math::named<"h">(half_vector(l, v));
        return unmasked_density(n, h, view_from_above(), alpha) * seen_per_direction(lift() * math::dot(n, h), l, v);
    }
    [[nodiscard]] HALFWAY_INLINE constexpr vec2_t<V> albedo() const { return ggx_albedo(math::abs(n_dot_v), alpha); }

private:
    /// A shading normal may face away from the viewer. The mirror image of such a view sees every facet that it does,
    /// and it is kept clear of the horizon, where rounding could put it below again.
    [[nodiscard]] HALFWAY_INLINE constexpr V view_from_above() const {
        return math::named<"view_from_above">(v + n * lift());
    }
    [[nodiscard]] HALFWAY_INLINE constexpr S lift() const {
        return math::named<"lift">(math::max(math::abs(n_dot_v), S(1e-5)) - n_dot_v);
    }
};

/// The same with no Fresnel.
template <Vec3 V>
struct WhiteGgxLobe : GgxLobe<V> {
    using S = scalar_t<V>;
    static constexpr bool front_only = false;  // its normal may not be the surface's
    static constexpr bool has_passes = true;

    [[nodiscard]] HALFWAY_INLINE constexpr S eval(const V& l) const { return in_passes(AtOnce{}, l); }
    [[nodiscard]] HALFWAY_INLINE constexpr auto in_passes(const auto& each, const auto& lights) const {
        const auto facet_of = [&](const V& l) HALFWAY_INLINE_LAMBDA {
            Facet<S> facet = this->prepare(l, 1);
            facet.h_length = 0;  // which spares its root
            return facet;
        };
        return each.last([](const Facet<S>& facet) HALFWAY_INLINE_LAMBDA { return facet.white(); },
                         each(facet_of, lights));
    }
    [[nodiscard]] HALFWAY_INLINE constexpr S albedo() const {
        const vec2_t<V> parts = GgxLobe<V>::albedo();
        return parts.x + parts.y;
    }
};

}  // namespace detail

/// Rough reflection whose Fresnel runs from `f0` head on to white at a grazing angle. `roughness` is perceptual, and
/// held to [0.03, 1].
template <Vec3 V, std::convertible_to<scalar_t<V>> Roughness>
HALFWAY_INLINE constexpr auto ggx_lobe(const V& f0, const V& n, const V& v, const Roughness& roughness) {
    using detail::Part;
    detail::GgxLobe<V> lobe{n, v, detail::alpha_of(convert<V>(roughness))};
    return detail::Tinted<V, detail::GgxLobe<V>, Part::specular, Part::specular>{lobe, {f0, splat<V>(1)}};
}

/// `ggx_lobe` over a matt body of the albedo `body`, which Schlick's weight dims as glTF has it.
template <Vec3 V, std::convertible_to<scalar_t<V>> Roughness>
HALFWAY_INLINE constexpr auto glossy_lobes(const V& body, const V& f0, const V& n, const V& v,
                                           const Roughness& roughness) {
    auto matt = diffuse_lobe(body * (1 / math::pi), detail::EnteringLobe<V>{{n}, v});
    auto gloss = ggx_lobe(f0, n, v, roughness);
    return detail::Sharing<decltype(matt), decltype(gloss)>{{matt, gloss}};
}

}  // namespace halfway
