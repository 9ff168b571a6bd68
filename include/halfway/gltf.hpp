// All of glTF's material, and the terms that it is made of, on the standard library alone.
#pragma once

#include "halfway.hpp"

#include "core/prologue.inc"

#include "materials/gltf.hpp"

namespace halfway {

/// `visit_library`, for what this header adds.
template <std::copy_constructible Visitor>
constexpr auto visit_gltf_library(Visitor visit) {
    return visit(
        // Anisotropy
        anisotropic_distribution, anisotropic_visibility, sample_anisotropic_normal, anisotropic_normal_density,
        anisotropic_albedo,
        // Sheen
        charlie_distribution, charlie_visibility, charlie_albedo,
        // Fresnel
        f0_from_ior, fresnel_inside, fresnel_thin_film,
        // Transmission
        thin_btdf, refraction_btdf, dispersed_iors, volume_transmittance,
        // The material
        emitted<Gltf>);
}

}  // namespace halfway

#include "core/epilogue.inc"
