// The share of even light that GGX reflection returns, under the exact Fresnel of a dielectric.
#pragma once

#include "../core/out_of_line.hpp"
#include "anisotropic_albedo.hpp"
#include "dielectric_albedo_fit.hpp"
#include "fresnel.hpp"

namespace halfway {
namespace detail {

inline constexpr int edge_on_rows = 12;

/// No fit of a useful size follows an anisotropic surface that is seen edge on, so that is integrated. Stretched to an
/// alpha of 1 the facets are a dome, which is crossed in rows, from the rim that faces the viewer to the skyline.
inline constexpr auto edge_on_row = term<"edge_on_row", "v", "widths", "eta", "row">(
    "What a row of facets reflects of a low view, with no Fresnel and with a dielectric's; and its area.",
    []<Vec3 V>(V v, vec2_t<V> widths, scalar_t<V> eta, scalar_t<V> row) {
        using S = scalar_t<V>;
        constexpr int columns = 8;
        const AnisotropicGgx<V> ggx(widths);
        const V stretch = math::named<"stretch">(V{widths.x, widths.y, 1});
        const S masked_view = ggx.masked(v);
        const V view = math::named<"view">(math::unit(v * stretch));
        const V side = math::named<"side">(math::unit(V{-view.y, view.x, 0}));

        // Rows crowd towards both ends, where the integrand is steep. Columns leave out the dome's flanks, which are
        // small.
        const S x = math::named<"x">((row + S(0.5)) / edge_on_rows);
        const S spacing = 1 + 14 * x * (1 - x);
        const S height = math::named<"height">((1 + view.z) * math::mix(x * x * (3 - 2 * x), x, S(0.3)) - view.z);
        const V middle =
            math::named<"middle">(math::cross(view, side) * height + view * math::sqrt(1 - height * height));
        const V sums = math::named<"sums">(math::repeat<columns>(splat<V>(0), [&](const V& sum, const S& column) {
            const S tangent = math::named<"half_tangent">((2 * column + (1 - columns)) * S(0.1));
            const S narrow = math::named<"narrow">(1 - tangent * tangent), wide = 2 - narrow;
            const S area = math::named<"area">(narrow * narrow / (wide * wide * wide));
            const V h = math::named<"h">(math::unit((middle * narrow + side * (2 * tangent)) * stretch));
            const V l = math::named<"l">(math::reflect(-v, h));
            const S unshadowed = math::named<"unshadowed">(area * l.z * ggx.visibility(l, v, masked_view));
            return sum + V{unshadowed, unshadowed * fresnel_dielectric(math::dot(v, h), eta), area};
        }));
        const S seen = math::named<"seen">(2 * ggx.seen_area(v));
        return sums * V{seen, seen, 1} * spacing;
    });

/// What a GGX surface returns of the light from one view.
template <Vec3OrField V>
struct DielectricAlbedo {
    using S = scalar_t<V>;
    static constexpr std::size_t fit_size = 21;

    S whole;         ///< with no Fresnel
    S facet_cosine;  ///< at the facet whose Schlick weight is the mean
    S fresnel;       ///< the dielectric's mean

    using fields = Fields<"DielectricAlbedo", "whole", "facet_cosine", "fresnel">;

    /// `eta` is 1 or more. `is_stretched` may be false where the alphas are equal.
    template <class Coefficient>
    HALFWAY_INLINE static constexpr DielectricAlbedo of(const V& v, const vec2_t<V>& alphas, const S& eta,
                                                        const condition_t<V>& is_stretched,
                                                        const std::array<Coefficient, fit_size>& fit) {
        const S cosine = math::abs(v.z);
        // In line, GCC would spread the fit's coefficients over lanes before it knows whether they are needed.
        const auto stretched = [&]() HALFWAY_INLINE_LAMBDA {
            return out_of_line<S>([&]() HALFWAY_INLINE_LAMBDA {
                const vec2_t<V> pair = anisotropic_albedo(v, alphas);
                const S sum = math::named<"whole">(pair.x + pair.y);
                return V{sum, 1 - math::unit_pow(pair.y / sum, S(0.2)), AlbedoFit<V>(v, alphas).along_view};
            });
        };
        const auto round = [&]() HALFWAY_INLINE_LAMBDA {
            const vec2_t<V> pair = ggx_returns(cosine, alphas.x);
            return V{pair.x, 1 - pair.y, alphas.x};
        };
        const V found = math::named<"found">(math::when(is_stretched, stretched, math::when(!is_stretched, round, 1)));
        const vec2_t<V> fitted =
            math::named<"fitted">(vec2_t<V>{found.x, mean_fresnel(cosine, found.y, found.z, eta, fit)});

        // The view is zero where the eye is on the point, or where there is no normal.
        const auto is_edge_on = math::named<"is_edge_on">(is_stretched && cosine < S(0.14) && math::dot(v, v) > S(0.5));
        const auto integrated = [&]() HALFWAY_INLINE_LAMBDA {
            return out_of_line<S>([&]() HALFWAY_INLINE_LAMBDA {
                const V sums = math::named<"rows">(
                    sum_where<edge_on_rows>(is_edge_on, edge_on_row, V{v.x, v.y, cosine}, alphas, eta));
                const vec2_t<V> exact = vec2_t<V>{sums.x, sums.y} / math::positive(vec2_t<V>{sums.z, sums.x});
                return math::mix(fitted, exact, math::saturate(7 - 50 * cosine));
            });
        };
        const vec2_t<V> best = math::named<"best">(math::when(is_edge_on, integrated, fitted));
        return {best.x, found.y, best.y};
    }

private:
    /// Three facets stand for all. They lie further apart the rougher the surface and the lower the view.
    template <class Coefficient>
    HALFWAY_INLINE static constexpr S mean_fresnel(const S& cosine, const S& middle, const S& alpha, const S& eta,
                                                   const std::array<Coefficient, fit_size>& fit) {
        const S rough = math::named<"rough">(root(alpha));
        const S apart = math::named<"apart">(alpha / (alpha + S(fit[0]) * cosine));
        const auto line = [&](std::size_t i) HALFWAY_INLINE_LAMBDA {
            return S(fit[i]) + S(fit[i + 1]) * rough + S(fit[i + 2]) * apart + S(fit[i + 3]) * middle;
        };
        const auto facet = [&](const S& offset)
                               HALFWAY_INLINE_LAMBDA { return fresnel_dielectric(middle * (1 + apart * offset), eta); };
        const S low = math::named<"low">(facet(-line(1))), high = math::named<"high">(facet((1 - middle) * line(5)));
        const S between = math::named<"between">(facet(-line(13)));
        return math::saturate(between + (low - between) * line(9) + (high - between) * line(17));
    }
};

}  // namespace detail

/// In the space of anisotropic.hpp, for `eta` of 1 or more. It is within 0.02.
inline constexpr auto dielectric_albedo = term<"dielectric_albedo", "v", "alphas", "eta">(
    "The albedo of GGX reflection from a dielectric.", []<Vec3 V>(V v, vec2_t<V> alphas, scalar_t<V> eta) {
        const auto widths = detail::held_alphas(alphas);
        const auto albedo =
            detail::DielectricAlbedo<V>::of(v, widths, eta, widths.x != widths.y, detail::dielectric_albedo_fit);
        return albedo.whole * albedo.fresnel;
    });

}  // namespace halfway
