// Shades under a disc, and checks that frame, through the dispatched kernels.
#include <halfway/dispatch.hpp>
#include <halfway/environment.hpp>

#include <array>

int main() {
    using namespace halfway;
    constexpr vec3f up{0, 0, 1}, color{0.25, 0.5, 1};
    const Phong<Field3> matt{.diffuse = color};
    // A disc as far away as its radius has a form factor of one half.
    const std::array discs{disc_light(up, -up, 1, splat<vec3f>(1 / math::pi))};
    const WideScene<vec3f> scene{.eye = up, .area_lights = discs};
    std::array<vec3f, 70> frame{};

    dispatched::shade_batch(matt, {.normal = up}, scene, frame);
    const bool shades = math::length(frame.back() - color / 2) < 1e-3F;

    frame[41] = color;
    const FrameReport report = dispatched::check_frame(matt, {.normal = up}, scene, frame);
    return shades && report.wrong == 1 && report.worst_index == 41 ? 0 : 1;
}
