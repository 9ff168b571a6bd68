// A layer of upright fibres or dust, as a lobe: Zeltner, Burley and Chiang (2022), with a fit of our own.
#pragma once

#include "../terms/fuzz_table.hpp"
#include "classic.hpp"

namespace halfway {

/// The table runs over the root of the cosine, and over the roughness.
inline constexpr auto fuzz_fit = term<"fuzz_fit", "cosine", "roughness">(
    "The sharpness, the lean and the albedo of white fuzz at n.v = cosine.",
    []<Scalar S>(S cosine, S roughness) { return detail::fuzz_table(math::sqrt(cosine), roughness); });

namespace detail {

/// A cosine, whose slopes are multiplied by `sharpness` and moved by `lean`. Its integral is 1 whatever they are.
template <Vec3 V>
struct FuzzLobe {
    using S = scalar_t<V>;

    V n;
    S sharpness;
    V lean;  ///< across n

    [[nodiscard]] HALFWAY_INLINE constexpr S eval(const V& l) const {
        const S n_dot_l = lambert(n, l);
        const V slope = math::named<"slope">((l - n * n_dot_l) * sharpness + lean * n_dot_l);
        const S shrink =
            math::named<"shrink">(sharpness / math::max(math::dot(slope, slope) + n_dot_l * n_dot_l, S(1e-12)));
        return n_dot_l * shrink * shrink * S(1 / math::pi);
    }
    [[nodiscard]] HALFWAY_INLINE constexpr V sample(const S& u1, const S& u2) const {
        const V drawn = math::named<"drawn">(sample_cosine(n, u1, u2));
        return math::unit(drawn + (n * (sharpness - 1) - lean) * math::dot(n, drawn));
    }
    [[nodiscard]] HALFWAY_INLINE constexpr S density(const V& l) const { return eval(l); }
};

}  // namespace detail
}  // namespace halfway
