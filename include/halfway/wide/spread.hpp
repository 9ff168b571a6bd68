// A lobe as wide lights see it: a stretched cosine for area lights, and a blurred direction for environments.
#pragma once

#include "../lobes/ggx.hpp"
#include "../terms/panorama.hpp"
#include "ggx_warp_table.hpp"

namespace halfway {

/// The rows of a matrix that takes a lobe's directions to those of a cosine about +z: a linearly transformed cosine
/// (Heitz and others, 2016). Its last row is the unit normal, so the two have the same horizon, and one cut serves
/// both.
template <Vec3OrField V>
struct Warp {
    V x, y, n;

    using fields = Fields<"Warp", "x", "y", "n">;

    [[nodiscard]] HALFWAY_INLINE constexpr V operator()(const V& w) const {
        return {math::dot(x, w), math::dot(y, w), math::dot(n, w)};
    }
};

/// The member of a `Probe` that lights a lobe.
enum class ProbePart : unsigned char { irradiance, radiance, coat_radiance, back_irradiance, back_radiance };

/// What a lobe's `spread()` returns. `matt_spread` and `ggx_spread` make one.
template <Vec3 V, class Returned>
struct Spread {
    Warp<V> warp;
    Returned returned;  ///< the integral of the lobe's `eval`
    V direction;        ///< where it looks into an environment, of any length
    scalar_t<V> roughness;
    ProbePart part;
    bool is_exact = false;  ///< whether the warped cosine is the lobe
    bool has_fan = false;
    V fan = splat<V>(0);  ///< it also looks about this far to either side

    /// The same, whether `returned` is a plain number, a scalar or a colour.
    [[nodiscard]] HALFWAY_INLINE constexpr Spread<V, V> in_color() const {
        return {warp, splat<V>(0) + convert<V>(returned), direction, roughness, part, is_exact, has_fan, fan};
    }
};

namespace detail {

inline constexpr auto cosine_warp = term<"cosine_warp", "n">("A frame about n.", []<Vec3 V>(V n) {
    const V t = around_normal(n, V{1, 0, 0});
    return Warp<V>{t, math::cross(n, t), n};
});

/// Head on, lobes are round, and any direction serves.
inline constexpr auto towards_view =
    term<"towards_view", "n", "v">("The unit vector across n that is nearest to v.", []<Vec3 V>(V n, V v) {
        const V across = math::named<"across">(v - math::dot(n, v) * n);
        return math::select(math::dot(across, across) > scalar_t<V>(1e-4), math::unit(across),
                            around_normal(n, V{1, 0, 0}));
    });

/// In the plane one unit along n, a cosine is a round hill, and a warp moves and stretches it. The fit corrects what a
/// smooth mirror would give, so it varies slowly and a small table holds it.
inline constexpr auto fitted_warp = term<"fitted_warp", "n", "v", "alpha", "fit">(
    "The warp of a lobe about as wide as GGX's. fit scales its lean, and holds the logarithms of its two widths.",
    []<Vec3 V>(V n, V v, scalar_t<V> alpha, V fit) {
        using S = scalar_t<V>;
        const S n_dot_v = math::dot(n, v);
        const S cosine = masked_cosine(n_dot_v, alpha * alpha);
        const V peak = math::named<"peak">((n_dot_v * n - v) * (fit.x / cosine));
        const V t = math::named<"t">(towards_view(n, v)), s = math::named<"s">(math::cross(n, t));
        const S sharpness = math::named<"sharpness">(S(0.5) / alpha);
        return Warp<V>{(t - n * math::dot(t, peak)) * (sharpness * cosine * cosine * math::exp2(-fit.y)),
                       (s - n * math::dot(s, peak)) * (sharpness * math::exp2(-fit.z)), n};
    });

/// For `tolerance`, of what shapes a warp. The terms of a form factor cancel, so added at their worst its errors would
/// grow 10,000 times.
template <class T>
HALFWAY_INLINE constexpr T with_errors_as_noise(const T& value) {
    if constexpr (Bounding<ScalarFor<T>>) {
        return zip_numbers(value, value, [](const auto& number, const auto&) { return number.as_noise(); });
    } else {
        return value;
    }
}

/// Every table of fits runs over the roots of |n.v| and of alpha.
template <class Table, Vec3 V>
HALFWAY_INLINE constexpr auto fit_in(const Table& table, const V& n, const V& v, const scalar_t<V>& roughness) {
    return math::named<"fit">(with_errors_as_noise(table(math::sqrt(math::abs(math::dot(n, v))), roughness)));
}

inline constexpr auto ggx_warp =
    term<"ggx_warp", "n", "v", "alpha">("The warp of GGX reflection.", []<Vec3 V>(V n, V v, scalar_t<V> alpha) {
        return fitted_warp(n, v, alpha, fit_in(ggx_warp_table, n, v, math::sqrt(alpha)));
    });

/// A shading normal may face away from the viewer. Then a reflection peaks below the horizon, and only its skirt is
/// lit: that hugs the horizon, and is wider and fainter the deeper the view.
template <Vec3 V>
struct Sinking {
    using S = scalar_t<V>;

    S depth;  ///< 0 for a view from above
    V view;   ///< raised to the horizon

    HALFWAY_INLINE constexpr Sinking(const V& n, const V& v)
        : depth(math::named<"depth">(math::saturate(-math::dot(n, v)))),
          view(math::named<"raised_view">(v + n * depth)) {}

    [[nodiscard]] HALFWAY_INLINE constexpr S widened(const S& alpha) const { return math::min(alpha + depth, 1); }

    /// Roughly, of what the lobe returns for the view's mirror image.
    [[nodiscard]] HALFWAY_INLINE constexpr S share(const S& alpha) const {
        const S near_peak = math::named<"near_peak">(alpha / (alpha + S(0.9) * depth));
        return math::named<"above_horizon">((1 - depth) * near_peak * near_peak);
    }
};

}  // namespace detail

/// Of a lobe that is about the shape of Lambert's, and whose `eval` integrates to `returned`.
template <Vec3 V, Value Returned>
HALFWAY_INLINE constexpr Spread<V, Returned> matt_spread(const V& n, const Returned& returned) {
    return {math::named<"matt_warp">(detail::cosine_warp(n)), math::named<"matt_albedo">(returned), n, 1,
            ProbePart::irradiance};
}

/// The same for the shape of GGX reflection. `alpha` is the square of the roughness.
template <Vec3 V, Value Returned>
HALFWAY_INLINE constexpr Spread<V, Returned> ggx_spread(const V& n, const V& v, const scalar_t<V>& alpha,
                                                        const Returned& returned) {
    const detail::Sinking<V> sinking(n, v);
    const auto held = math::named<"spread_alpha">(
        sinking.widened(math::max(alpha, scalar_t<V>(detail::min_roughness * detail::min_roughness))));
    const auto roughness = math::sqrt(held);
    return {math::named<"warp">(detail::ggx_warp(n, sinking.view, held)), returned,
            math::named<"direction">(dominant_direction(n, sinking.view, roughness)), roughness, ProbePart::radiance};
}

}  // namespace halfway
