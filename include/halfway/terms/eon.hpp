// Energy-preserving Oren-Nayar: Portsmouth, Kutz and Hill (2024), as OpenPBR has it. `roughness` is held to [0, 1].
#pragma once

#include "classic.hpp"

namespace halfway {
namespace detail {

/// Fujii's Oren-Nayar returns (1 + roughness g) / (1 + roughness `most`), where g runs from 0 head on to `most` at the
/// horizon.
template <Scalar S>
struct Eon {
    static constexpr double most = 0.5 - 2 / (3 * math::pi), mean = 2.0 / 3 - 28 / (15 * math::pi);

    S roughness;
    S scale = math::named<"eon_scale">(1 / (1 + S(most) * roughness));

    /// `most` - g, by the paper's quartic, which is within 0.001.
    HALFWAY_INLINE static constexpr S shortfall(const S& cosine) {
        const S x = math::named<"away">(1 - cosine);
        return math::max(
            S(most) - x * (S(0.0571085289) + x * (S(0.491881867) + x * (S(-0.332181442) + x * S(0.0714429953)))), 0);
    }

    /// The share of light that the first bounce loses.
    [[nodiscard]] HALFWAY_INLINE constexpr S lost(const S& cosine) const {
        return math::named<"lost">(scale * roughness * shortfall(cosine));
    }

    /// The albedo of the light that bounces again.
    template <Vec3 V>
    [[nodiscard]] HALFWAY_INLINE constexpr V again(const V& color) const {
        const S mean_lost = math::named<"mean_lost">(scale * roughness * S(most - mean));
        return color * color * (1 - mean_lost) / (1 - color * mean_lost);
    }

    /// The BRDF times pi, for a white first bounce and white later ones. `view_lost` is `lost` for the view.
    [[nodiscard]] HALFWAY_INLINE constexpr basic_vec2<S> bounces(const S& n_dot_l, const S& n_dot_v, const S& l_dot_v,
                                                                 const S& view_lost) const {
        const S along = math::named<"along">(l_dot_v - n_dot_l * n_dot_v);
        const S divisor = math::select(along > 0, math::max(math::max(n_dot_l, n_dot_v), S(1e-7)), 1);
        return {scale * math::max(1 + roughness * along / divisor, 0),
                view_lost * shortfall(n_dot_l) * S(1 / (most - mean))};
    }
};

}  // namespace detail

/// The specification divides the later bounces by pi once too often; this one returns all that a white surface gets.
inline constexpr auto eon_diffuse = term<"eon_diffuse", "n", "l", "v", "color", "roughness">(
    "The BRDF of a rough matt surface: with 1/pi, without n.l, and 0 where n.l <= 0. n.v is at least 0.",
    []<Vec3 V>(V n, V l, V v, V color, scalar_t<V> roughness) {
        const detail::Eon<scalar_t<V>> eon{math::saturate(roughness)};
        const auto bounces = eon.bounces(lambert(n, l), lambert(n, v), math::dot(l, v), eon.lost(lambert(n, v)));
        return math::select(math::dot(n, l) > 0,
                            (color * bounces.x + eon.again(math::saturate(color)) * bounces.y) * (1 / math::pi), 0);
    });

}  // namespace halfway
