// The sheen of cloth: Conty and Kulla (2017), as KHR_materials_sheen has it. `alpha` is the square of the roughness.
#pragma once

#include "../math/passes.hpp"
#include "microfacet.hpp"

namespace halfway {
namespace detail {

/// Smoother cloth has no sheen but in a sliver at the horizon, so it is shaded with this roughness.
inline constexpr double min_sheen_roughness = 0.07;
/// Nearer the horizon the fitted masking stops growing, and the BRDF would not.
inline constexpr double min_sheen_cosine = 1e-4;

template <Scalar S>
HALFWAY_INLINE constexpr S held_sheen_alpha(const S& alpha) {
    return math::clamp(alpha, S(min_sheen_roughness * min_sheen_roughness), 1);
}

/// All that depends on alpha alone, worked out once.
template <Scalar S>
class Charlie {
public:
    HALFWAY_INLINE constexpr explicit Charlie(const S& alpha)
        : Charlie(held_sheen_alpha(alpha),
                  math::named<"smoothness">((1 - held_sheen_alpha(alpha)) * (1 - held_sheen_alpha(alpha)))) {}

    [[nodiscard]] HALFWAY_INLINE constexpr S alpha() const { return S(0.5) / exponent_; }

    /// Of h, from its `squared_parts`.
    [[nodiscard]] HALFWAY_INLINE static constexpr S sine_squared(const basic_vec2<S>& squares) {
        return math::named<"sine_squared">(squares.x / math::positive(squares.x + squares.y));
    }
    [[nodiscard]] HALFWAY_INLINE constexpr S distribution(const S& sine_squared) const {
        return (1 + exponent_) * S(1 / math::pi) * math::unit_pow(sine_squared, exponent_);
    }

    /// Smith's Lambda, in passes. The second half of the fit is its first turned over.
    [[nodiscard]] HALFWAY_INLINE constexpr auto lambda(const auto& each, const auto& cosines) const {
        const auto power_of = [&](const S& cosine)
                                  HALFWAY_INLINE_LAMBDA { return plain_pow(from_nearer_end(cosine), c_); };
        const auto log_of = [&](const S& cosine, const S& power) HALFWAY_INLINE_LAMBDA {
            const S nearer = math::named<"fit">(fit(from_nearer_end(cosine), power));
            return math::select(cosine < S(0.5), nearer, 2 * middle_ - nearer);
        };
        const auto logs = each(log_of, cosines, each(power_of, cosines));
        return each([](const S& log) HALFWAY_INLINE_LAMBDA { return math::named<"lambda">(math::exp(log)); }, logs);
    }

    /// `n_dot_v` is held above the horizon, and `lambdas` is the sum of the view's and the light's.
    [[nodiscard]] HALFWAY_INLINE static constexpr S visibility(const S& n_dot_l, const S& n_dot_v, const S& lambdas) {
        return math::select(n_dot_l > 0, 1 / (4 * n_dot_v * held(n_dot_l) * (1 + lambdas)), 0);
    }

private:
    HALFWAY_INLINE constexpr Charlie(const S& alpha, const S& smoothness)
        : exponent_(math::named<"exponent">(S(0.5) / alpha)),
          a_(between("fit_a", 21.5473, 25.3245, smoothness)),
          b_(between("fit_b", 3.82987, 3.32435, smoothness)),
          c_(between("fit_c", 0.19823, 0.16801, smoothness)),
          d_(between("fit_d", -1.97760, -1.27393, smoothness)),
          e_(between("fit_e", -4.32054, -4.85967, smoothness)),
          middle_(math::named<"middle">(fit(S(0.5), math::exp2(-c_)))) {}

    HALFWAY_INLINE static constexpr S between(const char* name, double rough, double smooth, const S& share) {
        return labelled(name, S(rough) + S(smooth - rough) * share);
    }
    [[nodiscard]] HALFWAY_INLINE static constexpr S held(const S& cosine) {
        return math::named<"held">(math::max(cosine, S(min_sheen_cosine)));
    }
    /// At 0 the fit is infinitely steep, and the rounding of a cosine of 1 would show.
    [[nodiscard]] HALFWAY_INLINE static constexpr S from_nearer_end(const S& cosine) {
        return math::named<"x">(math::max(math::min(held(cosine), 1 - cosine), S(1e-7)));
    }
    /// `power` is x^c.
    [[nodiscard]] HALFWAY_INLINE constexpr S fit(const S& x, const S& power) const {
        return a_ / (1 + b_ * power) + (d_ * x + e_);
    }

    S exponent_;
    S a_, b_, c_, d_, e_, middle_;  ///< of the paper's fit
};

template <Vec3 V>
HALFWAY_INLINE constexpr scalar_t<V> sheen_cosine(const V& n, const V& v) {
    return math::named<"sheen_cosine">(math::max(math::abs(math::dot(n, v)), scalar_t<V>(min_sheen_cosine)));
}

}  // namespace detail

/// h need not have unit length. `alpha` is held to [0.07^2, 1], here and below.
inline constexpr auto charlie_distribution = term<"charlie_distribution", "n", "h", "alpha">(
    "The Charlie density of fibres' normals: (2 + 1 / alpha) sin^(1 / alpha) / (2 pi).",
    []<Vec3 V>(V n, V h, scalar_t<V> alpha) {
        const auto squares = detail::squared_parts(n, h, math::dot(n, h));
        const detail::Charlie<scalar_t<V>> fibres(alpha);
        return fibres.distribution(fibres.sine_squared(squares));
    });

/// Both cosines are held to 1e-4 or more.
inline constexpr auto charlie_visibility = term<"charlie_visibility", "n", "l", "v", "alpha">(
    "Masking for the Charlie distribution over 4 n.l |n.v|, and 0 where n.l <= 0.",
    []<Vec3 V>(V n, V l, V v, scalar_t<V> alpha) {
        const detail::Charlie<scalar_t<V>> fibres(alpha);
        const auto n_dot_v = detail::sheen_cosine(n, v);
        const auto n_dot_l = math::dot(n, l);
        return fibres.visibility(n_dot_l, n_dot_v,
                                 fibres.lambda(detail::AtOnce{}, n_dot_v) + fibres.lambda(detail::AtOnce{}, n_dot_l));
    });

}  // namespace halfway
