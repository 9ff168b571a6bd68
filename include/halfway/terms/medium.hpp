// What fills a solid, for a walk through it.
#pragma once

#include "sampling.hpp"

namespace halfway {

/// Coefficients are per unit of length. A ray's share that goes a distance d untouched is exp(-(absorption +
/// scattering) d).
template <Vec3OrField V>
struct Medium {
    V absorption = splat<V>(0);
    scalar_t<V> anisotropy = 0;  ///< of `henyey_greenstein`
    V scattering = splat<V>(0);

    using fields = Fields<"Medium", "absorption", "anisotropy", "scattering">;
};

namespace detail {

template <Scalar S>
HALFWAY_INLINE constexpr S held_anisotropy(const S& g) {
    return math::named<"g">(math::clamp(g, S(-0.99), S(0.99)));
}

}  // namespace detail

/// `cosine` is between a ray's directions before and after. `anisotropy` is the mean of it, held to 0.99 either way.
inline constexpr auto henyey_greenstein = term<"henyey_greenstein", "cosine", "anisotropy">(
    "A phase function, which is its own sampler's density: (1 - g^2) / (4 pi (1 + g^2 - 2 g cosine)^(3/2)).",
    []<Scalar S>(S cosine, S anisotropy) {
        const S g = detail::held_anisotropy(anisotropy), along = math::named<"along">(math::clamp(cosine, -1, 1));
        const S inverse = math::named<"inverse">(math::rsqrt((g - along) * (g - along) + (1 - along) * (1 + along)));
        return (1 - g) * (1 + g) * S(0.25 / math::pi) * inverse * inverse * inverse;
    });

/// The inverse of its integral, in a form that does not divide by g.
inline constexpr auto sample_henyey_greenstein = term<"sample_henyey_greenstein", "way", "anisotropy", "u1", "u2">(
    "The direction that a ray along the unit vector way is scattered to.",
    []<Vec3 V>(V way, scalar_t<V> anisotropy, scalar_t<V> u1, scalar_t<V> u2) {
        const auto g = detail::held_anisotropy(anisotropy);
        const auto divisor = math::named<"divisor">(1 - g + 2 * g * u2);
        // 1 - cosine and 1 + cosine, neither of which cancels.
        const auto below = math::named<"below">(2 * (1 - g) * (1 - g) * (1 - u2) * (1 + g * u2) / (divisor * divisor));
        const auto above = math::named<"above">(2 * (1 + g) * (1 + g) * u2 * (1 - g + g * u2) / (divisor * divisor));
        return detail::on_sphere(way, math::sqrt(below * above), (above - below) / 2, u1);
    });

/// van de Hulst's formula, inverted as OpenPBR has it. It ignores the solid's surface.
inline constexpr auto single_scattering_albedo = term<"single_scattering_albedo", "color", "anisotropy">(
    "The albedo of one event in a deep medium that, after any number of them, has this colour.",
    []<Vec3 V>(V color, scalar_t<V> anisotropy) {
        using S = scalar_t<V>;
        const V c = math::named<"c">(math::saturate(color));
        const V s =
            math::named<"s">(S(4.09712) + S(4.20863) * c - math::sqrt(S(9.59217) + c * (S(41.6808) + S(17.7126) * c)));
        return math::saturate((1 - s * s) / (1 - detail::held_anisotropy(anisotropy) * s * s));
    });

}  // namespace halfway
