// glTF's extensions as their specifications print them, and the energy compensation as docs/gltf.md states it.
#pragma once

#include "textbook_terms.hpp"

#include <halfway/gltf.hpp>

namespace book {

inline Real largest(Vec v) { return std::max({v.x, v.y, v.z}); }
inline Vec unit_range(Vec v) { return clamp(v, 0.0_r, 1.0_r); }
template <class T>
T blend(T a, T b, Real share) {
    return a * (1 - share) + b * share;
}

/// The table is the definition: each entry has a tent. The tests of scattering hold it to the integral.
template <class Table>
Pair table_at(const Table& table, Real across, Real down) {
    const std::size_t rows = Table::rows, columns = table.entries.size() / rows;
    const Real x = saturate(across) * static_cast<Real>(columns - 1), y = saturate(down) * static_cast<Real>(rows - 1);
    Pair sum(0);
    for (auto row = static_cast<std::size_t>(y); row < rows && static_cast<Real>(row) < y + 1; ++row) {
        for (auto i = static_cast<std::size_t>(x); i < columns && static_cast<Real>(i) < x + 1; ++i) {
            const auto entry = halfway::vec2f{1, 1} * table.entries[row * columns + i];
            sum += Pair(entry.x, entry.y) *
                   ((1 - std::abs(x - static_cast<Real>(i))) * (1 - std::abs(y - static_cast<Real>(row))));
        }
    }
    return sum;
}
inline Pair ggx_albedo(Real cosine, Real alpha) {
    const Real c = saturate(cosine), a = saturate(alpha);
    const Pair entry =
        table_at(halfway::detail::ggx_albedo_table, c > 0 ? std::sqrt((1 + a) / (1 + a / c)) : 0, std::sqrt(a));
    const Real weight = power((1 - c) * (1 - a * entry.y), 5);
    return (a > 0 ? 1 - entry.x / (1 + c / a) : 1) * Pair{1 - weight, weight};
}

// Anisotropy, in the surface's space, by slopes and azimuths.

inline Real anisotropic_ggx(Vec h, Pair alphas) {
    if (h.z <= 0) return 0;
    const Real slopes = square(h.x / h.z / alphas.x) + square(h.y / h.z / alphas.y);
    return 1 / (pi * alphas.x * alphas.y * square(square(unit(h).z) * (1 + slopes)));
}
/// Heitz (2014), equation 86.
inline Real anisotropic_lambda(Vec w, Pair alphas) {
    // With the eye on the point there is no view, and halfway takes the horizon along the smoother axis.
    if (w == Vec(0)) return smith_lambda(off_zero(0), std::min(alphas.x, alphas.y));
    return (std::sqrt(1 + (square(alphas.x * w.x) + square(alphas.y * w.y)) / square(off_zero(w.z))) - 1) / 2;
}
/// G1(w) / |w.z|.
inline Real unmasked(Vec w, Pair alphas) { return 1 / (1 + anisotropic_lambda(w, alphas)) / off_zero(w.z); }
inline Real anisotropic_visibility(Vec l, Vec v, Pair alphas) {
    if (l.z <= 0) return 0;
    return 1 / (1 + anisotropic_lambda(l, alphas) + anisotropic_lambda(v, alphas)) / (4 * l.z * off_zero(v.z));
}
inline Vec above(Vec w) { return {w.x, w.y, std::abs(w.z)}; }

/// The fit is the definition, here summed a monomial at a time.
inline Pair anisotropic_albedo(Vec v, Pair alphas) {
    const Real cosine = saturate(std::abs(v.z)), x = square(v.x) + 1e-6_r, y = square(v.y) + 1e-6_r;
    const Real along = std::sqrt((x * square(alphas.x) + y * square(alphas.y)) / (x + y));
    const Real rougher = std::max(alphas.x, alphas.y), smoother = std::min(alphas.x, alphas.y);
    const std::array variables{1 / (1 + 2 * smith_lambda(off_zero(cosine), along)), cosine, rougher,
                               saturate((along - smoother) / std::max(rougher - smoother, 1e-6_r)), smoother / rougher};
    Pair sum(0);
    const auto* next = halfway::detail::anisotropic_albedo_fit.data();
    const auto add = [&](const auto& self, Real monomial, std::size_t first, int degree) -> void {
        sum += Pair(next->x, next->y) * monomial;
        ++next;
        for (std::size_t i = first; degree < 4 && i < variables.size(); ++i)
            self(self, monomial * (2 * variables[i] - 1), i, degree + 1);
    };
    add(add, rougher - smoother, 0, 0);
    const Pair isotropic = ggx_albedo(cosine, along);
    const Real whole = std::clamp(isotropic.x + isotropic.y + sum.x, 0.25_r, 1.0_r);
    const Real grazing = std::clamp(isotropic.y + sum.y, 0.0_r, whole);
    return {whole - grazing, grazing};
}

// KHR_materials_sheen.

inline Real sheen_alpha(Real alpha) { return std::clamp(alpha, square(0.07_r), 1.0_r); }
inline Real charlie_distribution(Vec n, Vec h, Real alpha) {
    const Real inverse = 1 / sheen_alpha(alpha);
    return h == Vec(0) ? 0 : (2 + inverse) * power(length(cross(n, unit(h))), inverse) / (2 * pi);
}
inline Real charlie_visibility(Vec n, Vec l, Vec v, Real alpha) {
    const Real t = square(1 - sheen_alpha(alpha));
    const auto fit = [&](Real x) {
        return blend(21.5473_r, 25.3245_r, t) /
                   (1 + blend(3.82987_r, 3.32435_r, t) * power(x, blend(0.19823_r, 0.16801_r, t))) +
               blend(-1.97760_r, -1.27393_r, t) * x + blend(-4.32054_r, -4.85967_r, t);
    };
    const auto lambda = [&](Real x) {
        return std::exp(x < 0.5_r ? fit(x) : 2 * fit(0.5_r) - fit(std::max(1 - x, 1e-7_r)));
    };
    const Real n_l = std::max(dot(n, l), 1e-4_r), n_v = std::max(std::abs(dot(n, v)), 1e-4_r);
    return dot(n, l) > 0 ? 1 / ((1 + lambda(n_v) + lambda(n_l)) * 4 * n_v * n_l) : 0;
}
inline Real charlie_albedo(Real cosine, Real alpha) {
    return table_at(halfway::detail::charlie_albedo_table, std::sqrt(saturate(cosine)),
                    std::log(sheen_alpha(alpha)) / std::log(square(0.07_r)))
        .x;
}

// KHR_materials_iridescence.

inline Real f0_between(Real a, Real b) { return square((a - b) / (a + b)); }

/// The eye's response to a path difference in nanometres, in linear sRGB.
inline Vec sensitivity(Real path, Vec shift) {
    const Real phase = 2 * pi * path * 1e-9_r;
    const auto gaussian = [&](Real height, Real centre, Real variance, Real by) {
        return height * std::sqrt(2 * pi * variance) * std::cos(centre * phase + by) *
               std::exp(-square(phase) * variance) / 1.0685e-7_r;
    };
    const Vec xyz(gaussian(5.4856e-13_r, 1.6810e6_r, 4.3278e9_r, shift.x) +
                      gaussian(9.7470e-14_r, 2.2399e6_r, 4.5282e9_r, shift.x),
                  gaussian(4.4201e-13_r, 1.7953e6_r, 9.3046e9_r, shift.y),
                  gaussian(5.2481e-13_r, 2.2084e6_r, 6.6121e9_r, shift.z));
    return {dot(xyz, Vec(3.2404542_r, -1.5371385_r, -0.4985314_r)),
            dot(xyz, Vec(-0.9692660_r, 1.8760108_r, 0.0415560_r)),
            dot(xyz, Vec(0.0556434_r, -0.2040259_r, 1.0572252_r))};
}

inline Vec thin_film(Vec f0, Real cosine, Real film_ior, Real thickness) {
    const Real ior = std::max(film_ior, 1.0_r);
    const Real outer = saturate(cosine), inner = std::sqrt(1 - 1 / square(ior) + square(outer / ior));
    const Real top = blend(f0_between(ior, 1), 1.0_r, schlick_weight(outer)), passed = 1 - top;
    Vec bottom(0), shift(0);
    for (int k = 0; k < 3; ++k) {
        const Real root = std::sqrt(std::min(f0[k], 0.9999_r)), base = (1 + root) / (1 - root);
        bottom[k] = blend(f0_between(base, ior), 1.0_r, schlick_weight(inner));
        shift[k] = pi + ((base - ior) / (base + ior) < -1e-5_r ? pi : 0);
    }
    const Vec both = clamp(top * bottom, 1e-5_r, 0.9999_r), returned = square(passed) * bottom / (1.0_r - both);
    Vec sum = top + returned, amplitude = returned - passed;
    for (const Real order : {1.0_r, 2.0_r}) {
        amplitude *= sqrt(both);
        sum += amplitude * 2.0_r * sensitivity(order * 2 * ior * thickness * inner, order * shift);
    }
    return max(sum, 0.0_r);
}

// KHR_materials_transmission, volume and dispersion.

inline Real thin_btdf(Vec l, Vec v, Pair alphas) {
    return l.z < 0 ? anisotropic_ggx(above(l) + v, alphas) * unmasked(l, alphas) * unmasked(v, alphas) / 4 : 0;
}
inline Vec refracting_normal(Vec l, Vec v, Real eta) { return unit(eta > 1 ? -(v + eta * l) : v + eta * l); }
/// Walter et al. (2007), equation 21.
inline Real refraction_btdf(Vec l, Vec v, Pair alphas, Real eta) {
    const Vec h = refracting_normal(l, v, eta);
    if (l.z >= 0 || dot(h, v) <= 0 || dot(h, l) >= 0) return 0;
    return -dot(h, l) * dot(h, v) * square(eta) * unmasked(l, alphas) * unmasked(v, alphas) *
           anisotropic_ggx(h, alphas) / square(dot(h, v) + eta * dot(h, l));
}
inline Vec fresnel_inside(Vec f0, Vec f90, Real cosine, Vec iors) {
    Vec result(1);
    for (int k = 0; k < 3; ++k) {
        const Real sine = iors[k] * std::sqrt(1 - square(saturate(cosine)));
        if (sine < 1) result[k] = blend(f0[k], f90[k], schlick_weight(std::sqrt(1 - square(sine))));
    }
    return result;
}
inline Vec dispersed_iors(Real ior, Real dispersion) {
    const Real blue_less_red = (ior - 1) * dispersion / 20;
    return max(ior + Vec(-0.5_r, 0, 0.5_r) * blue_less_red, 1.0_r);
}
inline Vec transmittance(Vec color, Real distance, Real travelled) {
    return distance > 0 ? pow(unit_range(color), Vec(travelled / distance)) : Vec(1);
}

/// The whole material, for one view.
class GltfSurface {
public:
    GltfSurface(const halfway::Gltf<Vec>& material, Vec outward, Vec view) : m_(material), v_(view) {
        const bool passes_light = m_.metallic < 1 && (m_.transmission > 0 || m_.diffuse_transmission > 0);
        const Real side = passes_light && dot(outward, view) < 0 ? -1 : 1;
        is_inside_ = side < 0 && m_.thickness > 0;
        n_ = side * outward;
        coat_normal_ = m_.clearcoat_normal == Vec(0) || outward == Vec(0) ? n_ : side * unit(m_.clearcoat_normal);
        Vec t = unit(m_.tangent) - dot(unit(m_.tangent), outward) * outward;
        t = length(t) > 1e-3_r ? unit(t) : around_normal(outward, {1, 0, 0});
        t_ = t * std::cos(m_.anisotropy_rotation) + cross(outward, t) * std::sin(m_.anisotropy_rotation);
    }

    [[nodiscard]] Vec emitted() const {
        return m_.unlit > 0 ? unit_range(m_.base_color) : m_.emissive * (1 - coat_cover());
    }

    /// The BSDF times |n.l|.
    [[nodiscard]] Vec reflected(Vec l) const {
        if (m_.unlit > 0 || n_ == Vec(0)) return Vec(0);
        const Vec under = largest(m_.sheen_color) > 0 ? with_sheen(l) : base(local(l), local(v_));
        if (m_.clearcoat == 0) return under;
        const Real alpha = square(std::max(m_.clearcoat_roughness, 0.03_r));
        const Real coat = ggx(coat_normal_, half_vector(l, v_), alpha) * smith_visibility(coat_normal_, l, v_, alpha) *
                          lambert(coat_normal_, l);
        return blend(under, coat * gain(Vec(1), ggx_albedo(std::abs(dot(coat_normal_, v_)), alpha)), coat_cover());
    }

private:
    struct Schlick {
        Vec f0, f90;

        [[nodiscard]] Vec at(Real cosine) const { return blend(f0, f90, schlick_weight(cosine)); }
    };

    [[nodiscard]] Vec local(Vec w) const { return {dot(w, t_), dot(w, cross(n_, t_)), dot(w, n_)}; }
    [[nodiscard]] Real coat_cover() const {
        return m_.clearcoat * blend(0.04_r, 1.0_r, schlick_weight(std::abs(dot(coat_normal_, v_))));
    }
    [[nodiscard]] Vec gain(Vec f0, Pair albedo) const {
        return 1.0_r + m_.energy_compensation * f0 * (1 - albedo.x - albedo.y) / (albedo.x + albedo.y);
    }

    [[nodiscard]] Vec with_sheen(Vec l) const {
        const Real alpha = square(m_.sheen_roughness);
        const Real albedo = charlie_albedo(std::max(std::abs(dot(n_, v_)), 1e-4_r), alpha);
        const Vec color = unit_range(m_.sheen_color) / blend(1.0_r, std::max(albedo, 1.0_r), m_.energy_compensation);
        const Vec view = dot(n_, v_) < 0 ? -mirror(v_, n_) : v_;
        return color * charlie_distribution(n_, half_vector(l, view), alpha) * charlie_visibility(n_, l, view, alpha) *
                   lambert(n_, l) +
               base(local(l), local(v_)) * positive(1 - largest(color) * albedo);
    }

    [[nodiscard]] Schlick filmed(Vec f0, Real f90) const {
        if (m_.iridescence == 0) return {f0, Vec(f90)};
        Vec film = thin_film(f0, std::abs(dot(n_, v_)), m_.iridescence_ior, m_.iridescence_thickness);
        film = blend(film, min(film, 1.0_r), m_.energy_compensation);
        return {blend(f0, film, m_.iridescence), blend(Vec(f90), film, m_.iridescence)};
    }

    /// With the eye on the point there is no view, and halfway takes the mean of l.h = 1 and v.h = 0.
    static Real half_cosine(Vec l, Vec v) { return v == Vec(0) ? 0.5_r : std::cos(angle_between(l, v) / 2); }

    [[nodiscard]] Vec base(Vec l, Vec v) const {
        const Real alpha = square(std::max(m_.roughness, 0.03_r)), made_good = m_.energy_compensation;
        const Pair alphas(blend(alpha, 1.0_r, square(m_.anisotropy_strength)), alpha);
        const Pair albedo =
            m_.anisotropy_strength > 0 ? anisotropic_albedo(v, alphas) : ggx_albedo(std::abs(v.z), alpha);
        const Vec color = unit_range(m_.base_color);
        const Schlick metal = filmed(color, 1);
        const Schlick top = filmed(min(f0_between(m_.ior, 1) * m_.specular_color, 1.0_r) * m_.specular, m_.specular);

        const Real cosine = half_cosine(above(l), v);
        const Real specular = anisotropic_ggx(half_vector(l, v), alphas) * anisotropic_visibility(l, v, alphas) * l.z;
        const Vec gloss = top.at(cosine) * gain(top.f0, albedo) * specular;
        const Real left =
            positive(1 - made_good * largest((top.f0 * albedo.x + top.f90 * albedo.y) * gain(top.f0, albedo)));
        const auto entering = [&](Real at) { return positive(1 - (1 - made_good) * largest(top.at(at))) * left; };

        const Vec through =
            m_.thickness > 0 ? transmittance(m_.attenuation_color, m_.attenuation_distance, m_.thickness) : Vec(1);
        const Vec diffuse =
            blend(color * positive(l.z), unit_range(m_.diffuse_transmission_color) * through * positive(-l.z),
                  m_.diffuse_transmission) /
            pi;

        Vec glass = gloss;
        if (m_.transmission > 0 && m_.thickness > 0) {
            const Vec iors = max(dispersed_iors(m_.ior > 0 ? m_.ior : 100, m_.dispersion), 1.01_r);
            if (is_inside_) glass = fresnel_inside(top.f0, top.f90, cosine, iors) * specular;
            for (int k = 0; k < 3 && l.z < 0; ++k) {
                const Real eta = is_inside_ ? 1 / iors[k] : iors[k];
                const Vec h = refracting_normal(l, v, eta);
                glass[k] = color[k] * through[k] * refraction_btdf(l, v, alphas, eta) *
                           blend(-l.z, 1 / unmasked(l, alphas), made_good) *
                           (is_inside_ ? positive(1 - largest(top.at(-dot(h, l)))) : entering(dot(h, v)));
            }
        } else if (m_.transmission > 0 && l.z < 0) {
            const Real whole = anisotropic_ggx(above(l) + v, alphas) * anisotropic_visibility(above(l), v, alphas) /
                               (albedo.x + albedo.y);
            glass = color * blend(thin_btdf(l, v, alphas), whole, made_good) * -l.z * entering(cosine);
        }
        return blend(blend(gloss + diffuse * entering(cosine), glass, m_.transmission),
                     metal.at(cosine) * gain(metal.f0, albedo) * specular, m_.metallic);
    }

    halfway::Gltf<Vec> m_;
    Vec v_, n_, coat_normal_, t_;
    bool is_inside_;
};

}  // namespace book
