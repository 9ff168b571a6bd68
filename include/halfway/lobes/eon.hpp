// Rough matt reflection, as a lobe.
#pragma once

#include "../terms/eon.hpp"
#include "classic.hpp"

namespace halfway::detail {

/// It gives a pair, with no 1/pi: the first bounce, and the later ones. The viewer is above it, or
/// mirrored there if it `IsBehind` the surface.
template <Vec3 V, bool IsBehind = false>
struct EonLobe {
    using S = scalar_t<V>;

    V n, v;
    Eon<S> eon;
    S n_dot_v = lambert(n, v), view_lost = eon.lost(n_dot_v);

    [[nodiscard]] HALFWAY_INLINE constexpr vec2_t<V> eval(const V& l) const {
        const S n_dot_l = lambert(n, l);
        const auto rough = [&]() HALFWAY_INLINE_LAMBDA {
            return eon.bounces(n_dot_l, n_dot_v, math::dot(l, v), view_lost);
        };
        return math::named<"bounces">(math::when(eon.roughness > 0, rough, vec2_t<V>{1, 0})) * n_dot_l;
    }
    [[nodiscard]] HALFWAY_INLINE constexpr V sample(const S& u1, const S& u2) const { return sample_cosine(n, u1, u2); }
    [[nodiscard]] HALFWAY_INLINE constexpr S density(const V& l) const { return cosine_density(n, l); }
    [[nodiscard]] HALFWAY_INLINE constexpr vec2_t<V> albedo() const {
        return vec2_t<V>{1 - view_lost, view_lost} * S(math::pi);
    }
};

}  // namespace halfway::detail
