// The spread of a lobe that states none, from its `eval` at fixed directions above the surface.
#pragma once

#include "spread.hpp"

namespace halfway::detail {

/// Turning by it over and over spreads directions evenly.
inline constexpr double golden_angle = 2.399963229728653;

/// The direction at `sine` and `cosine` from a unit axis, turned by `angle` from the unit vector `side`.
template <Vec3 V>
HALFWAY_INLINE constexpr V on_spiral(const V& axis, const V& side, const scalar_t<V>& sine, const scalar_t<V>& cosine,
                                     const scalar_t<V>& angle) {
    return math::named<"l">(axis * cosine +
                            (side * math::cos(angle) + math::cross(axis, side) * math::sin(angle)) * sine);
}

/// The directions are drawn by the cosine, so it is exact for Lambert's lobe.
template <Vec3 V, class Eval>
HALFWAY_INLINE constexpr Spread<V, V> measured_matt_spread(const V& n, const V& v, const Eval& eval) {
    using S = scalar_t<V>;
    constexpr int count = 16;
    const V side = math::named<"side">(towards_view(n, v));
    const V sum = math::repeat<count>(splat<V>(0), [&](const V& so_far, const S& i) HALFWAY_INLINE_LAMBDA {
        // Even in the cosine, and weighed by it.
        const S cosine = math::named<"cosine">((i + S(0.5)) / count);
        return so_far + eval(on_spiral(n, side, other_side(cosine), cosine, i * S(golden_angle)));
    });
    return matt_spread(n, math::named<"returned">(sum * S(2 * math::pi / count)));
}

/// The directions spiral in towards the mirrored view, as many for each halving of the angle, so a highlight of any
/// width is found. The mean logarithm of that angle says how wide it is.
template <Vec3 V, class Eval>
HALFWAY_INLINE constexpr Spread<V, V> measured_glossy_spread(const V& n, const V& v, const Eval& eval) {
    using S = scalar_t<V>;
    constexpr int count = 96;
    constexpr double step = 1.0 / 8;
    const V axis = math::named<"axis">(math::unit(dominant_direction(n, v, 0)));
    const V side = math::named<"side">(math::cross(n, towards_view(n, v)));
    // Of the colour, and then of its largest channel times the logarithm.
    using Sums = vec4_t<V>;
    const Sums sums = math::repeat<count>(Sums{0, 0, 0, 0}, [&](const Sums& so_far, const S& i) HALFWAY_INLINE_LAMBDA {
        const S depth = math::named<"depth">(S(1.5) - i * S(step)), angle = math::named<"angle">(math::exp2(depth));
        const S sine = math::named<"sine">(math::sin(angle));
        const V l = on_spiral(axis, side, sine, math::cos(angle), i * S(golden_angle));
        const V part = math::named<"part">(
            eval(l) * (sine * angle * math::saturate(math::dot(n, l) / (angle * S(0.25)) + S(0.5))));
        return so_far + Sums{part.x, part.y, part.z, (part.x + part.y + part.z) * depth};
    });
    const S width =
        math::named<"width">(math::exp2(math::clamp(sums.w / math::positive(sums.x + sums.y + sums.z), -12, 1)));
    const V returned = math::named<"returned">(V{sums.x, sums.y, sums.z} * S(2 * math::pi * step * std::numbers::ln2));
    return ggx_spread(n, v, with_errors_as_noise(width * (S(0.5) + width * width)), returned);
}

}  // namespace halfway::detail
