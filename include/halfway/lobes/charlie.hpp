// The sheen of cloth, as a lobe.
#pragma once

#include "../terms/charlie_albedo.hpp"
#include "ggx.hpp"

namespace halfway::detail {

/// It is brightest at the horizon, where the cosine would seldom look, so directions are drawn evenly.
template <Vec3 V>
struct CharlieLobe {
    using S = scalar_t<V>;

    V n, v;
    Charlie<S> fibres;
    S n_dot_v, view_lambda = fibres.lambda(n_dot_v);
    S returned;  ///< its `charlie_albedo`

    /// A view from below would meet the fibres at their brightest, so its mirror image is taken.
    HALFWAY_INLINE constexpr CharlieLobe(const V& normal, const V& view, const S& alpha, const S& albedo)
        : n(normal),
          v(math::named<"sheen_view">(on_side_of(normal, view))),
          fibres(alpha),
          n_dot_v(sheen_cosine(normal, view)),
          returned(albedo) {}

    [[nodiscard]] HALFWAY_INLINE constexpr S eval(const V& l) const {
        const S n_dot_l = math::dot(n, l);
        const auto lit = [&]() HALFWAY_INLINE_LAMBDA {
            const V h = math::named<"h">(l + v);
            return fibres.distribution(half_squares(n, h, math::dot(n, h))) *
                   (fibres.visibility(n_dot_l, n_dot_v, view_lambda) * n_dot_l);
        };
        return math::when(n_dot_l > 0, lit, 0);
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
