// The share of even light that anisotropic GGX reflection returns.
#pragma once

#include "../math/polynomial.hpp"
#include "anisotropic.hpp"
#include "anisotropic_albedo_fit.hpp"
#include "ggx_albedo.hpp"

namespace halfway {
namespace detail {

/// What the fit goes by. It gives the difference from an isotropic surface with the alpha that lies along the view.
template <Vec3 V>
struct AlbedoFit {
    using S = scalar_t<V>;
    static constexpr std::size_t degree = 4, size = monomial_count(5, degree);

    S cosine, along_view, spread;
    std::array<S, 5> variables;  ///< from -1 to 1, which keeps the coefficients small

    HALFWAY_INLINE constexpr AlbedoFit(const V& v, const vec2_t<V>& alphas) {
        const vec2_t<V> widths = held_alphas(alphas);
        // Head on the view has no bearing, and is given one.
        const vec2_t<V> bearing = math::named<"bearing">(vec2_t<V>{v.x * v.x, v.y * v.y} + S(1e-6));
        const S rougher = math::named<"rougher">(math::max(widths.x, widths.y));
        const S smoother = math::named<"smoother">(math::min(widths.x, widths.y));
        cosine = math::min(math::abs(v.z), 1);
        along_view = math::named<"along_view">(root(math::dot(bearing, widths * widths) / (bearing.x + bearing.y)));
        spread = rougher - smoother;
        const S unmasked = cosine / masked_cosine(cosine, along_view * along_view);
        const auto centred = [](const S& x) HALFWAY_INLINE_LAMBDA { return 2 * x - 1; };
        const S turned = math::saturate((along_view - smoother) / math::max(spread, S(1e-6)));
        variables = {centred(unmasked), centred(cosine), centred(rougher), centred(turned),
                     centred(smoother / rougher)};
    }

    /// The whole albedo, and the part of it under Schlick's weight.
    template <class Coefficient>
    [[nodiscard]] HALFWAY_INLINE constexpr vec2_t<V> operator()(const Coefficient* next) const {
        const vec2_t<V> isotropic = ggx_albedo(cosine, along_view);
        return vec2_t<V>{isotropic.x + isotropic.y, isotropic.y} + spread * polynomial<degree>(variables, next);
    }
};

}  // namespace detail

/// The fit is within 2% for views above 3 degrees. With equal alphas it is `ggx_albedo`.
inline constexpr auto anisotropic_albedo = term<"anisotropic_albedo", "v", "alphas">(
    "The albedo of anisotropic GGX reflection, under Schlick's Fresnel: f0 x + f90 y.",
    []<Vec3 V>(V v, vec2_t<V> alphas) {
        const auto fitted =
            math::named<"fitted">(detail::AlbedoFit<V>(v, alphas)(detail::anisotropic_albedo_fit.data()));
        const auto whole = math::named<"whole">(math::clamp(fitted.x, scalar_t<V>(0.25), 1));
        const auto grazing = math::named<"grazing">(math::clamp(fitted.y, 0, whole));
        return vec2_t<V>{whole - grazing, grazing};
    });

}  // namespace halfway
