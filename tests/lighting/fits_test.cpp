// The tables and fits of albedos, against their programs and against integrals.
#include "../../tools/open_pbr.hpp"
#include "../support/checks.hpp"

namespace lighting_fits_test {

using namespace halfway;

TEST_CASE("the table of fuzz is what its program makes") {
    for (std::size_t i = 3; i < detail::fuzz_table.entries.size(); i += 11)
        CHECK(gap(open_pbr_fits::fuzz_entry(i), convert<vec3d>(detail::fuzz_table.entries[i])) < 2e-3);
}

TEST_CASE("ggx_albedo is within 0.01 of the integral, on smooth surfaces seen edge on too") {
    for (int i = 10'000; i < 13'000; ++i) {
        const open_pbr_fits::Reflection seen(i);
        const double alpha = seen.alphas.x;
        const vec2d exact = albedo_fitting::integrated(seen.v, {alpha, alpha}), ours = ggx_albedo(seen.v.z, alpha);
        CHECK_MESSAGE(math::length(vec2d{ours.x + ours.y, ours.y} - exact) < 0.01, seen.v.z, ", ", alpha);
    }
}

TEST_CASE("the dielectric's fit is what its program makes, and is within 0.02 of the integral at any view") {
    using namespace open_pbr_fits;

    const DielectricFit fit = dielectric_albedo_coefficients();
    for (std::size_t i = 0; i < fit.size(); ++i) CHECK(gap(fit[i], double{detail::dielectric_albedo_fit[i]}) < 1e-4);

    for (int i = 10'000; i < 11'000; ++i) {
        const Reflection exact(i);
        for (std::size_t k = 0; k < etas.size(); ++k)
            CHECK_MESSAGE(gap(dielectric_albedo(exact.v, exact.alphas, etas[k]), exact.albedos[k]) < 0.02, i);
    }
}

}  // namespace lighting_fits_test
