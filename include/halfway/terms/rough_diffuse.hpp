// Diffuse BRDFs of a white rough surface: with 1/pi, without n.l, and 0 where n.l <= 0.
#pragma once

#include "fresnel.hpp"
#include "microfacet.hpp"

namespace halfway {

/// Oren and Nayar (1994), the qualitative model. `sigma` is the facets' slope deviation in radians; 0 gives 1/pi.
inline constexpr auto oren_nayar = term<"oren_nayar", "n", "l", "v", "sigma">(
    "The Oren-Nayar BRDF: (A + B max(cos phi, 0) sin(steeper) tan(flatter)) / pi.",
    []<Vec3 V>(V n, V l, V v, scalar_t<V> sigma) {
        using S = scalar_t<V>;
        const S variance = sigma * sigma;
        const S a = math::named<"a">(1 - S(0.5) * variance / (variance + S(0.33)));
        const S b = math::named<"b">(S(0.45) * variance / (variance + S(0.09)));
        const S n_dot_l = math::dot(n, l);
        const S n_dot_v = math::dot(n, v);
        // cos phi times both sines, so that no angle is needed.
        const S tangential = math::named<"tangential">(math::max(math::dot(l, v) - n_dot_l * n_dot_v, 0));
        const S larger_cosine = math::max(math::max(n_dot_l, n_dot_v), S(detail::min_cosine));
        return math::select(n_dot_l > 0, (a + b * tangential / larger_cosine) * S(1 / math::pi), 0);
    });

/// Burley (2012). `roughness` is perceptual. The model does not conserve energy.
inline constexpr auto burley_diffuse = term<"burley_diffuse", "n", "l", "v", "roughness">(
    "Burley's diffuse BRDF: 1/pi times a Schlick factor each for l and v, which reaches 0.5 + 2 roughness (l.h)^2.",
    []<Vec3 V>(V n, V l, V v, scalar_t<V> roughness) {
        using S = scalar_t<V>;
        const S n_dot_l = math::dot(n, l);
        const S grazing = math::named<"grazing">(S(0.5) + roughness * (1 + math::dot(l, v)));  // 2 (l.h)^2 = 1 + l.v
        const S entering = math::named<"entering">(math::mix(1, grazing, schlick_weight(n_dot_l)));
        const S leaving = math::named<"leaving">(math::mix(1, grazing, schlick_weight(math::dot(n, v))));
        return math::select(n_dot_l > 0, entering * leaving * S(1 / math::pi), 0);
    });

}  // namespace halfway
