// The classic terms. n, l and v are unit vectors from the surface: the normal, to the light and to the viewer.
// None carries 1/pi.
#pragma once

#include "../math/geometry.hpp"
#include "../math/highlight.hpp"

namespace halfway {

inline constexpr auto ambient = term<"ambient", "light", "color">(
    "Ambient light times the surface's ambient colour.", []<Vec3 V>(V light, V color) { return light * color; });

/// `up` is a unit vector.
inline constexpr auto hemisphere_ambient = term<"hemisphere_ambient", "n", "up", "sky", "ground">(
    "Ambient light from two hemispheres: ground facing down, sky facing up.", []<Vec3 V>(V n, V up, V sky, V ground) {
        return math::mix(ground, sky, math::saturate((1 + math::dot(n, up)) / 2));
    });

inline constexpr auto lambert = term<"lambert", "n", "l">(
    "Lambert's cosine: max(n.l, 0).", []<Vec3 V>(V n, V l) { return math::max(math::dot(n, l), 0); });

/// `wrap` is held to [0, 1]. At 0 this is `lambert`; at 1 only the point opposite the light is dark.
inline constexpr auto wrap_diffuse = term<"wrap_diffuse", "n", "l", "wrap">(
    "Diffuse light that reaches past the terminator: max(n.l + wrap, 0) / (1 + wrap).",
    []<Vec3 V>(V n, V l, scalar_t<V> wrap) {
        const auto reach = math::named<"reach">(math::saturate(wrap));
        return math::max(math::dot(n, l) + reach, 0) / (1 + reach);
    });

/// Neither vector needs unit length, so long as the product of the lengths fits a float.
inline constexpr auto face_view =
    term<"face_view", "n", "v">("The normal of the side that the viewer sees, for two-sided surfaces.",
                                []<Vec3 V>(V n, V v) { return math::select(math::dot(n, v) < 0, -n, n); });

/// A shading normal that faces away from the viewer mirrors the view into the surface, and looks black. This turns n
/// towards the geometric normal, by no more than it takes to mirror v to a sine of 0.01 above the surface (or to half
/// the view's own, if that is less). All three are unit vectors, and `geometric` faces the viewer. An n that
/// lies under the surface gives `geometric`.
inline constexpr auto bend_normal = term<"bend_normal", "n", "geometric", "v">(
    "The shading normal n, bent until it mirrors v to above the geometric surface.", []<Vec3 V>(V n, V geometric, V v) {
        using S = scalar_t<V>;
        const S view_height = math::named<"view_height">(math::dot(geometric, v));
        const S least = math::named<"least">(math::clamp(view_height / 2, 0, S(0.01)));
        // The mirrored view's height is the quadratic 2 (m.v) (m.g) / (m.m) - v.g, on the line m = n + t g.
        const S n_dot_v = math::dot(n, v), n_dot_g = math::dot(n, geometric), level = view_height + least;
        const S a = math::named<"a">(math::max(view_height - least, S(1e-12)));
        const S b = math::named<"b">(n_dot_v - n_dot_g * least);
        const S c = math::named<"c">(2 * n_dot_v * n_dot_g - level);
        const S root = math::named<"root">(math::sqrt(b * b - a * c));
        const S t =
            math::named<"t">(math::select(b > 0, -c, root - b) / math::select(b > 0, math::max(root + b, S(1e-12)), a));
        return math::select(n_dot_g > 0, math::select(c >= 0, n, math::normalize(n + geometric * t)), geometric);
    });

/// The zero vector where l = -v.
inline constexpr auto half_vector = term<"half_vector", "l", "v">("The unit vector halfway between l and v.",
                                                                  []<Vec3 V>(V l, V v) { return math::unit(l + v); });

namespace detail {

/// Mirroring v gives the same cosine as mirroring l, and serves every light. It would also magnify any error in n's
/// length fourfold, and the shininess then magnifies that, so it divides by n.n: near 1 that is times 2 - n.n.
inline constexpr auto mirrored_view = term<"mirrored_view", "n", "v">(
    "v mirrored in n.", []<Vec3 V>(V n, V v) { return math::dot(n, v) * (4 - 2 * math::dot(n, n)) * n - v; });

/// It needs no square root. Where l = -v it is 0.
inline constexpr auto half_cosine_squared =
    term<"half_cosine_squared", "n", "l", "v">("max(n.h, 0)^2 for the half vector h.", []<Vec3 V>(V n, V l, V v) {
        const V h = math::named<"h">(l + v);
        const auto n_dot_h = math::named<"n_dot_h">(math::max(math::dot(n, h), 0));
        return n_dot_h * n_dot_h / math::positive(math::dot(h, h));
    });

/// A power of the cosine between l and `axis`, on the side that the light reaches.
template <Vec3 V>
HALFWAY_INLINE constexpr GatedHighlight<scalar_t<V>> phong_highlight(const V& n, const V& l, const V& axis,
                                                                     const scalar_t<V>& shininess) {
    return {math::dot(n, l) > 0, math::dot(axis, l), shininess};
}

template <Vec3 V>
HALFWAY_INLINE constexpr GatedHighlight<scalar_t<V>> blinn_highlight(const V& n, const V& l, const V& v,
                                                                     const scalar_t<V>& shininess) {
    return {math::dot(n, l) > 0, half_cosine_squared(n, l, v), shininess * scalar_t<V>(0.5)};
}

}  // namespace detail

/// Phong (1975). At most 1, and 0^0 = 1.
inline constexpr auto phong = term<"phong", "n", "l", "v", "shininess">(
    "Phong's lobe: max(r.v, 0)^shininess for l mirrored to r, and 0 where n.l <= 0.",
    []<Vec3 V>(V n, V l, V v, scalar_t<V> shininess) {
        return Highlight<scalar_t<V>>(detail::phong_highlight(n, l, detail::mirrored_view(n, v), shininess));
    });

/// Blinn (1977). At most 1, and 0^0 = 1. Where l = -v the cosine counts as 0.
inline constexpr auto blinn_phong = term<"blinn_phong", "n", "l", "v", "shininess">(
    "Blinn's lobe: max(n.h, 0)^shininess for the half vector h, and 0 where n.l <= 0.",
    []<Vec3 V>(V n, V l, V v, scalar_t<V> shininess) {
        return Highlight<scalar_t<V>>(detail::blinn_highlight(n, l, v, shininess));
    });

}  // namespace halfway
