// The reference for each subject, by name. The library's structs serve here only as plain data.
#include "../../examples/toon.hpp"
#include "../support/coated.hpp"
#include "../support/flat.hpp"
#include "subject.hpp"
#include "textbook_gltf.hpp"

#include <map>
#include <tuple>

namespace {

using namespace book;
using Reference = std::function<void(const double*, Numbers&, Vec shift)>;
using Surface = halfway::Surface<Vec>;
using FixedFunction = halfway::FixedFunction<Vec>;

template <class Result, class... Parameters>
Reference from_function(Result (*function)(Parameters...)) {
    return [function](const double* next, Numbers& out, Vec /*shift*/) {
        flatten(std::apply(function, std::tuple{take<Parameters>(next)...}), out);
    };
}

template <class Function>
Reference of(Function function) {
    return from_function(+function);
}

/// `indirect(material)` gives the colour that ambient light multiplies, and `reflected(material, n, l, v)` one light's
/// share.
template <class Material, class Indirect, class Reflected>
Reference lit(Indirect indirect, Reflected reflected) {
    return [=](const double* next, Numbers& out, Vec shift) {
        const auto material = take<Material>(next);
        const auto [position, normal] = take<Surface>(next);
        const Vec v = unit(take<Vec>(next) - position) + shift;
        Vec sum = take<Vec>(next) * indirect(material);
        if constexpr (requires { material.clearcoat; }) {
            sum += GltfSurface(material, unit(normal), v).emitted();
        } else if constexpr (requires { material.emissive; }) {
            sum += material.emissive;
        }
        for (std::size_t i = 0; i < lights_per_scene; ++i) {
            const auto light = take<halfway::Light<Vec>>(next);
            const Vec offset = light.kind > 0 ? light.position - position : light.position;
            const Real d = length(offset);
            if (d == 0) continue;
            Real strength = light.visibility * range_window(d, light.inverse_range);
            if (light.kind > 0) strength *= light.kind > 1 ? attenuation(light.attenuation, d) : 1 / (d * d);
            if (light.cone_scale > 0)
                strength *= spot_cone(dot(unit(light.aim), -offset / d), light.cos_outer, light.cone_scale);
            sum += light.color * strength * reflected(material, unit(normal), offset / d, v);
        }
        flatten(sum, out);
    };
}

template <template <class> class Material>
Reference classic(Real (*lobe)(Vec, Vec, Vec, Real), Real (*normalization)(Real) = nullptr) {
    return lit<Material<Vec>>([](const auto& m) { return m.ambient; },
                              [=](const auto& m, Vec n, Vec l, Vec v) {
                                  const Vec specular = m.specular * lobe(n, l, v, m.shininess);
                                  if (normalization == nullptr) return m.diffuse * lambert(n, l) + specular;
                                  return (m.diffuse / pi + specular * normalization(m.shininess)) * lambert(n, l);
                              });
}

halfway::FixedFunctionColors<Vec> fixed_function_colors(FixedFunction m, halfway::Components<Vec> c) {
    const Vec secondary = m.separate_specular > 0 ? c.specular : Vec(0);
    const Vec primary = c.emissive + c.ambient + c.diffuse + (m.separate_specular > 0 ? Vec(0) : c.specular);
    return {clamp(primary, 0.0_r, 1.0_r), saturate(m.alpha), clamp(secondary, 0.0_r, 1.0_r)};
}

/// The OpenGL 2.1 lighting equation.
void fixed_function(const double* next, Numbers& out, Vec shift) {
    const auto m = take<FixedFunction>(next);
    const auto [position, normal] = take<Surface>(next);
    const Vec n = unit(normal), v = unit(take<Vec>(next) - position) + shift;
    halfway::Components<Vec> sum{.ambient = m.ambient * take<Vec>(next), .emissive = m.emissive};
    for (std::size_t i = 0; i < lights_per_scene; ++i) {
        const auto light = take<halfway::FixedFunctionLight<Vec>>(next);
        const Vec offset = light.w != 0 ? light.position / light.w - position : light.position;
        if (length(offset) == 0) continue;
        const Vec l = unit(offset);
        Real strength = light.w != 0 ? attenuation(light.attenuation, length(offset)) : 1;
        if (const Real cosine = dot(-l, unit(light.spot_direction)); light.spot_cos_cutoff > -1) {
            strength *= cosine >= light.spot_cos_cutoff ? power(saturate(cosine), light.spot_exponent) : 0;
        }
        const Real lobe = (m.reflect_lobe > 0 ? phong : blinn_phong)(n, l, v, m.shininess);
        sum.ambient += strength * m.ambient * light.ambient;
        sum.diffuse += strength * light.visibility * lambert(n, l) * m.diffuse * light.diffuse;
        sum.specular += strength * light.visibility * lobe * m.specular * light.specular;
    }
    const auto colors = fixed_function_colors(m, sum);
    flatten(clamp(colors.primary + colors.secondary, 0.0_r, 1.0_r), out);
}

/// Past the far plane's horizon, w is taken to be 1e-12.
Vec unprojected(const halfway::Unprojection<Vec>& camera, Pair uv, Real z) {
    using Four = glm::vec<4, Real>;
    const auto column = [](const auto& c) { return Four(c.x, c.y, c.z, c.w); };
    const glm::mat<4, 4, Real> matrix(column(camera.across), column(camera.upward), column(camera.inward),
                                      column(camera.origin));
    const Four point = matrix * Four(uv * 2.0_r - 1.0_r, z, 1);
    return Vec(point) / std::max(point.w, 1e-12_r);
}

Real smooth(Real t) { return 3 * square(saturate(t)) - 2 * std::pow(saturate(t), 3); }

std::map<std::string, Reference> references() {
    using Camera = halfway::Unprojection<Vec>;
    using Gltf = halfway::MetallicRoughness<Vec>;
    return {
        {"ambient", of([](Vec light, Vec color) { return light * color; })},
        {"hemisphere_ambient", of([](Vec n, Vec up, Vec sky, Vec ground) {
             const Real share = saturate(0.5_r + 0.5_r * dot(n, up));
             return sky * share + ground * (1 - share);
         })},
        {"lambert", of(lambert)},
        {"wrap_diffuse", of([](Vec n, Vec l, Real w) { return positive((dot(n, l) + w) / (1 + w)); })},
        {"face_view", of([](Vec n, Vec v) { return dot(n, v) >= 0 ? n : -n; })},
        {"bend_normal", of(bend_normal)},
        {"half_vector", of(half_vector)},
        {"phong", of(phong)},
        {"blinn_phong", of(blinn_phong)},
        {"phong_normalization", of(phong_normalization)},
        {"blinn_phong_normalization", of(blinn_phong_normalization)},
        {"normalized_phong",
         of([](Vec n, Vec l, Vec v, Real s) { return phong_normalization(s) * phong(n, l, v, s); })},
        {"normalized_blinn_phong",
         of([](Vec n, Vec l, Vec v, Real s) { return blinn_phong_normalization(s) * blinn_phong(n, l, v, s); })},
        {"blinn_exponent_from_phong", of([](Real s) { return 4 * s; })},
        {"phong_exponent_from_blinn", of([](Real s) { return s / 4; })},
        {"roughness_from_shininess", of([](Real s) { return std::pow(2 / (s + 2), 0.25_r); })},
        {"shininess_from_roughness", of([](Real r) { return 2 * std::pow(std::max(r, 0.001_r), -4) - 2; })},
        {"distance_attenuation", of(attenuation)},
        {"range_window",
         of([](Real d_squared, Real inverse_range) { return range_window(std::sqrt(d_squared), inverse_range); })},
        {"spot_cone", of(spot_cone)},
        {"schlick_weight", of(schlick_weight)},
        {"fresnel_schlick", of(fresnel_schlick)},
        {"fresnel_dielectric", of(fresnel_dielectric)},
        {"ggx_distribution", of(ggx)},
        {"smith_visibility", of(smith_visibility)},
        {"ggx_albedo", of(ggx_albedo)},
        {"oren_nayar", of(oren_nayar)},
        {"burley_diffuse", of(burley)},
        {"metallic_roughness_brdf",
         of([](Gltf m, Vec n, Vec l, Vec v) { return gltf_brdf(m.base_color, m.metallic, m.roughness, n, l, v); })},
        {"around_normal", of(around_normal)},
        {"sample_cosine",
         of([](Vec n, Real u1, Real u2) { return around_normal(n, on_circle(std::sqrt(u2), std::sqrt(1 - u2), u1)); })},
        {"cosine_density", of([](Vec n, Vec l) { return lambert(n, l) / pi; })},
        {"sample_power", of([](Vec axis, Real s, Real u1, Real u2) {
             const Real log_cosine = std::log1p(-std::min(u2, 1 - 0x1p-24_r)) / (s + 1);
             return around_normal(axis, on_circle(std::sqrt(-std::expm1(2 * log_cosine)), std::exp(log_cosine), u1));
         })},
        {"power_density", of([](Vec axis, Vec l, Real s) {
             return dot(axis, l) > 0 ? (s + 1) / (2 * pi) * std::pow(saturate(dot(axis, l)), s) : 0;
         })},
        {"sample_visible_normal", of(sample_visible_normal)},
        {"visible_normal_density",
         of([](Vec n, Vec h, Vec v, Real a) { return positive(dot(v, h)) * visible_density(n, h, v, a); })},
        {"sample_ggx",
         of([](Vec n, Vec v, Real a, Real u1, Real u2) { return mirror(v, sample_visible_normal(n, v, a, u1, u2)); })},
        {"ggx_density",
         of([](Vec n, Vec l, Vec v, Real a) { return visible_density(n, half_vector(l, v), v, a) / 4; })},
        {"octahedral_encode", of(octahedral_encode)},
        {"octahedral_decode", of(octahedral_decode)},
        {"position_from_depth", of([](Camera camera, Pair uv, Real z) { return unprojected(camera, uv, z); })},
        {"position_from_gl_depth",
         of([](Camera camera, Pair uv, Real z) { return unprojected(camera, uv, 2 * z - 1); })},
        {"mapped_normal", of([](Vec texel, Vec n, glm::vec<4, Real> t, Real scale) {
             const Vec local = (texel * 2.0_r - 1.0_r) * Vec(scale, scale, 1);
             return unit(glm::mat<3, 3, Real>(Vec(t), cross(n, Vec(t)) * t.w, n) * local);
         })},
        {"srgb_encode", of([](Vec c) { return Vec(srgb_encode(c.x), srgb_encode(c.y), srgb_encode(c.z)); })},
        {"srgb_decode", of([](Vec c) { return Vec(srgb_decode(c.x), srgb_decode(c.y), srgb_decode(c.z)); })},
        {"pbr_neutral", of(pbr_neutral)},
        {"reinhard_per_channel", of([](Vec c) { return 1.0_r - 1.0_r / (1.0_r + c); })},
        {"aces_hill", of(aces_hill)},
        {"agx_rec2020_fit", of(agx)},
        {"ev100_from_camera",
         of([](Real n, Real t, Real iso) { return 2 * std::log2(n) - std::log2(t) - std::log2(iso / 100); })},
        {"exposure_from_ev100", of([](Real ev) { return 1 / (78 / (100 * 0.65_r) * std::pow(2.0_r, ev)); })},
        {"linear_fog", of(linear_fog)},
        {"exponential_fog", of([](Real c, Real density) { return std::exp(-density * c); })},
        {"exponential_squared_fog", of([](Real c, Real density) { return std::exp(-square(density * c)); })},
        {"fixed_function_colors", of(fixed_function_colors)},
        {"fixed_function_side", of([](FixedFunction front, FixedFunction back, Vec n, Real facing) {
             return halfway::FixedFunctionSide<Vec>{facing > 0 ? front : back, facing > 0 ? n : -n};
         })},

        {"anisotropic_distribution", of(anisotropic_ggx)},
        {"anisotropic_visibility", of(anisotropic_visibility)},
        {"sample_anisotropic_normal", of([](Vec v, Pair alphas, Real u1, Real u2) {
             const Vec stretch(alphas, 1);
             return unit(sample_visible_normal({0, 0, 1}, unit(above(v) * stretch), 1, u1, u2) * stretch);
         })},
        {"anisotropic_normal_density", of([](Vec h, Vec v, Pair alphas) {
             return positive(dot(above(v), h)) * anisotropic_ggx(h, alphas) * unmasked(v, alphas);
         })},
        {"anisotropic_albedo", of(anisotropic_albedo)},
        {"charlie_distribution", of(charlie_distribution)},
        {"charlie_visibility", of(charlie_visibility)},
        {"charlie_albedo", of(charlie_albedo)},
        {"f0_from_ior", of([](Real ior) { return f0_between(ior, 1); })},
        {"fresnel_inside", of(fresnel_inside)},
        {"fresnel_thin_film", of(thin_film)},
        {"thin_btdf", of(thin_btdf)},
        {"refraction_btdf", of(refraction_btdf)},
        {"dispersed_iors", of(dispersed_iors)},
        {"volume_transmittance", of(transmittance)},
        {"Gltf", lit<halfway::Gltf<Vec>>(
                     [](const auto& m) { return m.unlit > 0 ? Vec(0) : unit_range(m.base_color) * m.occlusion; },
                     [](const auto& m, Vec n, Vec l, Vec v) { return GltfSurface(m, n, v).reflected(l); })},

        {"Phong", classic<halfway::Phong>(phong)},
        {"BlinnPhong", classic<halfway::BlinnPhong>(blinn_phong)},
        {"NormalizedPhong", classic<halfway::NormalizedPhong>(phong, phong_normalization)},
        {"NormalizedBlinnPhong", classic<halfway::NormalizedBlinnPhong>(blinn_phong, blinn_phong_normalization)},
        {"FixedFunction", fixed_function},
        {"MetallicRoughness", lit<Gltf>([](const Gltf& m) { return m.base_color; },
                                        [](const Gltf& m, Vec n, Vec l, Vec v) {
                                            return gltf_brdf(m.base_color, m.metallic, m.roughness, n, l, v) *
                                                   lambert(n, l);
                                        })},

        {"rim", of([](Vec n, Vec v, Real s) { return std::pow(1 - saturate(dot(n, v)), std::min(s, 8.0_r)); })},
        {"fog", of([](Real a, Real b) {
             return smooth((1 - a) / 0.75_r) +
                    std::log2(1 + b) * length(cross(Vec(a, b, 1), Vec(std::exp2(-a), std::exp2(-b), 0.5_r)));
         })},
        {"Coated", lit<Coated<Vec>>([](const auto&) { return Vec(0); },
                                    [](const Coated<Vec>& m, Vec n, Vec l, Vec v) {
                                        const auto albedo =
                                            ggx_albedo(std::abs(dot(n, v)), square(std::max(m.roughness, 0.03_r)));
                                        return (m.coat * gltf_brdf(Vec(0.04_r), 1, m.roughness, n, l, v) +
                                                m.color / pi * (1 - m.coat * (0.04_r * albedo.x + albedo.y))) *
                                               lambert(n, l);
                                    })},
        {"Toon", lit<Toon<Vec>>([](const Toon<Vec>& m) { return m.color; },
                                [](const Toon<Vec>& m, Vec n, Vec l, Vec v) {
                                    const Real bands = std::max(m.bands, 1.0_r);
                                    return m.color * (std::round(lambert(n, l) * bands) / bands) +
                                           m.gleam * smooth((blinn_phong(n, l, v, m.shininess) - 0.4375_r) * 8);
                                })},
    };
}

}  // namespace

std::function<void(const double*, Numbers&)> textbook(const std::string& name, const glm::dvec3& shift) {
    static const auto all = references();
    if (!all.contains(name))
        halfway::detail::fail("there is no reference for \"" + name + "\"; write one in tests/agreement/textbook.cpp");
    return [&reference = all.at(name), shift](const double* input, Numbers& out) { reference(input, out, Vec(shift)); };
}
