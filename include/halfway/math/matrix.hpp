// 3 by 3 matrices, of columns.
#pragma once

#include "geometry.hpp"

namespace halfway {

template <Vec3 V>
HALFWAY_INLINE constexpr V operator*(const basic_mat3<V>& m, const V& v) {
    return detail::builtin("transform", [](auto a, auto p) { return a[0] * p.x + a[1] * p.y + a[2] * p.z; }, m, v);
}

template <Vec3 V>
HALFWAY_INLINE constexpr basic_mat3<V> operator*(const basic_mat3<V>& a, const basic_mat3<V>& b) {
    return {a * b[0], a * b[1], a * b[2]};
}

namespace math {

template <detail::Mat3Like M>
HALFWAY_INLINE constexpr auto transpose(const M& m) {
    const auto compute = []<class V>(basic_mat3<V> a) {
        return basic_mat3<V>{{a[0].x, a[1].x, a[2].x}, {a[0].y, a[1].y, a[2].y}, {a[0].z, a[1].z, a[2].z}};
    };
    return detail::builtin("transpose", compute, m);
}

template <detail::Mat3Like M>
HALFWAY_INLINE constexpr auto determinant(const M& m) {
    return math::dot(m[0], math::cross(m[1], m[2]));
}

}  // namespace math
}  // namespace halfway
