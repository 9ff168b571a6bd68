// The spreads of GGX's lobes, of what lies under them, and of sheen.
#pragma once

#include "../lobes/charlie.hpp"
#include "../lobes/glass.hpp"
#include "charlie_warp_table.hpp"
#include "classic_spreads.hpp"

namespace halfway::detail {

template <class L>
HALFWAY_INLINE constexpr auto spread_of_ggx(const L& lobe) {
    return ggx_spread(lobe.n, lobe.v, lobe.alpha,
                      math::named<"returned">(lobe.albedo() * Sinking(lobe.n, lobe.v).share(lobe.alpha)));
}

template <Vec3 V>
struct SpreadOf<GgxLobe<V>> {
    HALFWAY_INLINE static constexpr auto of(const GgxLobe<V>& lobe) { return spread_of_ggx(lobe); }
};

template <Vec3 V>
struct SpreadOf<WhiteGgxLobe<V>> {
    HALFWAY_INLINE static constexpr auto of(const WhiteGgxLobe<V>& lobe) {
        auto spread = spread_of_ggx(lobe);
        spread.part = ProbePart::coat_radiance;
        return spread;
    }
};

/// `facet_shares`, averaged over Lambert's lobe. The fit is within 0.002.
template <Vec3 V>
HALFWAY_INLINE constexpr vec2_t<V> mean_facet_shares(const V& n, const V& v) {
    const auto away = math::named<"away">(1 - math::abs(math::dot(n, v)));
    const auto weight = math::named<"mean_weight">(scalar_t<V>(0.0293) * (away * away * away));
    return {1 - weight, weight};
}

template <Vec3 V>
struct SpreadOf<EnteringLobe<V>> {
    HALFWAY_INLINE static constexpr auto of(const EnteringLobe<V>& lobe) {
        return matt_spread(lobe.n, lobe.albedo() * mean_facet_shares(lobe.n, lobe.v).x);
    }
};

template <Vec3 V, class EntryType>
struct SpreadOf<BodyLobe<V, EntryType>> {
    HALFWAY_INLINE static constexpr auto of(const BodyLobe<V, EntryType>& lobe) {
        return matt_spread(lobe.n, scalar_t<V>(math::pi) * lobe.entry(mean_facet_shares(lobe.n, lobe.v)));
    }
};

template <Vec3 V>
struct SpreadOf<TranslucentLobe<V>> {
    HALFWAY_INLINE static constexpr auto of(const TranslucentLobe<V>& lobe) {
        auto spread = matt_spread(-lobe.front.n, SpreadOf<decltype(lobe.front)>::of(lobe.front).returned);
        spread.part = ProbePart::back_irradiance;
        return spread;
    }
};

/// Along the view the facets' slopes have one width. Across it they have another, about a line that is sheared.
inline constexpr auto stretched_warp = term<"stretched_warp", "n", "tangent", "v", "alphas">(
    "The warp of GGX reflection with one alpha along the unit tangent and another across it.",
    []<Vec3 V>(V n, V tangent, V v, vec2_t<V> alphas) {
        using S = scalar_t<V>;
        const V t = towards_view(n, v), s = math::named<"s">(math::cross(n, t));
        const S cosine = math::named<"cosine">(math::dot(t, tangent)),
                sine = math::named<"sine">(math::dot(s, tangent));
        const S share = math::named<"share">(cosine * cosine);
        const Warp<V> wide = math::named<"wide">(ggx_warp(n, v, alphas.x)),
                      narrow = math::named<"narrow">(ggx_warp(n, v, alphas.y));
        // The widths of those two, along the view and across it.
        const auto along =
            math::named<"along">(1 / math::max(vec2_t<V>{math::dot(wide.x, t), math::dot(narrow.x, t)}, S(1e-6)));
        const auto across =
            math::named<"across">(1 / math::max(vec2_t<V>{math::dot(wide.y, s), math::dot(narrow.y, s)}, S(1e-6)));
        const auto shares = math::named<"shares">(vec2_t<V>{share, sine * sine});
        const V x = math::mix(narrow.x * along.y, wide.x * along.x, share) *
                    math::rsqrt(math::max(math::dot(along * along, shares), S(1e-12)));
        const V y = math::named<"y">(math::mix(narrow.y * across.y, wide.y * across.x, share) *
                                     math::sqrt(math::dot(across * across, shares)));
        const S shear = math::named<"shear">((across.x - across.y) * (across.x + across.y) * cosine * sine);
        return Warp<V>{x, (y - x * shear) / (across.x * across.y), n};
    });

/// The wider alpha is along the tangent. An environment is looked into at several places along the streak.
template <Vec3 V, class Returned>
HALFWAY_INLINE constexpr Spread<V, Returned> stretched_spread(const V& n, const V& tangent, const V& v,
                                                              const vec2_t<V>& alphas, const Returned& returned,
                                                              ProbePart part) {
    using S = scalar_t<V>;
    const S streak = math::named<"streak">(math::sqrt((alphas.x - alphas.y) * (alphas.x + alphas.y)));
    const S alpha = math::sqrt(alphas.y * alphas.y + S(0.09) * streak * streak), roughness = math::sqrt(alpha);
    const V sweep = math::dot(v, tangent) * n + math::abs(math::dot(n, v)) * tangent;
    return {.warp = math::named<"warp">(stretched_warp(n, tangent, v, alphas)),
            .returned = returned,
            .direction = math::named<"direction">(dominant_direction(n, v, roughness)),
            .roughness = roughness,
            .part = part,
            .has_fan = true,
            .fan = math::named<"fan">(sweep * (2 * streak / (1 + streak)))};
}

template <Vec3 V, class Returned>
HALFWAY_INLINE constexpr auto reflected_spread(const Facets<V>& facets, const Returned& returned) {
    const Sinking<V> sinking(facets.n, facets.world(facets.v));
    const vec2_t<V>& alphas = facets.ggx.widths;
    return stretched_spread(facets.n, facets.t, sinking.view, {sinking.widened(alphas.x), sinking.widened(alphas.y)},
                            returned * sinking.share((alphas.x + alphas.y) / 2), ProbePart::radiance);
}

template <Vec3 V>
struct SpreadOf<AnisotropicLobe<V>> {
    HALFWAY_INLINE static constexpr auto of(const AnisotropicLobe<V>& lobe) {
        return reflected_spread(lobe.facets,
                                math::named<"returned">(anisotropic_albedo(lobe.facets.v, lobe.facets.ggx.widths)));
    }
};

/// Roughly the share of light that a facet's masking lets out, with no compensation.
template <Vec3 V>
HALFWAY_INLINE constexpr vec2_t<V> mean_ggx_albedo(const Facets<V>& facets) {
    return math::named<"mean_albedo">(
        ggx_albedo(math::abs(facets.v.z), math::sqrt(facets.ggx.widths.x * facets.ggx.widths.y)));
}

template <Vec3 V>
struct SpreadOf<InnerReflectionLobe<V>> {
    HALFWAY_INLINE static constexpr auto of(const InnerReflectionLobe<V>& lobe) {
        const vec2_t<V> albedo = mean_ggx_albedo(lobe.facets);
        return reflected_spread(lobe.facets, splat<V>(lobe.share * (albedo.x + albedo.y)));
    }
};

template <Vec3 V>
struct SpreadOf<SheetLobe<V>> {
    HALFWAY_INLINE static constexpr auto of(const SheetLobe<V>& lobe) {
        const Facets<V>& facets = lobe.facets;
        const vec2_t<V> albedo = mean_ggx_albedo(facets);
        const auto returned = lobe.entry(albedo) * math::mix(1, 1 / (albedo.x + albedo.y), lobe.compensation);
        return stretched_spread(-facets.n, facets.t, facets.world(facets.v), facets.ggx.widths, returned,
                                ProbePart::back_radiance);
    }
};

/// The view as a smooth surface would refract it, held a little above the horizon. It is in the facets' space, upside
/// down.
template <Vec3 V>
HALFWAY_INLINE constexpr V bent_view(const Boundary<V>& lobe) {
    using S = scalar_t<V>;
    const V bent = math::named<"bent">(lobe.facets.v * (1 / lobe.etas.y));
    const S alpha = lobe.facets.ggx.widths.y;
    return {bent.x, bent.y,
            math::named<"bent_cosine">(
                math::sqrt(math::max(1 - bent.x * bent.x - bent.y * bent.y, S(1e-4) + S(0.25) * alpha * alpha)))};
}

/// It is shaped as a reflection below the surface. Tilting a facet turns the light by a share of the tilt, where a
/// mirror turns it by twice.
template <Vec3 V>
HALFWAY_INLINE constexpr Spread<V, V> refracted_spread(const Boundary<V>& lobe, const scalar_t<V>& returned) {
    using S = scalar_t<V>;
    const Facets<V>& facets = lobe.facets;
    const V bent = bent_view(lobe);
    const S turn = math::named<"turn">(math::abs(1 - math::abs(facets.v.z) / (lobe.etas.y * bent.z)) / 2);
    const vec2_t<V> alphas = math::named<"bent_alphas">(math::clamp(facets.ggx.widths * turn, S(1e-4), 1));
    const V view = math::named<"bent_view">(math::unit(facets.world(bent)));
    return stretched_spread(-facets.n, facets.t, view, alphas, splat<V>(returned), ProbePart::back_radiance);
}

template <Vec3 V>
struct SpreadOf<RefractionLobe<V>> {
    HALFWAY_INLINE static constexpr auto of(const RefractionLobe<V>& lobe) {
        using S = scalar_t<V>;
        const Facets<V>& facets = lobe.facets;
        const vec2_t<V> albedo = mean_ggx_albedo(facets);
        const S entering = lobe.entry(albedo) / (albedo.x + albedo.y);
        // Rough facets send more of a grazing view along the horizon, where their neighbours shadow it.
        const S leaving = math::named<"leaving">(
            math::mix(bent_view<V>(lobe).z, S(0.2) + S(0.66) * math::abs(facets.v.z), facets.ggx.widths.y));
        const S unshadowed =
            math::mix(2 * leaving / facets.ggx.seen_area({0, other_side(leaving), leaving}), 1, lobe.compensation);
        return refracted_spread<V>(
            lobe, math::select(lobe.etas.y > 1, entering, lobe.share) * math::named<"unshadowed">(unshadowed));
    }
};

/// However smooth the cloth, its sheen is wide, so the fit starts from a roughness of 1.
template <Vec3 V>
struct SpreadOf<CharlieLobe<V>> {
    HALFWAY_INLINE static constexpr Spread<V, scalar_t<V>> of(const CharlieLobe<V>& lobe) {
        const V fit = fit_in(charlie_warp_table, lobe.n, lobe.v, math::sqrt(lobe.fibres.alpha()));
        const V across = lobe.v - math::dot(lobe.n, lobe.v) * lobe.n;
        return {math::named<"warp">(fitted_warp(lobe.n, lobe.v, 1, fit)), lobe.returned, lobe.n - across * fit.x, 1,
                ProbePart::irradiance};
    }
};

}  // namespace halfway::detail
