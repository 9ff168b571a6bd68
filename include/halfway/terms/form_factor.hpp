// The vector form factor of a shape: the integral of l / pi over the directions that meet it, above the plane z = 0.
// Its z is the share of a matt surface's view that the shape fills.
//
// A shape is a centre and two half axes, which need not be at right angles. It is seen from the origin, on either side.
// The largest of the three has a length from 1e-3 to 1e5.
#pragma once

#include "sampling.hpp"

namespace halfway {
namespace detail {

/// The square of size over distance, under which a shape is not cut by the horizon: rounding would swamp the cut.
inline constexpr double speck_squared = 1e-6;

/// Panels often stand exactly on the floor that they light. The horizon is this much higher, so that rounding does not
/// decide on which side such a corner is.
inline constexpr double horizon_height = 4e-6;

inline constexpr auto far_parallelogram = term<"far_parallelogram", "center", "a", "b", "volume">(
    "A parallelogram's vector form factor, to the second order in its size. volume is |center . a x b|.",
    []<Vec3 V>(V center, V a, V b, scalar_t<V> volume) {
        using S = scalar_t<V>;
        const S nearness = math::named<"nearness">(1 / math::max(math::dot(center, center), S(1e-12)));
        const S along_a = math::named<"along_a">(math::dot(center, a) * nearness);
        const S along_b = math::named<"along_b">(math::dot(center, b) * nearness);
        const S bulge = math::named<"bulge">(4 * (along_a * along_a + along_b * along_b) -
                                             S(2.0 / 3) * nearness * (math::dot(a, a) + math::dot(b, b)));
        return (center * (1 + bulge) - (a * along_a + b * along_b) * S(4.0 / 3)) *
               (volume * nearness * nearness * S(4 / math::pi));
    });

/// Lambert's sum over a polygon's edges, each of which adds its angle along the normal of its plane.
template <Vec3OrField V>
struct Outline {
    V sum = splat<V>(0);
    V setting = splat<V>(0), rising = splat<V>(0);  ///< where it goes under the horizon, and comes up again

    using fields = Fields<"Outline", "sum", "setting", "rising">;
};

inline constexpr auto with_edge = term<"with_edge", "outline", "start", "end", "edge">(
    "An outline with the part of one more edge that is above the horizon. edge is end - start.",
    []<Vec3 V>(Outline<V> outline, V start, V end, V edge) {
        using S = scalar_t<V>;
        const auto starts_up = math::named<"starts_up">(start.z > S(horizon_height));
        const auto ends_up = math::named<"ends_up">(end.z > S(horizon_height));
        const auto to_horizon = [&] {
            return math::saturate(math::abs(start.z - S(horizon_height)) / math::max(math::abs(edge.z), S(1e-20)));
        };
        const auto sets = math::named<"sets">(starts_up && !ends_up),
                   rises = math::named<"rises">(ends_up && !starts_up);
        const S share = math::named<"share">(math::when(sets || rises, to_horizon, 0));
        const V cut = math::named<"cut">(start + edge * share);
        const S kept = math::select(ends_up, 1 - share, share);

        const V normal = math::named<"normal">(math::cross(start, edge));
        const S squared = math::named<"squared">(math::max(math::dot(normal, normal), S(1e-30)));
        const S inverse = math::named<"inverse_length">(math::rsqrt(squared));
        const S cosine =
            math::named<"cosine">(math::dot(math::select(rises, cut, start), math::select(sets, cut, end)));
        const S angle = math::named<"angle">(math::atan2(squared * inverse * kept, cosine));
        return Outline<V>{outline.sum + normal * math::select(starts_up || ends_up, angle * inverse, 0),
                          math::select(sets, cut, outline.setting), math::select(rises, cut, outline.rising)};
    });

/// The angle between two points on the horizon.
template <Vec3 V>
HALFWAY_INLINE constexpr scalar_t<V> chord_angle(const V& p, const V& q) {
    return math::named<"chord">(math::atan2(math::abs(p.x * q.y - p.y * q.x), p.x * q.x + p.y * q.y));
}

}  // namespace detail

/// The edges of a far shape cancel, so from 30 times its size on a series takes over, which is within 1e-5.
inline constexpr auto parallelogram_form_factor = term<"parallelogram_form_factor", "center", "a", "b">(
    "The vector form factor of the parallelogram center +- a +- b, above the plane z = 0.",
    []<Vec3 V>(V center, V a, V b) {
        using S = scalar_t<V>;
        const S volume = math::named<"volume">(math::dot(center, math::cross(a, b)));
        const S rise = math::named<"rise">(math::abs(a.z) + math::abs(b.z));
        const auto is_cut = math::named<"is_cut">(math::abs(center.z) < rise + S(detail::horizon_height));
        const S limit = math::select(is_cut, S(detail::speck_squared), S(1e-3)) * math::dot(center, center);
        const auto is_near = math::named<"is_near">(math::dot(a, a) + math::dot(b, b) > limit);

        const auto by_edges = [&] {
            const V p = math::named<"p">(center - a - b), q = math::named<"q">(center + a - b);
            const V r = math::named<"r">(center + a + b), s = math::named<"s">(center - a + b);
            auto outline = math::named<"first">(detail::with_edge(detail::Outline<V>{}, p, q, 2 * a));
            outline = detail::with_edge(outline, q, r, 2 * b);
            outline = math::named<"third">(detail::with_edge(outline, r, s, -2 * a));
            outline = math::named<"outline">(detail::with_edge(outline, s, p, -2 * b));
            const S chord = math::when(is_cut, [&] { return detail::chord_angle(outline.setting, outline.rising); }, 0);
            return (outline.sum * math::select(volume < 0, S(-1), 1) + V{0, 0, chord}) * S(0.5 / math::pi);
        };
        const auto by_series = [&] { return detail::far_parallelogram(center, a, b, math::abs(volume)); };
        const V far_off = math::when(!is_near && center.z > 0, by_series, 0);
        return math::when(is_near && center.z + rise > 0, by_edges, far_off);
    });

}  // namespace halfway
