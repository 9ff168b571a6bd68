// Looking into an environment that is held as an equirectangular image with levels of rising roughness.
#pragma once

#include "../math/angles.hpp"
#include "../math/geometry.hpp"

#include <array>

namespace halfway {

inline constexpr auto equirectangular_place = term<"equirectangular_place", "direction">(
    "Where a direction of any length lies in a panorama: +y is at v = 0, +x at u = 1/2, and +z at u = 3/4.",
    []<Vec3 V>(V direction) {
        using S = scalar_t<V>;
        const S across = math::named<"across">(math::sqrt(direction.x * direction.x + direction.z * direction.z));
        return vec2_t<V>{math::atan2(direction.z, direction.x) * S(0.5 / math::pi) + S(0.5),
                         math::atan2(across, direction.y) * S(1 / math::pi)};
    });

/// It spends more levels on smooth surfaces, whose blur changes fastest. The roughness is held to [0, 1].
inline constexpr auto level_of_roughness = term<"level_of_roughness", "roughness", "last_level">(
    "The level of an environment that is blurred for a roughness: last_level r (2 - r).",
    []<Scalar S>(S roughness, S last_level) {
        const S r = math::named<"r">(math::saturate(roughness));
        return last_level * r * (2 - r);
    });

/// The weight was chosen by its error on real skies. A view from below the surface counts as its mirror image. The
/// result is shorter than 1, but by less than a third.
inline constexpr auto dominant_direction = term<"dominant_direction", "n", "v", "roughness">(
    "Where rough reflection looks into an environment: the mirrored view, drawn towards n by r^3 (2 - r).",
    []<Vec3 V>(V n, V v, scalar_t<V> roughness) {
        const auto n_dot_v = math::dot(n, v);
        const auto r = math::named<"r">(math::saturate(roughness));
        return math::mix((n_dot_v + math::abs(n_dot_v)) * n - v, n, r * r * r * (2 - r));
    });

/// Real, orthonormal and without the Condon-Shortley sign: 1; y, z, x; xy, yz, 3 z^2 - 1, xz, x^2 - y^2.
inline constexpr auto spherical_harmonics = term<"spherical_harmonics", "w">(
    "The nine spherical harmonics of bands 0 to 2, at a unit vector.", []<Vec3 V>(V w) {
        using S = scalar_t<V>;
        constexpr double k0 = math::sqrt(0.25 / math::pi), k1 = math::sqrt(3.0) * k0, k2 = math::sqrt(15.0) * k0;
        constexpr double zonal = math::sqrt(1.25) * k0;
        return std::array<S, 9>{S(k0),
                                S(k1) * w.y,
                                S(k1) * w.z,
                                S(k1) * w.x,
                                S(k2) * w.x * w.y,
                                S(k2) * w.y * w.z,
                                S(zonal) * (3 * w.z * w.z - 1),
                                S(k2) * w.x * w.z,
                                S(k2 / 2) * (w.x * w.x - w.y * w.y)};
    });

/// Three bands ring under a sun, by up to 9% of its irradiance, so the result is held to 0 or more.
inline constexpr auto harmonic_irradiance = term<"harmonic_irradiance", "harmonics", "n">(
    "The irradiance on a unit normal, from the spherical harmonics of radiance.",
    []<Vec3 V>(std::array<V, 9> harmonics, V n) {
        using S = scalar_t<V>;
        const auto y = math::named<"y">(spherical_harmonics(n));
        const auto& c = harmonics;
        const V linear = math::named<"first_band">(c[1] * y[1] + c[2] * y[2] + c[3] * y[3]);
        const V quadratic =
            math::named<"second_band">(c[4] * y[4] + c[5] * y[5] + c[6] * y[6] + c[7] * y[7] + c[8] * y[8]);
        return math::max(c[0] * (y[0] * S(math::pi)) + linear * S(2 * math::pi / 3) + quadratic * S(math::pi / 4), 0);
    });

}  // namespace halfway
