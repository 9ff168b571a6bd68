// Functions of whole vectors.
#pragma once

#include "../core/term.hpp"
#include "builtin.hpp"
#include "defined.hpp"

namespace halfway::math {

/// The square of the shortest length that counts. Lengths are exact down to 1e-12, so a tenth of that is free to use.
/// Its reciprocal bounds every falloff: 1e26 times a light's and a material's colour, each under 1e6, fits a float.
inline constexpr double min_length_squared = 1e-26;

template <NumberOrVector A, NumberOrVector B>
    requires(detail::width_of<A> > 0 && detail::width_of<A> == detail::width_of<B>)
HALFWAY_SMALL constexpr auto dot(const A& a, const B& b) {
    const auto compute = []<class T>(const T& p, const T& q) {
        if constexpr (detail::width_of<T> == 2) return p.x * q.x + p.y * q.y;
        if constexpr (detail::width_of<T> == 3) return p.x * q.x + p.y * q.y + p.z * q.z;
        if constexpr (detail::width_of<T> == 4) return p.x * q.x + p.y * q.y + p.z * q.z + p.w * q.w;
    };
    return detail::builtin("dot", compute, a, b);
}

template <Vec3 A, Vec3 B>
HALFWAY_SMALL constexpr auto cross(const A& a, const B& b) {
    const auto compute = []<class V>(V p, V q) {
        return V{p.y * q.z - p.z * q.y, p.z * q.x - p.x * q.z, p.x * q.y - p.y * q.x};
    };
    return detail::builtin("cross", compute, a, b);
}

template <NumberOrVector V>
    requires(detail::width_of<V> > 0)
HALFWAY_INLINE constexpr auto length(const V& v) {
    return detail::builtin("length", [](auto p) { return detail::root(math::dot(p, p)); }, v);
}

/// As in GLSL: `incident` points towards the surface, and `normal` is a unit vector.
template <Vec3 A, Vec3 B>
HALFWAY_INLINE constexpr auto reflect(const A& incident, const B& normal) {
    return detail::builtin("reflect", [](auto i, auto n) { return i - 2 * math::dot(n, i) * n; }, incident, normal);
}

/// As in GLSL: unit vectors, and `eta` is the near index over the far one. Total internal reflection gives zero.
inline constexpr auto refract = term<"refract", "incident", "normal", "eta">(
    "The direction past an interface, or zero where all light is reflected.",
    []<Vec3 V>(V incident, V normal, scalar_t<V> eta) {
        const auto cosine = named<"cosine">(dot(normal, incident));
        const auto leaving_squared = named<"leaving_squared">(1 - eta * eta * (1 - cosine * cosine));
        return select(leaving_squared < 0, 0, eta * incident - (eta * cosine + sqrt(leaving_squared)) * normal);
    });

inline constexpr auto largest =
    term<"largest_component", "v">("The largest of three.", []<Vec3 V>(V v) { return max(max(v.x, v.y), v.z); });

inline constexpr auto least =
    term<"least_component", "v">("The least of three.", []<Vec3 V>(V v) { return min(min(v.x, v.y), v.z); });

/// `normalize` at less cost, for a v whose square is finite. One whose square is under `shortest_squared` comes out
/// shorter.
template <Vec3 V>
HALFWAY_INLINE constexpr V unit(const V& v, double shortest_squared = min_length_squared) {
    const auto scale = math::rsqrt(math::max(math::dot(v, v), scalar_t<V>(shortest_squared)));
    return convert<V>(convert<detail::WorkingVector<V>>(v) * scale);
}

/// For any length that a float or double holds, but for denormals.
inline constexpr auto normalize =
    term<"normalize", "v">("v at unit length. The zero vector stays zero.", []<Vec3 V>(V v) {
        using S = scalar_t<V>;
        // A vector whose square would leave the range is first scaled into it, exactly. The floor lies below all that
        // gives, yet its reciprocal root times `scale` is finite, in whatever order fast maths multiplies.
        constexpr bool is_float = detail::Limits<S>::max_exponent <= 128;
        constexpr double scale = is_float ? 0x1p70 : 0x1p560;
        constexpr double limit = is_float ? 0x1p40 : 0x1p320;
        constexpr double shortest_squared = is_float ? 0x1p-114 : 0x1p-926;
        const auto with_scaling = [&] {
            const S size = named<"size">(largest(abs(v)));
            const S factor = select(size < S(1 / limit), S(scale), select(size > S(limit), S(1 / scale), 1));
            return unit(named<"scaled">(v * named<"factor">(factor)), shortest_squared);
        };
        if (std::is_constant_evaluated()) return with_scaling();  // where an overflow is an error
        const S squared = dot(v, v);
        const auto is_extreme = squared < S(1 / limit / limit) || squared > S(limit * limit);
        if (detail::anywhere(is_extreme)) [[unlikely]]
            return with_scaling();
        return v * rsqrt(squared);
    });

}  // namespace halfway::math
