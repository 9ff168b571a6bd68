// Scatters, evaluates a term and checks a frame through the dispatched kernels.
#include <halfway/dispatch.hpp>

#include <array>

#if __has_include("toon.hpp")
#include "toon.hpp"
#else
#include "../../../examples/toon.hpp"
#endif

int main() {
    using namespace halfway;
    constexpr vec3f up{0, 0, 1}, color{0.25, 0.5, 1};
    const Toon<Field3> matt{.color = color};
    std::array<vec3f, 70> values{};

    dispatched::scattering_batch(matt, up, up).eval(up, values);
    const bool scatters = math::length(values.back() - color) < 1e-6F;

    dispatched::evaluate_batch(srgb_encode, values, values);
    const bool encodes = math::length(values.back() - vec3f{0.537099F, 0.735357F, 1}) < 1e-5F;

    const std::array lights{directional_light(up, vec3f{1, 1, 1})};
    values.fill(color / (1 + color));
    values[41] = color;
    const FrameReport report = dispatched::check_frame(matt, {.normal = up}, Scene<vec3f>{.eye = up, .lights = lights},
                                                       values, reinhard_per_channel);
    return scatters && encodes && report.wrong == 1 && report.worst_index == 41 ? 0 : 1;
}
