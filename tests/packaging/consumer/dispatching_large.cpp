// The materials and terms that have headers of their own are dispatched with no HEADERS.
#include <halfway/dispatch.hpp>
#include <halfway/gltf.hpp>
#include <halfway/open_pbr.hpp>

#include <array>

int main() {
    using namespace halfway;
    constexpr vec3f up{0, 0, 1}, color{0.25, 0.5, 1};
    const std::array lights{directional_light(-up, splat<vec3f>(math::pi))};
    // It passes all the light from behind, as Lambert's lobe would reflect it.
    const Gltf<Field3> leaf{
        .metallic = 0, .specular = 0, .diffuse_transmission = 1, .diffuse_transmission_color = color};
    std::array<vec3f, 70> frame{};
    dispatched::shade_batch(leaf, {.normal = up}, Scene<vec3f>{.eye = up, .lights = lights}, frame);

    std::array<float, 70> phases{};
    dispatched::evaluate_batch(henyey_greenstein, phases, 0.F, 0.F);
    const bool is_isotropic = math::abs(phases.back() * 4 * math::pi - 1) < 1e-5;
    return math::length(frame.back() - color) < 1e-5F && is_isotropic ? 0 : 1;
}
