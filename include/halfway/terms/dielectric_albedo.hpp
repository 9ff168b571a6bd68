// The share of even light that GGX reflection returns, under the exact Fresnel of a dielectric.
#pragma once

#include "../core/out_of_line.hpp"
#include "anisotropic_albedo.hpp"
#include "dielectric_albedo_fit.hpp"
#include "fresnel.hpp"

namespace halfway {
namespace detail {

/// No fit of a useful size follows an anisotropic surface that is seen edge on, so this integrates. Stretched to an
/// alpha of 1 the facets are a dome, which it crosses in rows, from the rim that faces the viewer to the skyline.
inline constexpr auto edge_on_albedo = term<"edge_on_albedo", "v", "widths", "eta">(
    "For a low view above the surface: the albedo of anisotropic GGX with no Fresnel, and with a dielectric's.",
    []<Vec3 V>(V v, vec2_t<V> widths, scalar_t<V> eta) {
        using S = scalar_t<V>;
        constexpr int rows = 16, columns = 10;
        const AnisotropicGgx<V> ggx(widths);
        const V stretch = math::named<"stretch">(V{widths.x, widths.y, 1});
        const S masked_view = ggx.masked(v);
        const V view = math::named<"view">(math::unit(v * stretch));
        const V side = math::named<"side">(math::unit(V{-view.y, view.x, 0}));
        const V up = math::named<"up">(math::cross(view, side));

        const V sums = math::named<"sums">(math::repeat<rows>(splat<V>(0), [&](const V& before, const S& row) {
            // Rows crowd towards both ends, where the integrand is steep.
            const S x = math::named<"x">((row + S(0.5)) / rows);
            const S height = math::named<"height">((1 + view.z) * x * x * (3 - 2 * x) - view.z);
            const V middle = math::named<"middle">(up * height + view * math::sqrt(1 - height * height));
            return math::repeat<columns>(before, [&](const V& sum, const S& column) {
                const S tangent = math::named<"half_tangent">((2 * column + 1) / columns - 1);
                const S narrow = math::named<"narrow">(1 - tangent * tangent), wide = 2 - narrow;
                const S area = math::named<"area">(x * (1 - x) * narrow * narrow / (wide * wide * wide));
                const V h = math::named<"h">(math::unit((middle * narrow + side * (2 * tangent)) * stretch));
                const V l = math::named<"l">(math::reflect(-v, h));
                const S unshadowed = math::named<"unshadowed">(area * l.z * ggx.visibility(l, v, masked_view));
                return sum + V{unshadowed, unshadowed * fresnel_dielectric(math::dot(v, h), eta), area};
            });
        }));
        return vec2_t<V>{sums.x, sums.y} * (2 * (v.z + masked_view) / sums.z);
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
                const vec2_t<V> pair = math::named<"stretched_albedo">(anisotropic_albedo(v, alphas));
                const S sum = math::named<"whole">(pair.x + pair.y);
                return V{sum, 1 - math::unit_pow(pair.y / sum, S(0.2)), AlbedoFit<V>(v, alphas).along_view};
            });
        };
        const auto round = [&]() HALFWAY_INLINE_LAMBDA {
            const vec2_t<V> pair = ggx_returns(cosine, alphas.x);
            return V{pair.x, pair.y, alphas.x};
        };
        const V found = math::named<"found">(math::when(is_stretched, stretched, math::when(!is_stretched, round, 1)));
        const vec2_t<V> fitted =
            math::named<"fitted">(vec2_t<V>{found.x, mean_fresnel(cosine, found.y, found.z, eta, fit)});

        const auto integrated = [&]() HALFWAY_INLINE_LAMBDA {
            return out_of_line<S>([&]() HALFWAY_INLINE_LAMBDA {
                const vec2_t<V> pair = math::named<"edge_on">(edge_on_albedo(V{v.x, v.y, cosine}, alphas, eta));
                return math::mix(fitted, vec2_t<V>{pair.x, pair.y / pair.x}, math::saturate(5 - 50 * cosine));
            });
        };
        const vec2_t<V> best = math::named<"best">(math::when(is_stretched && cosine < S(0.1), integrated, fitted));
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
        const auto facet = [&](const S& offset) HALFWAY_INLINE_LAMBDA {
            return math::named<"facet">(fresnel_dielectric(middle * (1 + apart * offset), eta));
        };
        const S low = facet(-line(1)), high = facet((1 - middle) * line(5)), between = facet(-line(13));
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
