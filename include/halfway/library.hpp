// The library's list. An entry here reaches `emit_library`, the halfway-emit command and every agreement test.
#pragma once

#include "materials/classic.hpp"
#include "materials/fixed_function.hpp"
#include "materials/metallic_roughness.hpp"
#include "materials/normalized.hpp"
#include "terms/classic.hpp"
#include "terms/display.hpp"
#include "terms/exposure.hpp"
#include "terms/falloff.hpp"
#include "terms/fog.hpp"
#include "terms/fresnel.hpp"
#include "terms/g_buffer.hpp"
#include "terms/ggx_albedo.hpp"
#include "terms/microfacet.hpp"
#include "terms/normalized.hpp"
#include "terms/rough_diffuse.hpp"
#include "terms/sampling.hpp"

namespace halfway {

/// Calls `visit` once, with every term and then an `emitted<...>` for every material.
template <std::copy_constructible Visitor>
constexpr auto visit_library(Visitor visit) {
    return visit(
        // Classic
        ambient, hemisphere_ambient, lambert, wrap_diffuse, face_view, bend_normal, half_vector, phong, blinn_phong,
        // Normalised
        phong_normalization, blinn_phong_normalization, normalized_phong, normalized_blinn_phong,
        blinn_exponent_from_phong, phong_exponent_from_blinn, roughness_from_shininess, shininess_from_roughness,
        // Lights
        distance_attenuation, range_window, spot_cone,
        // Physically based
        schlick_weight, fresnel_schlick, fresnel_dielectric, ggx_distribution, smith_visibility, oren_nayar, ggx_albedo,
        burley_diffuse, metallic_roughness_brdf,
        // Sampling
        around_normal, sample_cosine, cosine_density, sample_power, power_density, sample_visible_normal,
        visible_normal_density, sample_ggx, ggx_density,
        // G-buffers
        octahedral_encode, octahedral_decode, position_from_depth, position_from_gl_depth, mapped_normal,
        // Display
        srgb_encode, srgb_decode, pbr_neutral, reinhard_per_channel, aces_hill, agx_rec2020_fit, ev100_from_camera,
        exposure_from_ev100, linear_fog, exponential_fog, exponential_squared_fog,
        // Fixed function
        fixed_function_colors, fixed_function_side,
        // Materials
        emitted<Phong>, emitted<BlinnPhong>, emitted<NormalizedPhong>, emitted<NormalizedBlinnPhong>,
        emitted<FixedFunction>, emitted<MetallicRoughness>);
}

}  // namespace halfway
