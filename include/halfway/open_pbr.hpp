// OpenPBR Surface, and the terms that it is made of, on the standard library alone.
#pragma once

#include "halfway.hpp"

#include "core/prologue.inc"

#include "materials/open_pbr.hpp"

namespace halfway {

/// `visit_library`, for what this header adds.
template <std::copy_constructible Visitor>
constexpr auto visit_open_pbr_library(Visitor visit) {
    return visit(
        // The base
        eon_diffuse, fresnel_f82, open_pbr_alphas, modulated_ior, dielectric_albedo, cauchy_iors,
        // Layers
        refracted_cosine, mean_fresnel_dielectric, coat_darkening, coat_roughening, fuzz_fit,
        // Media
        henyey_greenstein, sample_henyey_greenstein, single_scattering_albedo,
        // The material
        emitted<OpenPbr>);
}

}  // namespace halfway

#include "core/epilogue.inc"
