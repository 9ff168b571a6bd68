// The formulas as papers and specifications print them, with angles, branches and divisions, in long double.
// They share no arithmetic with the library, and hold where long double is only a double.
#pragma once

#include "subject.hpp"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace book {

using Real = Widest;
using Vec = glm::vec<3, Real>;
using Pair = glm::vec<2, Real>;

inline constexpr Real pi = std::numbers::pi_v<Real>;

constexpr Real operator""_r(long double x) { return static_cast<Real>(x); }

inline Real square(Real x) { return x * x; }
/// Five times as quick as `pow` in long double, and within 1e-17 of it for any result over 1e-15.
inline Real power(Real x, Real y) { return x > 0 ? std::exp2(y * std::log2(x)) : std::pow(x, y); }
inline Real positive(Real x) { return std::max(x, 0.0_r); }
inline Real saturate(Real x) { return std::clamp(x, 0.0_r, 1.0_r); }
inline Vec unit(Vec v) { return v == Vec(0) ? v : v / length(v); }
/// By the arc tangent, which is well-conditioned at every angle.
inline Real angle_between(Vec a, Vec b) { return std::atan2(length(cross(a, b)), dot(a, b)); }
/// Zero where l = -v, to within the shortest length that counts.
inline Vec half_vector(Vec l, Vec v) { return length(l + v) < 1e-13_r ? Vec(0) : unit(l + v); }
inline Vec mirror(Vec w, Vec n) { return 2 * dot(n, w) * n - w; }

inline Real lambert(Vec n, Vec l) { return positive(dot(n, l)); }
/// By bisection, on the arc from n to the geometric normal.
inline Vec bend_normal(Vec n, Vec geometric, Vec v) {
    const Real least = std::min(dot(geometric, v) / 2, 0.01_r);
    const auto is_clear = [&](Vec m) { return dot(mirror(v, unit(m)), geometric) >= least; };
    if (dot(n, geometric) <= 0) return geometric;
    if (is_clear(n)) return n;
    Vec blocked = n, clear = geometric;
    for (int i = 0; i < 56; ++i) {
        const Vec middle = (blocked + clear) / 2.0_r;
        (is_clear(middle) ? clear : blocked) = middle;
    }
    return unit(clear);
}
/// Phong (1975): the cosine of the angle between the reflected light and the line of sight.
inline Real phong(Vec n, Vec l, Vec v, Real s) {
    return dot(n, l) > 0 ? power(saturate(dot(mirror(unit(l), unit(n)), unit(v))), s) : 0;
}
inline Real blinn_phong(Vec n, Vec l, Vec v, Real s) {
    return dot(n, l) > 0 ? power(saturate(dot(n, half_vector(l, v))), s) : 0;
}
inline Real phong_normalization(Real s) { return (s + 2) / (2 * pi); }
inline Real blinn_phong_normalization(Real s) { return (s + 2) * (s + 4) / (8 * pi * (std::exp2(-s / 2) + s)); }

inline Real attenuation(Vec k, Real d) { return 1 / (k.x + k.y * d + k.z * d * d); }
inline Real range_window(Real d, Real inverse_range) { return saturate(1 - square(square(d * inverse_range))); }
inline Real spot_cone(Real cosine, Real cos_outer, Real scale) {
    return square(saturate((cosine - cos_outer) / (1 / scale)));
}

inline Real schlick_weight(Real cosine) { return power(1 - saturate(cosine), 5); }
/// With 1 - (1 - cosine)^5 through logarithms, since a bright f0 would magnify its cancellation.
inline Vec fresnel_schlick(Vec f0, Real cosine) {
    return f0 * -std::expm1(5 * std::log1p(-saturate(cosine))) + schlick_weight(cosine);
}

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
    const Real tan_squared = square(length(cross(n, h)) / cosine);
    return square(alpha) / (pi * square(square(cosine)) * square(square(alpha) + tan_squared));
}

/// Heitz (2014): Smith's Lambda for GGX. A cosine of 0 is taken as its limit.
inline Real smith_lambda(Real cosine, Real alpha) {
    return (std::sqrt(1 + square(alpha) * (1 / square(cosine) - 1)) - 1) / 2;
}
inline Real off_zero(Real cosine) { return std::max(std::abs(cosine), 1e-100_r); }

inline Real smith_visibility(Vec n, Vec l, Vec v, Real alpha) {
    const Real n_l = dot(n, l), n_v = off_zero(dot(n, v));
    return n_l > 0 ? 1 / (1 + smith_lambda(n_l, alpha) + smith_lambda(n_v, alpha)) / (4 * n_l * n_v) : 0;
}

/// G1(v) D(h) / n.v, on the side that v sees.
inline Real visible_density(Vec n, Vec h, Vec v, Real alpha) {
    const Real cosine = off_zero(dot(n, v));
    return ggx(dot(n, v) < 0 ? -n : n, h, alpha) / (1 + smith_lambda(cosine, alpha)) / cosine;
}

/// Oren and Nayar (1994): the qualitative model, in the polar angles and the difference of the azimuths.
inline Real oren_nayar(Vec n, Vec l, Vec v, Real sigma) {
    if (dot(n, l) <= 0) return 0;
    const Real a = 1 - 0.5_r * square(sigma) / (square(sigma) + 0.33_r),
               b = 0.45_r * square(sigma) / (square(sigma) + 0.09_r);
    const Real theta_i = angle_between(n, l), theta_r = angle_between(n, v);
    const Real alpha = std::max(theta_i, theta_r), beta = std::min(theta_i, theta_r);
    const Real phi = angle_between(cross(n, l), cross(n, v));
    return (a + b * positive(std::cos(phi)) * std::sin(alpha) * std::tan(beta)) / pi;
}

/// Burley (2012), with theta_d the angle between l and the half vector.
inline Real burley(Vec n, Vec l, Vec v, Real roughness) {
    const Real fd90 = 0.5_r + 2 * roughness * square(std::cos(angle_between(l, v) / 2));
    return dot(n, l) > 0
               ? (1 + (fd90 - 1) * schlick_weight(dot(n, l))) * (1 + (fd90 - 1) * schlick_weight(dot(n, v))) / pi
               : 0;
}

/// glTF 2.0, Appendix B.
inline Vec gltf_brdf(Vec base_color, Real metallic, Real roughness, Vec n, Vec l, Vec v) {
    if (dot(n, l) <= 0) return Vec(0);
    const Real alpha = square(std::max(roughness, 0.03_r));
    const Vec h = half_vector(l, v);
    const Real specular = ggx(n, h, alpha) * smith_visibility(n, l, v, alpha);
    // With the eye on the point there is no view, and halfway takes the mean of l.h = 1 and v.h = 0.
    const Real weight = schlick_weight(v == Vec(0) ? 0.5_r : std::cos(angle_between(l, v) / 2));
    const Vec metal = specular * (base_color + (1.0_r - base_color) * weight);
    const Real fresnel = 0.04_r + 0.96_r * weight;
    const Vec dielectric = (1 - fresnel) * base_color / pi + fresnel * specular;
    return (1 - metallic) * dielectric + metallic * metal;
}

/// Frisvad's basis around n, or the negation of that around -n.
inline Vec around_normal(Vec n, Vec local) {
    const Real side = n.z > -0.5_r ? 1 : -1;
    const Vec m = side * n;
    const Vec tangent(1 - m.x * m.x / (1 + m.z), -m.x * m.y / (1 + m.z), -m.x);
    const Vec bitangent(-m.x * m.y / (1 + m.z), 1 - m.y * m.y / (1 + m.z), -m.y);
    return side * (local.x * tangent + local.y * bitangent + local.z * m);
}

/// The azimuth starts at -x.
inline Vec on_circle(Real radius, Real z, Real u1) {
    return {radius * std::cos(2 * pi * u1 - pi), radius * std::sin(2 * pi * u1 - pi), z};
}

/// Dupuy and Benyoub (2023), in the paper's own frame: stretch the view, draw from its cap, add, and stretch back.
inline Vec sample_visible_normal(Vec n, Vec v, Real alpha, Real u1, Real u2) {
    if (dot(n, v) < 0) n = -n;
    const Vec stretch(alpha, alpha, 1);
    const Vec local(dot(v, around_normal(n, {1, 0, 0})), dot(v, around_normal(n, {0, 1, 0})), dot(v, n));
    const Vec view = unit(local * stretch);
    // The cap runs from z = 1 down to -view.z. Its point is placed by its gaps to the two poles, which do not cancel.
    const Real u = std::min(u2, 1 - 0x1p-24_r), above_rim = (1 - u) * (1 + view.z);
    const Real below_top = u * (1 + view.z);
    const Real above_bottom = above_rim + (square(view.x) + square(view.y)) / (1 + view.z);
    const Vec halfway = on_circle(std::sqrt(below_top * above_bottom), above_rim, u1) + Vec(view.x, view.y, 0);
    return around_normal(n, unit(halfway * stretch));
}

/// Cigolle et al. (2014): the lower half of the octahedron folds out over the diagonals.
inline Pair folded(Pair p) {
    return {(1 - std::abs(p.y)) * (p.x >= 0 ? 1 : -1), (1 - std::abs(p.x)) * (p.y >= 0 ? 1 : -1)};
}
inline Pair octahedral_encode(Vec n) {
    const Pair p = Pair(n) / (std::abs(n.x) + std::abs(n.y) + std::abs(n.z));
    return n.z < 0 ? folded(p) : p;
}
inline Vec octahedral_decode(Pair p) {
    const Real z = 1 - std::abs(p.x) - std::abs(p.y);
    return unit(Vec(z < 0 ? folded(p) : p, z));
}

inline Real srgb_encode(Real x) { return x <= 0.0031308_r ? 12.92_r * x : 1.055_r * std::pow(x, 1 / 2.4_r) - 0.055_r; }
inline Real srgb_decode(Real x) { return x <= 0.04045_r ? x / 12.92_r : std::pow((x + 0.055_r) / 1.055_r, 2.4_r); }

/// The Khronos PBR Neutral specification.
inline Vec pbr_neutral(Vec c) {
    const Real f90 = 0.04_r, ks = 0.8_r - f90, kd = 0.15_r;
    const Real x = std::min({c.x, c.y, c.z});
    const Real f = x <= 2 * f90 ? x - x * x / (4 * f90) : f90;
    const Real p = std::max({c.x, c.y, c.z}) - f;
    if (p <= ks) return c - f;
    const Real pn = 1 - square(1 - ks) / (p + 1 - 2 * ks);
    const Real g = 1 / (kd * (p - pn) + 1);
    return (c - f) * (pn / p) * g + pn * (1 - g);
}

/// GLM fills a matrix by columns, so one that is written by rows multiplies from the right.
using Rows = glm::mat<3, 3, Real>;

inline Vec aces_hill(Vec c) {
    const Vec x =
        c * Rows(0.59719_r, 0.35458_r, 0.04823_r, 0.076_r, 0.90834_r, 0.01566_r, 0.0284_r, 0.13383_r, 0.83777_r);
    const Vec y = (x * x + 0.0245786_r * x - 0.000090537_r) / (0.983729_r * x * x + 0.432951_r * x + 0.238081_r);
    return clamp(y * Rows(1.60475_r, -0.53108_r, -0.07367_r, -0.10208_r, 1.10813_r, -0.00605_r, -0.00327_r, -0.07276_r,
                          1.07602_r),
                 0.0_r, 1.0_r);
}

inline Vec agx(Vec c) {
    c = c * Rows(0.6274_r, 0.3293_r, 0.0433_r, 0.0691_r, 0.9195_r, 0.0113_r, 0.0164_r, 0.088_r, 0.8956_r);
    c = c * Rows(0.856627153315983_r, 0.0951212405381588_r, 0.0482516061458583_r, 0.137318972929847_r,
                 0.761241990602591_r, 0.101439036467562_r, 0.11189821299995_r, 0.0767994186031903_r,
                 0.811302368396859_r);
    for (int i = 0; i < 3; ++i) {
        const Real x = saturate((std::log2(std::max(c[i], 1e-10_r)) + 12.47393_r) / (4.026069_r + 12.47393_r));
        c[i] = 15.5_r * std::pow(x, 6) - 40.14_r * std::pow(x, 5) + 31.96_r * std::pow(x, 4) -
               6.868_r * std::pow(x, 3) + 0.4298_r * x * x + 0.1191_r * x - 0.00232_r;
    }
    c = c * Rows(1.1271005818144368_r, -0.11060664309660323_r, -0.016493938717834573_r, -0.1413297634984383_r,
                 1.157823702216272_r, -0.016493938717834257_r, -0.14132976349843826_r, -0.11060664309660294_r,
                 1.2519364065950405_r);
    for (int i = 0; i < 3; ++i) c[i] = std::pow(positive(c[i]), 2.2_r);
    return clamp(
        c * Rows(1.6605_r, -0.5876_r, -0.0728_r, -0.1246_r, 1.1329_r, -0.0083_r, -0.0182_r, -0.1006_r, 1.1187_r), 0.0_r,
        1.0_r);
}

/// OpenGL 2.1, with a step where it would divide by 0 or run backwards.
inline Real linear_fog(Real c, Real start, Real end) {
    if (c >= end) return 0;
    return c <= start || end <= start ? 1 : 1 - (c - start) / (end - start);
}

}  // namespace book
