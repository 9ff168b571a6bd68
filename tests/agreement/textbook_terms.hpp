// The formulas as papers and specifications print them, with angles, branches and divisions, in long double.
// They share no arithmetic with the library.
#pragma once

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace book {

using Real = long double;
using Vec = glm::vec<3, Real>;

inline constexpr Real pi = std::numbers::pi_v<Real>;

inline Real square(Real x) { return x * x; }
inline Real positive(Real x) { return std::max(x, 0.L); }
inline Real saturate(Real x) { return std::clamp(x, 0.L, 1.L); }
inline Vec unit(Vec v) { return length(v) < 1e-13L ? Vec(0) : v / length(v); }
inline Vec mirror(Vec w, Vec n) { return 2 * dot(n, w) * n - w; }

inline Real lambert(Vec n, Vec l) { return positive(dot(n, l)); }
inline Real phong(Vec n, Vec l, Vec v, Real s) {
    return dot(n, l) > 0 ? std::pow(saturate(dot(unit(mirror(v, n)), l)), s) : 0;
}
inline Real blinn_phong(Vec n, Vec l, Vec v, Real s) {
    return dot(n, l) > 0 ? std::pow(saturate(dot(n, unit(l + v))), s) : 0;
}
inline Real phong_normalization(Real s) { return (s + 2) / (2 * pi); }
inline Real blinn_phong_normalization(Real s) { return (s + 2) * (s + 4) / (8 * pi * (std::pow(2.L, -s / 2) + s)); }

inline Real attenuation(Vec k, Real d) { return 1 / (k.x + k.y * d + k.z * d * d); }
inline Real range_window(Real d, Real inverse_range) { return saturate(1 - square(square(d * inverse_range))); }
inline Real spot_cone(Real cosine, Real cos_outer, Real scale) {
    return square(saturate(cosine * scale - cos_outer * scale));
}

inline Real schlick_weight(Real cosine) { return std::pow(1 - saturate(cosine), 5); }

/// By Snell's law.
inline Real fresnel_dielectric(Real cosine, Real eta) {
    if (eta == 1) return 0;
    const Real cos_in = saturate(cosine);
    const Real sin_out = std::sqrt(1 - cos_in * cos_in) / eta;
    if (sin_out >= 1) return 1;
    const Real cos_out = std::sqrt(1 - sin_out * sin_out);
    return (square((eta * cos_in - cos_out) / (eta * cos_in + cos_out)) +
            square((cos_in - eta * cos_out) / (cos_in + eta * cos_out))) /
           2;
}

/// Walter et al. (2007), equation 33.
inline Real ggx(Vec n, Vec h, Real alpha) {
    const Real cosine = dot(n, h);
    if (cosine <= 0) return 0;
    const Vec tangential = h - cosine * n;
    const Real tan_squared = dot(tangential, tangential) / square(cosine);
    return square(alpha) / (pi * square(square(cosine)) * square(square(alpha) + tan_squared));
}

/// Heitz (2014): Smith's Lambda for GGX. A cosine of 0 is taken as its limit.
inline Real smith_lambda(Real cosine, Real alpha) {
    return (std::sqrt(1 + square(alpha) * (1 / square(cosine) - 1)) - 1) / 2;
}
inline Real off_zero(Real cosine) { return std::max(std::abs(cosine), 1e-100L); }

inline Real smith_visibility(Vec n, Vec l, Vec v, Real alpha) {
    const Real n_l = dot(n, l), n_v = off_zero(dot(n, v));
    return n_l > 0 ? 1 / (1 + smith_lambda(n_l, alpha) + smith_lambda(n_v, alpha)) / (4 * n_l * n_v) : 0;
}

/// G1(v) D(h) / n.v, on the side that v sees.
inline Real visible_density(Vec n, Vec h, Vec v, Real alpha) {
    const Real cosine = off_zero(dot(n, v));
    return ggx(dot(n, v) < 0 ? -n : n, h, alpha) / (1 + smith_lambda(cosine, alpha)) / cosine;
}

inline Real oren_nayar(Vec n, Vec l, Vec v, Real sigma) {
    const Real n_l = dot(n, l), n_v = dot(n, v);
    if (n_l <= 0) return 0;
    const Real a = 1 - 0.5L * square(sigma) / (square(sigma) + 0.33L),
               b = 0.45L * square(sigma) / (square(sigma) + 0.09L);
    // cos phi sin(steeper) tan(flatter), by the spherical law of cosines: floats are not unit enough for the angles.
    return (a + b * positive(dot(l, v) - n_l * n_v) / std::max(n_l, n_v)) / pi;
}

inline Real burley(Vec n, Vec l, Vec v, Real roughness) {
    const Real fd90 = 0.5L + 2 * roughness * (1 + dot(l, v)) / 2;
    return dot(n, l) > 0
               ? (1 + (fd90 - 1) * schlick_weight(dot(n, l))) * (1 + (fd90 - 1) * schlick_weight(dot(n, v))) / pi
               : 0;
}

/// glTF 2.0, Appendix B.
inline Vec gltf_brdf(Vec base_color, Real metallic, Real roughness, Vec n, Vec l, Vec v) {
    if (dot(n, l) <= 0) return Vec(0);
    const Real alpha = square(std::max(roughness, 0.03L));
    const Vec h = unit(l + v);
    const Real specular = ggx(n, h, alpha) * smith_visibility(n, l, v, alpha);
    const Real weight = schlick_weight(length(l + v) / 2);  // v.h
    const Vec metal = specular * (base_color + (1.L - base_color) * weight);
    const Real fresnel = 0.04L + 0.96L * weight;
    const Vec dielectric = (1 - fresnel) * base_color / pi + fresnel * specular;
    return (1 - metallic) * dielectric + metallic * metal;
}

/// Frisvad's basis around n, or the negation of that around -n.
inline Vec around_normal(Vec n, Vec local) {
    const Real side = n.z > -0.5L ? 1 : -1;
    const Vec m = side * n;
    const Vec tangent(1 - m.x * m.x / (1 + m.z), -m.x * m.y / (1 + m.z), -m.x);
    const Vec bitangent(-m.x * m.y / (1 + m.z), 1 - m.y * m.y / (1 + m.z), -m.y);
    return side * (local.x * tangent + local.y * bitangent + local.z * m);
}

inline Vec at_height(Vec n, Real z, Real u1) {
    const Real radius = std::sqrt(positive(1 - z * z)), azimuth = 2 * pi * u1 - pi;
    return around_normal(n, {radius * std::cos(azimuth), radius * std::sin(azimuth), z});
}

/// Dupuy and Benyoub (2023).
inline Vec sample_visible_normal(Vec n, Vec v, Real alpha, Real u1, Real u2) {
    if (dot(n, v) < 0) n = -n;
    const Vec tangential = alpha * (v - dot(n, v) * n);
    const Real size = std::hypot(length(tangential), dot(n, v)), view_z = dot(n, v) / size;
    const Real z = 1 - std::min(u2, 1 - 0x1p-24L) * (1 + view_z);
    return unit(alpha * (at_height(n, z, u1) - z * n + tangential / size) + (z + view_z) * n);
}

inline Real srgb_encode(Real x) { return x <= 0.0031308L ? 12.92L * x : 1.055L * std::pow(x, 1 / 2.4L) - 0.055L; }
inline Real srgb_decode(Real x) { return x <= 0.04045L ? x / 12.92L : std::pow((x + 0.055L) / 1.055L, 2.4L); }

/// The Khronos PBR Neutral specification.
inline Vec pbr_neutral(Vec c) {
    const Real f90 = 0.04L, ks = 0.8L - f90, kd = 0.15L;
    const Real x = std::min({c.x, c.y, c.z});
    const Real f = x <= 2 * f90 ? x - x * x / (4 * f90) : f90;
    const Real p = std::max({c.x, c.y, c.z}) - f;
    if (p <= ks) return c - f;
    const Real pn = 1 - square(1 - ks) / (p + 1 - 2 * ks);
    const Real g = 1 / (kd * (p - pn) + 1);
    return (c - f) * (pn / p) * g + pn * (1 - g);
}

}  // namespace book
