// Functions of whole vectors.
#pragma once

#include "../core/term.hpp"
#include "builtin.hpp"
#include "defined.hpp"

namespace halfway::math {

/// The square of the shortest length that counts. Lengths are exact down to 1e-12, so a tenth of that is free to use.
/// Its reciprocal bounds every falloff: 1e26 times a light's and a material's colour, each under 1e6, fits a float.
inline constexpr double min_length_squared = 1e-26;

template <Vec3 A, Vec3 B>
HALFWAY_INLINE constexpr auto dot(const A& a, const B& b) {
    return detail::builtin("dot", [](auto p, auto q) { return p.x * q.x + p.y * q.y + p.z * q.z; }, a, b);
}

template <Vec3 A, Vec3 B>
HALFWAY_INLINE constexpr auto cross(const A& a, const B& b) {
    const auto compute = []<class V>(V p, V q) {
        return V{p.y * q.z - p.z * q.y, p.z * q.x - p.x * q.z, p.x * q.y - p.y * q.x};
    };
    return detail::builtin("cross", compute, a, b);
}

template <Vec3 V>
HALFWAY_INLINE constexpr auto length(const V& v) {
    return detail::builtin("length", [](auto p) { return math::sqrt(math::dot(p, p)); }, v);
}

/// As in GLSL: `incident` points towards the surface, and `normal` is a unit vector.
template <Vec3 A, Vec3 B>
HALFWAY_INLINE constexpr auto reflect(const A& incident, const B& normal) {
    return detail::builtin("reflect", [](auto i, auto n) { return i - 2 * math::dot(n, i) * n; }, incident, normal);
}

inline constexpr auto normalize = term<"normalize", "v">(
    "v at unit length. The zero vector stays zero.",
    []<Vec3 V>(V v) { return v * math::rsqrt(math::max(math::dot(v, v), scalar_t<V>(min_length_squared))); });

}  // namespace halfway::math
