// The spread of a lobe that states none, from its `eval` at fixed directions above the surface.
#pragma once

#include "spread.hpp"

namespace halfway::detail {

/// Turning by it over and over spreads directions evenly.
inline constexpr double golden_angle = 2.399963229728653;

/// A direction at `sine` and `cosine` from an axis, and turned about it by an angle whose cosine is `along`.
template <Scalar S>
struct SpiralPoint {
    S sine, cosine, along, across;
    S angle = 0, depth = 0;  ///< the angle from the axis and its logarithm, where the spiral goes by them

    template <Scalar Other>
    [[nodiscard]] HALFWAY_INLINE constexpr SpiralPoint<Other> as() const {
        return {sine, cosine, along, across, angle, depth};
    }

    /// Both are unit vectors, and the turn starts from `side`.
    template <Vec3 V>
    [[nodiscard]] HALFWAY_INLINE constexpr V about(const V& axis, const V& side) const {
        return math::named<"l">(axis * cosine + (side * along + math::cross(axis, side) * across) * sine);
    }
};

/// Evenly spaced in the cosine.
struct MattSpiral {
    static constexpr int count = 16;

    template <Scalar S>
    static constexpr SpiralPoint<S> at(const S& i) {
        const S cosine = math::named<"cosine">((i + S(0.5)) / count), turn = i * S(golden_angle);
        return {other_side(cosine), cosine, math::cos(turn), math::sin(turn)};
    }
};

/// In towards the axis, with as many points for each halving of the angle.
struct GlossySpiral {
    static constexpr int count = 96;
    static constexpr double step = 1.0 / 8;

    template <Scalar S>
    static constexpr SpiralPoint<S> at(const S& i) {
        const S depth = math::named<"depth">(S(1.5) - i * S(step)), angle = math::named<"angle">(math::exp2(depth));
        const S turn = i * S(golden_angle);
        return {
            math::named<"sine">(math::sin(angle)), math::cos(angle), math::cos(turn), math::sin(turn), angle, depth};
    }
};

template <class Spiral, std::floating_point Number>
inline constexpr auto points_of = [] {
    std::array<SpiralPoint<Number>, std::size_t{Spiral::count}> points{};
    for (std::size_t i = 0; i < points.size(); ++i) points[i] = Spiral::at(static_cast<Number>(i));
    return points;
}();

/// The sum of `part(point)`. The CPU reads the points from a table; a shader, and so its tolerance, works them out.
template <class Spiral, Value Sum, class Part>
HALFWAY_INLINE constexpr Sum sum_along(Sum sum, const Part& part) {
    using S = ScalarFor<Sum>;
    if constexpr (Symbolic<S> || Bounding<S>) {
        return math::repeat<Spiral::count>(sum,
                                           [&](const Sum& so_far, const S& i) { return so_far + part(Spiral::at(i)); });
    } else {
        for (const auto& point : points_of<Spiral, std::conditional_t<std::floating_point<S>, S, float>>)
            sum = sum + part(point.template as<S>());
        return sum;
    }
}

/// The directions are weighed by the cosine, so it is exact for Lambert's lobe.
template <Vec3 V, class Eval>
HALFWAY_INLINE constexpr Spread<V, V> measured_matt_spread(const V& n, const V& v, const Eval& eval) {
    using S = scalar_t<V>;
    const V side = math::named<"side">(towards_view(n, v));
    const V sum = sum_along<MattSpiral>(
        splat<V>(0), [&](const SpiralPoint<S>& point) HALFWAY_INLINE_LAMBDA { return eval(point.about(n, side)); });
    return matt_spread(n, math::named<"returned">(sum * S(2 * math::pi / MattSpiral::count)));
}

/// The directions spiral in towards the mirrored view, so a highlight of any width is found. The mean logarithm of
/// their angle says how wide it is.
template <Vec3 V, class Eval>
HALFWAY_INLINE constexpr Spread<V, V> measured_glossy_spread(const V& n, const V& v, const Eval& eval) {
    using S = scalar_t<V>;
    const V axis = math::named<"axis">(math::unit(dominant_direction(n, v, 0)));
    const V side = math::named<"side">(math::cross(n, towards_view(n, v)));
    // Of the colour, and then of its channels together times the logarithm.
    using Sums = vec4_t<V>;
    const Sums sums = sum_along<GlossySpiral>(Sums{0, 0, 0, 0}, [&](const SpiralPoint<S>& point) HALFWAY_INLINE_LAMBDA {
        const V l = point.about(axis, side);
        const S above = math::saturate(math::dot(n, l) / (point.angle * S(0.25)) + S(0.5));
        const V part = math::named<"part">(eval(l) * (point.sine * point.angle * above));
        return Sums{part.x, part.y, part.z, (part.x + part.y + part.z) * point.depth};
    });
    const S width =
        math::named<"width">(math::exp2(math::clamp(sums.w / math::positive(sums.x + sums.y + sums.z), -12, 1)));
    const V returned =
        math::named<"returned">(V{sums.x, sums.y, sums.z} * S(2 * math::pi * GlossySpiral::step * std::numbers::ln2));
    return ggx_spread(n, v, with_errors_as_noise(width * (S(0.5) + width * width)), returned);
}

}  // namespace halfway::detail
