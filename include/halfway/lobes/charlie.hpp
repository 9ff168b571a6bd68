// The sheen of cloth, as a lobe.
#pragma once

#include "../terms/charlie_albedo.hpp"
#include "ggx.hpp"

namespace halfway::detail {

/// It is brightest at the horizon, where the cosine would seldom look, so directions are drawn evenly.
template <Vec3 V>
struct CharlieLobe {
    using S = scalar_t<V>;
    static constexpr bool has_passes = true;

    V n, v;
    Charlie<S> fibres;
    S n_dot_v, view_lambda = fibres.lambda(AtOnce{}, n_dot_v);
    S returned;  ///< its `charlie_albedo`

    /// A view from below would meet the fibres at their brightest, so its mirror image is taken.
    HALFWAY_INLINE constexpr CharlieLobe(const V& normal, const V& view, const Charlie<S>& of, const S& albedo)
        : n(normal),
          v(math::named<"sheen_view">(on_side_of(normal, view))),
          fibres(of),
          n_dot_v(sheen_cosine(normal, view)),
          returned(albedo) {}

    [[nodiscard]] HALFWAY_INLINE constexpr S eval(const V& l) const {
        return math::when(math::dot(n, l) > 0, [&]() HALFWAY_INLINE_LAMBDA { return in_passes(AtOnce{}, l); }, 0);
    }
    [[nodiscard]] HALFWAY_INLINE constexpr auto in_passes(const auto& each, const auto& lights) const {
        const auto sine_of = [&](const V& l) HALFWAY_INLINE_LAMBDA {
            const V h = math::named<"h">(l + v);
            return fibres.sine_squared(half_squares(n, h, math::dot(n, h)));
        };
        const auto value_of = [&](const S& n_dot_l, const S& distribution, const S& lambda) HALFWAY_INLINE_LAMBDA {
            return distribution * (fibres.visibility(n_dot_l, n_dot_v, view_lambda + lambda) * n_dot_l);
        };
        const auto cosines = each([&](const V& l) HALFWAY_INLINE_LAMBDA { return math::dot(n, l); }, lights);
        const auto sines = each(sine_of, lights);
        const auto lambdas = fibres.lambda(each, cosines);
        return each.last(value_of, cosines,
                         each([&](const S& sine) HALFWAY_INLINE_LAMBDA { return fibres.distribution(sine); }, sines),
                         lambdas);
    }
    [[nodiscard]] HALFWAY_INLINE constexpr V sample(const S& u1, const S& u2) const {
        return on_sphere(n, other_side(u2), u2, u1);
    }
    [[nodiscard]] HALFWAY_INLINE constexpr S density(const V& l) const {
        return math::select(math::dot(n, l) > 0, S(0.5 / math::pi), 0);
    }
    [[nodiscard]] HALFWAY_INLINE constexpr S albedo() const { return math::max(returned, S(1e-4)); }
};

}  // namespace halfway::detail
