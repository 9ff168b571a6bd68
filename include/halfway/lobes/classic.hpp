// The classic terms as lobes that can be sampled.
#pragma once

#include "../terms/normalized.hpp"
#include "../terms/sampling.hpp"
#include "sum.hpp"

namespace halfway {

/// `lambert`, with no 1/pi. Like any lobe with no sampler, it is drawn by the cosine.
template <Vec3 V>
struct CosineLobe {
    static constexpr bool front_only = true;

    V n;

    [[nodiscard]] HALFWAY_INLINE constexpr scalar_t<V> eval(const V& l) const { return lambert(n, l); }
    [[nodiscard]] HALFWAY_INLINE constexpr scalar_t<V> albedo() const { return scalar_t<V>(math::pi); }
};

/// `phong`: a power of the cosine between l and the mirrored view.
template <Vec3 V>
struct PhongLobe {
    using S = scalar_t<V>;
    static constexpr bool front_only = true;

    V n, mirrored_view;
    S shininess;

    HALFWAY_INLINE constexpr PhongLobe(const V& normal, const V& v, const S& exponent)
        : n(normal), mirrored_view(detail::mirrored_view(normal, v)), shininess(exponent) {}

    [[nodiscard]] HALFWAY_INLINE constexpr auto eval(const V& l) const {
        return detail::phong_highlight(n, l, mirrored_view, shininess);
    }
    [[nodiscard]] HALFWAY_INLINE constexpr V sample(const S& u1, const S& u2) const {
        return sample_power(axis(), shininess, u1, u2);
    }
    [[nodiscard]] HALFWAY_INLINE constexpr S density(const V& l) const { return power_density(axis(), l, shininess); }
    /// Head on, where it is largest.
    [[nodiscard]] HALFWAY_INLINE constexpr S albedo() const {
        return S(2 * math::pi) / (detail::bounded_shininess(shininess) + 1);
    }

private:
    /// At a shininess of 0 the lobe is level, and reaches round behind the mirrored view.
    [[nodiscard]] HALFWAY_INLINE constexpr V axis() const { return math::select(shininess > 0, mirrored_view, n); }
};

/// `blinn_phong`: a power of the cosine between the normal and the half vector.
template <Vec3 V>
struct BlinnLobe {
    using S = scalar_t<V>;
    static constexpr bool front_only = true;

    V n, v;
    S shininess;

    [[nodiscard]] HALFWAY_INLINE constexpr auto eval(const V& l) const {
        return detail::blinn_highlight(n, l, v, shininess);
    }
    [[nodiscard]] HALFWAY_INLINE constexpr V sample(const S& u1, const S& u2) const {
        const V drawn = math::named<"drawn">(sample_power(n, shininess, u1, u2));
        return math::select(shininess > 0, detail::mirrored_in(drawn, v), drawn);
    }
    [[nodiscard]] HALFWAY_INLINE constexpr S density(const V& l) const {
        const auto is_level = math::named<"is_level">(!(shininess > 0));
        const V drawn = math::named<"drawn">(math::select(is_level, l, half_vector(l, v)));
        return power_density(n, drawn, shininess) * math::select(is_level, 1, detail::mirroring_density(l, v));
    }
    /// Head on, where it is largest.
    [[nodiscard]] HALFWAY_INLINE constexpr S albedo() const {
        return S(8 * math::pi) / (detail::bounded_shininess(shininess) + 4);
    }
};

/// A lobe times n.l, as a BRDF's is.
template <Vec3 V, Lobe<V> L>
struct Foreshortened : L {
    [[nodiscard]] HALFWAY_INLINE constexpr auto eval(const V& l) const { return L::eval(l) * lambert(this->n, l); }
    void spread() const = delete;  // that of L is of another shape
};

/// A matt surface of this albedo.
template <Vec3 V>
HALFWAY_INLINE constexpr auto lambert_lobe(const V& color, const V& n) {
    return diffuse_lobe(color * (1 / math::pi), CosineLobe<V>{n});
}

}  // namespace halfway
