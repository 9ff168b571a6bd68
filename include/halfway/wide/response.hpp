// What a lobe with a spread passes of an area light, an environment and a probe.
#pragma once

#include "../lights/area_light.hpp"
#include "../lights/environment_light.hpp"
#include "../lights/probe.hpp"
#include "../terms/ellipse.hpp"
#include "spread.hpp"

namespace halfway::detail {

inline constexpr auto warped_form_factor = term<"warped_form_factor", "patch", "warp">(
    "The vector form factor of an area light, among the directions of a lobe's cosine.",
    []<Vec3 V>(Patch<V> patch, Warp<V> warp) {
        const V center = math::named<"center">(warp(patch.center));
        const V a = math::named<"a">(warp(patch.a)), b = math::named<"b">(warp(patch.b));
        const auto round = [&] { return ellipse_form_factor(center, a, b); };
        const auto square = [&] { return parallelogram_form_factor(center, a, b); };
        const V whole{0, 0, 1};
        const V seen = math::named<"seen">(math::when(patch.is_round > 0 && !(patch.is_around > 0), round,
                                                      math::when(!(patch.is_round > 0), square, whole)));
        return V{seen.x, seen.y, math::saturate(seen.z)};
    });

/// The lamp that gives a warped cosine what an area light does.
inline constexpr auto equal_lamp = term<"equal_lamp", "form_factor", "warp">(
    "The direction and the solid angle of a lamp with this vector form factor.",
    []<Vec3 V>(V form_factor, Warp<V> warp) {
        using S = scalar_t<V>;
        const V mean = math::named<"mean">(math::normalize(form_factor));
        const V column = math::named<"column">(math::cross(warp.x, warp.y));
        const V way = math::named<"way">(math::cross(warp.y * mean.x - warp.x * mean.y, warp.n) + column * mean.z);
        const S inverse = math::named<"inverse_length">(math::rsqrt(math::max(math::dot(way, way), S(1e-12))));
        const S shrink = math::named<"shrink">(math::dot(column, warp.n) * inverse);
        return Incidence<V>{way * inverse, S(math::pi) * math::dot(form_factor, mean) * shrink * shrink * inverse};
    });

/// These two are long, and every lobe calls them: inlined, they would multiply the time to compile.
template <Vec3 V>
HALFWAY_NOINLINE HALFWAY_FLATTEN constexpr V form_factor_of(const Patch<V>& patch, const Warp<V>& warp) {
    return math::named<"form_factor">(warped_form_factor(patch, warp));
}

template <class Light, Vec3 V>
HALFWAY_NOINLINE HALFWAY_FLATTEN constexpr V radiance_of(const Light& light, const V& direction,
                                                         const scalar_t<V>& roughness) {
    return math::named<"radiance">(environment_radiance(light.settings, light.levels, direction, roughness));
}

/// The warped cosine is only near the lobe's shape. But a light that covers little of it is near to a lamp, for which
/// the lobe's own `eval` is exact. So the more of the lobe a light covers, the more the cosine counts.
template <Vec3 V, class Returned, class Eval>
HALFWAY_INLINE constexpr Returned response_to(const Patch<V>& patch, const Spread<V, Returned>& spread,
                                              const Eval& eval) {
    const V form_factor = form_factor_of(patch, spread.warp);
    const auto& covered = form_factor.z;
    if (spread.is_exact) return spread.returned * covered;
    const auto blended = [&]() HALFWAY_INLINE_LAMBDA -> Returned {
        const auto [l, solid_angle] = math::named<"lamp">(equal_lamp(form_factor, spread.warp));
        const Returned as_lamp = math::named<"as_lamp">(eval(l) * solid_angle);
        return math::mix(as_lamp, spread.returned * covered, covered * (2 - covered));
    };
    return math::named<"response">(math::when(covered > 0, blended, assemble<Returned>([] { return 0; })));
}

/// The mean radiance over a lobe.
template <class Light, Vec3 V, class Returned>
HALFWAY_INLINE constexpr V mean_radiance(const Light& light, const Spread<V, Returned>& spread) {
    using S = scalar_t<V>;
    const auto plain = [&]() HALFWAY_INLINE_LAMBDA { return radiance_of(light, spread.direction, spread.roughness); };
    if (!spread.has_fan) return plain();
    const auto fanned = [&]() HALFWAY_INLINE_LAMBDA {
        return math::repeat<5>(splat<V>(0), [&](const V& sum, const S& i) HALFWAY_INLINE_LAMBDA {
            const V way = math::named<"way">(spread.direction + spread.fan * ((i - 2) * S(0.6)));
            const V above = way - spread.warp.n * math::min(math::dot(spread.warp.n, way), 0);
            return sum + radiance_of(light, above, spread.roughness) * ((3 - math::abs(i - 2)) / 9);
        });
    };
    const auto is_wide = math::named<"is_fanned">(math::dot(spread.fan, spread.fan) > S(1e-8));
    return math::when(is_wide, fanned, math::when(!is_wide, plain, 0));
}

template <Vec3 V, class Returned>
HALFWAY_INLINE constexpr V mean_radiance(const Probe<V>& probe, const Spread<V, Returned>& spread) {
    switch (spread.part) {
        case ProbePart::irradiance: return probe.irradiance * (1 / math::pi);
        case ProbePart::back_irradiance: return probe.back_irradiance * (1 / math::pi);
        case ProbePart::coat_radiance: return probe.coat_radiance;
        case ProbePart::back_radiance: return probe.back_radiance;
        default: return probe.radiance;
    }
}

}  // namespace halfway::detail
