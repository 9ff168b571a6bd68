// The spreads of Lambert's, Phong's and Blinn's lobes.
#pragma once

#include "../materials/fixed_function.hpp"
#include "blinn_cosine_warp_table.hpp"
#include "blinn_warp_table.hpp"
#include "phong_cosine_warp_table.hpp"
#include "phong_warp_table.hpp"
#include "spread.hpp"

namespace halfway::detail {

/// Specialised for each of the library's lobes, here and not in the lobe, so that a program with only lamps does not
/// compile it. A lobe that derives from one of them has its own `eval`, and so does not get that spread.
template <class L>
struct SpreadOf {};

template <Vec3 V>
struct SpreadOf<CosineLobe<V>> {
    HALFWAY_INLINE static constexpr auto of(const CosineLobe<V>& lobe) {
        auto spread = matt_spread(lobe.n, lobe.albedo());
        spread.is_exact = true;
        return spread;
    }
};

/// A power of a cosine, beside the GGX lobe that has the same peak. Its table corrects the rough guesses here.
template <Vec3 V, bool IsPhong, bool IsForeshortened>
struct PowerShape {
    using S = scalar_t<V>;
    /// Blinn's lobe is as wide as Phong's with this many times the exponent.
    static constexpr int to_blinn = IsPhong ? 4 : 1;

    V n;
    Sinking<V> sinking;
    S shininess;
    V v = sinking.view;
    S roughness = math::named<"roughness">(math::max(roughness_from_shininess(shininess * to_blinn), S(0.01)));
    S alpha = roughness * roughness;
    S cosine = math::named<"cosine">(masked_cosine(math::dot(n, v), alpha* alpha));

    /// Phong's lobe stays round as the view sinks, where the others narrow.
    [[nodiscard]] HALFWAY_INLINE constexpr Warp<V> warp(const V& fit) const {
        Warp<V> made = fitted_warp(n, v, alpha, fit);
        if constexpr (IsPhong) made.y *= cosine;
        return math::named<"warp">(made);
    }

    [[nodiscard]] HALFWAY_INLINE constexpr S rough_albedo() const {
        const S s = bounded_shininess(shininess);
        const S whole = IsPhong ? S(2 * math::pi) / (s + 1) : S(8 * math::pi) * cosine / (s + 4);
        return IsForeshortened ? whole * cosine : whole;
    }

    /// GGX has longer tails, so a smoother level looks as blurred.
    template <class Table>
    [[nodiscard]] HALFWAY_INLINE constexpr Spread<V, S> spread(const Table& table) const {
        const vec4_t<V> fit = fit_in(table, n, v, roughness);
        const S level = math::named<"blur">(roughness * (S(0.85) + S(0.15) * alpha));
        return {warp({fit.x, fit.y, fit.z}), math::named<"returned">(rough_albedo() * fit.w * sinking.share(alpha)),
                math::named<"direction">(dominant_direction(n, v, level)), level, ProbePart::radiance};
    }
};

/// At a shininess of 0 Phong's lobe is level, as if seen head on. Mirrored once more, its view is the viewer's.
template <bool IsForeshortened, Vec3 V>
HALFWAY_INLINE constexpr auto shape_of(const PhongLobe<V>& lobe) {
    const V v = math::select(lobe.shininess > 0, mirrored_view(lobe.n, lobe.mirrored_view), lobe.n);
    return PowerShape<V, true, IsForeshortened>{lobe.n, {lobe.n, math::named<"seen_from">(v)}, lobe.shininess};
}

template <bool IsForeshortened, Vec3 V>
HALFWAY_INLINE constexpr auto shape_of(const BlinnLobe<V>& lobe) {
    return PowerShape<V, false, IsForeshortened>{lobe.n, {lobe.n, lobe.v}, lobe.shininess};
}

template <Vec3 V>
struct SpreadOf<PhongLobe<V>> {
    HALFWAY_INLINE static constexpr auto of(const PhongLobe<V>& lobe) {
        return shape_of<false>(lobe).spread(phong_warp_table);
    }
};

template <Vec3 V>
struct SpreadOf<BlinnLobe<V>> {
    HALFWAY_INLINE static constexpr auto of(const BlinnLobe<V>& lobe) {
        return shape_of<false>(lobe).spread(blinn_warp_table);
    }
};

template <Vec3 V>
struct SpreadOf<Foreshortened<V, PhongLobe<V>>> {
    HALFWAY_INLINE static constexpr auto of(const PhongLobe<V>& lobe) {
        return shape_of<true>(lobe).spread(phong_cosine_warp_table);
    }
};

template <Vec3 V>
struct SpreadOf<Foreshortened<V, BlinnLobe<V>>> {
    HALFWAY_INLINE static constexpr auto of(const BlinnLobe<V>& lobe) {
        return shape_of<true>(lobe).spread(blinn_cosine_warp_table);
    }
};

template <Vec3 V>
struct SpreadOf<EitherLobe<V>> {
    HALFWAY_INLINE static constexpr auto of(const EitherLobe<V>& lobe) {
        auto spread = SpreadOf<BlinnLobe<V>>::of(lobe.blinn);
        const auto mirror = about<scalar_t<V>>(
            "phong", [&]() HALFWAY_INLINE_LAMBDA { return SpreadOf<PhongLobe<V>>::of(lobe.mirror); });
        spread.warp = math::select(lobe.is_phong, mirror.warp, spread.warp);
        spread.returned = math::select(lobe.is_phong, mirror.returned, spread.returned);
        spread.direction = math::select(lobe.is_phong, mirror.direction, spread.direction);
        spread.roughness = math::select(lobe.is_phong, mirror.roughness, spread.roughness);
        return spread;
    }
};

}  // namespace halfway::detail
