// What a lobe with a spread passes of an area light, an environment and a probe.
#pragma once

#include "../core/out_of_line.hpp"
#include "../lights/area_light.hpp"
#include "../lights/environment_light.hpp"
#include "../lights/probe.hpp"
#include "../terms/ellipse.hpp"
#include "spread.hpp"

namespace halfway::detail {

/// An area light among the directions of a lobe's cosine.
template <Vec3OrField V>
struct Glimpse {
    V form_factor;
    scalar_t<V> as_lamp;  ///< how far it may be taken for a lamp, from 0 to 1
    scalar_t<V> most;     ///< that the lamp may give, as a share of the lobe's albedo

    using fields = Fields<"Glimpse", "form_factor", "as_lamp", "most">;
};

/// A light is less like a lamp the more of the lobe it covers, and the longer it is beside the lobe's width. Nor is it
/// taken for one where its edges cancel to little more than their rounding, which leaves the lamp no direction.
///
/// A lamp in a narrow peak could give any amount, so it is held to a multiple of the cosine's share, which grows as the
/// light shrinks.
inline constexpr auto glimpse_of = term<"glimpse", "seen", "warp">(
    "An area light's vector form factor under a lobe's warp, and how like a lamp it is.",
    []<Vec3 V>(Patch<V> seen, Warp<V> warp) {
        using S = scalar_t<V>;
        const V center = warp(seen.center);
        const V a = math::named<"a">(warp(seen.a)), b = math::named<"b">(warp(seen.b));
        const auto round = [&] { return ellipse_form_factor(center, a, b); };
        const auto square = [&] { return parallelogram_form_factor(center, a, b); };
        const V flat = math::when(!(seen.is_round > 0), square, V{0, 0, 1});
        const V factor = math::named<"factor">(math::when(seen.is_round > 0 && !(seen.is_around > 0), round, flat));
        const S covered = math::named<"covered">(math::saturate(factor.z));

        const S size_squared = math::named<"size_squared">(math::max(math::dot(a, a) + math::dot(b, b), S(1e-18)) /
                                                           math::max(math::dot(center, center), S(1e-12)));
        const S smallness = math::named<"smallness">(math::rsqrt(size_squared));
        const S faintest = math::named<"faintest">(math::min(size_squared * smallness, 1) *
                                                   math::clamp(size_squared * S(0.1), S(1e-19), S(1e-4)));
        const S clear = math::named<"clear">(math::clamp(covered - faintest, 0, faintest));
        return Glimpse<V>{{factor.x, factor.y, covered},
                          (1 - covered) * (1 - covered) * clear / ((1 + S(0.2) * size_squared) * faintest),
                          covered * (16 + smallness)};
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

/// One function serves every lobe, as does the next.
template <Vec3 V>
HALFWAY_INLINE constexpr Glimpse<V> shared_glimpse(const Patch<V>& patch, const Warp<V>& warp) {
    return out_of_line<scalar_t<V>>([&]() HALFWAY_INLINE_LAMBDA { return glimpse_of(patch, warp); });
}

template <class Light, Vec3 V>
HALFWAY_INLINE constexpr V radiance_of(const Light& light, const V& direction, const scalar_t<V>& roughness) {
    return math::named<"radiance">(out_of_line<scalar_t<V>>([&]() HALFWAY_INLINE_LAMBDA {
        return environment_radiance(light.settings, light.levels, direction, roughness);
    }));
}

/// The warped cosine is only near the lobe's shape. But for a lamp the lobe's own `eval` is exact, so the two are
/// mixed.
template <Vec3 V, class Returned, class Eval>
HALFWAY_INLINE constexpr Returned response_to(const Patch<V>& patch, const Spread<V, Returned>& spread,
                                              const Eval& eval) {
    const Glimpse<V> glimpse = shared_glimpse(patch, spread.warp);
    Returned by_cosine = math::named<"by_cosine">(spread.returned * glimpse.form_factor.z);
    if (spread.is_exact) return by_cosine;
    const auto mixed = [&]() HALFWAY_INLINE_LAMBDA -> Returned {
        const auto [l, solid_angle] = math::named<"lamp">(equal_lamp(glimpse.form_factor, spread.warp));
        scalar_t<V> albedo = 0;
        for_each_number(spread.returned,
                        [&](const auto& number) HALFWAY_INLINE_LAMBDA { albedo += math::abs(number); });
        const auto most = math::named<"most">(glimpse.most * math::named<"albedo">(albedo));
        return math::mix(by_cosine, math::named<"by_lamp">(math::clamp(eval(l) * solid_angle, -most, most)),
                         glimpse.as_lamp);
    };
    return math::named<"response">(math::when(glimpse.as_lamp > 0, mixed, by_cosine));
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
