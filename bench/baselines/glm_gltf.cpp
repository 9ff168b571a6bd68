// glTF's material with all its extensions, as one writes it with GLM. What no light changes is done once for a point,
// and each light takes only the lobes on its side. The table of the sheen's albedo is halfway's.
#include "../gltf.hpp"

#include <glm/gtc/constants.hpp>

#include <algorithm>

using glm::vec3;

namespace {

constexpr float pi = glm::pi<float>();

float square(float x) { return x * x; }
float largest(vec3 c) { return std::max({c.x, c.y, c.z}); }

float schlick(float cosine) {
    const float rest = 1 - std::min(cosine, 1.F);
    return square(square(rest)) * rest;
}

/// Belcour and Barla's film, at one angle.
class Film {
public:
    Film(float ior, float thickness, float cosine)
        : ior_(ior), top_(glm::mix(square((ior - 1) / (ior + 1)), 1.F, schlick(cosine))) {
        const float inner_cosine = std::sqrt(1 - (1 - cosine * cosine) / (ior * ior));
        inner_weight_ = schlick(inner_cosine);
        first_ = fringe(2 * ior * thickness * inner_cosine);
        second_ = fringe(4 * ior * thickness * inner_cosine);
    }

    [[nodiscard]] vec3 over(vec3 f0) const {
        constexpr glm::mat3 rgb(3.2404542F, -0.969266F, 0.0556434F, -1.5371385F, 1.8760108F, -0.2040259F, -0.4985314F,
                                0.041556F, 1.0572252F);
        const vec3 root = sqrt(min(f0, 0.9999F));
        const vec3 base = (1.F + root) / (1.F - root);
        const vec3 amplitude = (base - ior_) / (base + ior_);
        const vec3 bottom = mix(amplitude * amplitude, vec3(1), inner_weight_);
        const vec3 both = clamp(top_ * bottom, 1e-5F, 0.9999F);
        const vec3 series = square(1 - top_) * bottom / (1.F - both);
        // Both phase shifts are 0 or pi, so they only choose the first fringe's sign.
        const vec3 waves = sqrt(both) * (rgb * (-sign(amplitude) * first_)) + both * (rgb * second_);
        return max(top_ + series + 2.F * (series - (1 - top_)) * waves, 0.F);
    }

private:
    /// In XYZ, for a path difference in nanometres.
    static vec3 fringe(float path) {
        constexpr glm::vec4 heights(5.4856e-13F, 4.4201e-13F, 5.2481e-13F, 9.747e-14F);
        constexpr glm::vec4 centres(1.681e6F, 1.7953e6F, 2.2084e6F, 2.2399e6F);
        constexpr glm::vec4 variances(4.3278e9F, 9.3046e9F, 6.6121e9F, 4.5282e9F);
        const float phase = 2e-9F * pi * path;
        const glm::vec4 each =
            heights * sqrt(2 * pi * variances) / 1.0685e-7F * cos(centres * phase) * exp(-variances * phase * phase);
        return {each.x + each.w, each.y, each.z};
    }

    float ior_, top_, inner_weight_;
    vec3 first_, second_;
};

/// Conty and Kulla's sheen, for one view.
class Sheen {
public:
    Sheen(float alpha, float n_v) : half_power_(0.5F / alpha), n_v_(std::max(n_v, 1e-4F)) {
        const float t = square(1 - alpha);
        a_ = glm::mix(21.5473F, 25.3245F, t);
        b_ = glm::mix(3.82987F, 3.32435F, t);
        c_ = glm::mix(0.19823F, 0.16801F, t);
        d_ = glm::mix(-1.9776F, -1.27393F, t);
        e_ = glm::mix(-4.32054F, -4.85967F, t);
        middle_ = fit(0.5F);
        view_lambda_ = lambda(n_v_);
    }

    /// Times n.l.
    [[nodiscard]] float operator()(float n_l, float sine_squared) const {
        const float distribution = (1 + half_power_) / pi * std::pow(sine_squared, half_power_);
        return distribution / (4 * n_v_ * (1 + view_lambda_ + lambda(n_l)));
    }

private:
    [[nodiscard]] float fit(float x) const { return a_ / (1 + b_ * std::pow(x, c_)) + d_ * x + e_; }
    [[nodiscard]] float lambda(float x) const {
        return std::exp(x < 0.5F ? fit(x) : 2 * middle_ - fit(std::max(1 - x, 0.F)));
    }

    float half_power_, n_v_, a_, b_, c_, d_, e_, middle_, view_lambda_;
};

/// Isotropic GGX about a normal of its own, for one view.
struct Coat {
    vec3 n;
    float a2, n_v;
    float view_root = std::sqrt(a2 + (1 - a2) * n_v * n_v);

    /// Times n.l.
    [[nodiscard]] float operator()(vec3 l, vec3 h) const {
        const float n_l = dot(n, l), n_h = dot(n, h);
        if (n_l <= 0 || n_h <= 0) return 0;
        const float masking = n_l * view_root + n_v * std::sqrt(a2 + (1 - a2) * n_l * n_l);
        return a2 * n_l / (2 * pi * square(n_h * n_h * (a2 - 1) + 1) * masking);
    }
};

/// One point, in the space of its tangent, with the viewer above.
class Point {
public:
    Point(const GltfFactors& m, vec3 outward, vec3 view) : is_inside_(dot(outward, view) < 0) {
        const float side = is_inside_ ? -1 : 1;
        const vec3 across = normalize(m.tangent - dot(m.tangent, outward) * outward);
        const vec3 t =
            across * std::cos(m.anisotropy_rotation) + cross(outward, across) * std::sin(m.anisotropy_rotation);
        axes_ = {t, cross(outward, t), outward * side};
        v_ = view * axes_;

        const float alpha = square(std::max(m.roughness, 0.03F));
        stretch_ = {glm::mix(alpha, 1.F, square(m.anisotropy_strength)), alpha, 1};
        inverse_stretch_ = 1.F / stretch_;
        view_length_ = length(v_ * stretch_);

        const Film film(m.iridescence_ior, m.iridescence_thickness, v_.z);
        const vec3 f0 = min(square((m.ior - 1) / (m.ior + 1)) * m.specular_color, 1.F) * m.specular;
        const vec3 on_metal = film.over(m.base_color), on_dielectric = film.over(f0);
        f0_ = mix(f0, on_dielectric, m.iridescence);
        f90_ = mix(vec3(m.specular), on_dielectric, m.iridescence);

        const vec3 coat_normal = normalize(m.clearcoat_normal) * side * axes_;
        coat_ = {coat_normal, square(square(m.clearcoat_roughness)), std::abs(dot(coat_normal, v_))};
        cover_ = m.clearcoat * (0.04F + 0.96F * schlick(coat_.n_v));
        sheen_color_ = m.sheen_color * (1 - cover_);
        const float sheen_albedo = halfway::charlie_albedo(v_.z, square(m.sheen_roughness));
        const float base = (1 - cover_) * std::max(1 - largest(m.sheen_color) * sheen_albedo, 0.F);

        const float dielectric = base * (1 - m.metallic), diffuse = dielectric * (1 - m.transmission);
        clear_ = dielectric * m.transmission;
        const float outer = is_inside_ ? diffuse : dielectric;
        head_on_ = base * m.metallic * mix(m.base_color, on_metal, m.iridescence) + outer * f0_;
        grazing_ = base * m.metallic * mix(vec3(1), on_metal, m.iridescence) + outer * f90_;

        const vec3 through = pow(m.attenuation_color, vec3(m.thickness / m.attenuation_distance));
        matt_ = m.base_color * (diffuse * (1 - m.diffuse_transmission) / pi);
        translucent_ = m.diffuse_transmission_color * through * (diffuse * m.diffuse_transmission / pi);
        glass_ = m.base_color * through * clear_;
        iors_ = m.ior + vec3(-1, 0, 1) * ((m.ior - 1) * 0.025F * m.dispersion);
        etas_ = is_inside_ ? 1.F / iors_ : iors_;
    }

    [[nodiscard]] float n_v() const { return v_.z; }

    /// The BSDF times |n.l|.
    [[nodiscard]] vec3 operator()(vec3 to_light, const Sheen& sheen) const {
        const vec3 l = to_light * axes_;
        const vec3 h = normalize(l + v_);
        const float coated = cover_ * coat_(l, h);
        if (l.z <= 0) return coated + transmitted(l);

        const float v_h = dot(v_, h), weight = schlick(v_h);
        vec3 fresnel = mix(head_on_, grazing_, weight);
        if (is_inside_) fresnel += clear_ * fresnel_inside(v_h);
        const float gloss = distribution(h) * 0.5F / (l.z * view_length_ + v_.z * length(l * stretch_));
        return coated + sheen_color_ * sheen(l.z, h.x * h.x + h.y * h.y) +
               (fresnel * gloss + matt_ * entering(weight)) * l.z;
    }

private:
    [[nodiscard]] float distribution(vec3 h) const {
        const vec3 slopes = h * inverse_stretch_;
        return 1 / (pi * stretch_.x * stretch_.y * square(dot(slopes, slopes)));
    }

    [[nodiscard]] float entering(float weight) const { return std::max(1 - largest(mix(f0_, f90_, weight)), 0.F); }

    [[nodiscard]] vec3 fresnel_inside(float cosine) const {
        vec3 fresnel(1);
        for (int i = 0; i < 3; ++i) {
            const float outside = 1 - square(iors_[i]) * (1 - cosine * cosine);
            if (outside > 0) fresnel[i] = glm::mix(f0_[i], f90_[i], schlick(std::sqrt(outside)));
        }
        return fresnel;
    }

    [[nodiscard]] vec3 transmitted(vec3 l) const {
        const float masking = 4 / ((length(l * stretch_) - l.z) * (view_length_ + v_.z));
        vec3 refracted(0);
        for (int i = 0; i < 3; ++i) {
            const vec3 h = normalize(v_ + etas_[i] * l) * (is_inside_ ? 1.F : -1.F);
            const float v_h = dot(v_, h), l_h = -dot(l, h);
            if (h.z <= 0 || v_h <= 0 || l_h <= 0) continue;
            refracted[i] = v_h * l_h * square(etas_[i] / (v_h - etas_[i] * l_h)) * distribution(h) * masking *
                           entering(schlick(std::min(v_h, l_h)));
        }
        const float mirrored_cosine = length(vec3(l.x, l.y, -l.z) + v_) / 2;
        return (glass_ * refracted + translucent_ * entering(schlick(mirrored_cosine))) * -l.z;
    }

    bool is_inside_;
    glm::mat3 axes_;
    vec3 v_, stretch_, inverse_stretch_;
    vec3 f0_, f90_;           ///< of the dielectric
    vec3 head_on_, grazing_;  ///< of it and the metal, weighted
    vec3 sheen_color_, matt_, translucent_, glass_, iors_, etas_;
    float view_length_, cover_, clear_;
    Coat coat_{};
};

}  // namespace

Work glm_gltf_loop(const GltfFactors& shared, Points& points, const Lights& lights) {
    return [shared, &points, lights] {
        for (Texel& t : points.texels) {
            const GltfFactors material = gltf_at(t, shared);
            const Point point(material, normalize(t.normal), normalize(eye - t.position));
            const Sheen sheen(square(material.sheen_roughness), point.n_v());
            vec3 sum(0);
            for (const auto& light : lights) {
                const vec3 offset = light.position - t.position;
                const float inverse_distance = glm::inversesqrt(dot(offset, offset));
                sum += light.color * square(inverse_distance) * point(offset * inverse_distance, sheen);
            }
            t.color = sum;
        }
        return points.size();
    };
}
