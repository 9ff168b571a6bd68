// Includes every header, and instantiates the core library on every back end, with no GLM to hide what <windows.h>
// does.
#ifdef _WIN32
#include <windows.h>
#endif
#ifndef min  // as <windows.h> has them, wherever it was kept from defining them
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#endif

#include <halfway/batch.hpp>
#include <halfway/dispatch.hpp>
#include <halfway/emit.hpp>
#include <halfway/environment.hpp>
#include <halfway/gltf.hpp>
#include <halfway/halfway.hpp>
#include <halfway/image.hpp>
#include <halfway/open_pbr.hpp>

#ifndef min
#error "halfway must leave the user's macros as it found them"
#endif

#include "second_file.hpp"

namespace {

using namespace halfway;

constexpr vec3f up{0, 0, 1};

template <AnyTerm T>
bool works(const T& formula) {
    return [&]<class... Parameters>(detail::TypeList<Parameters...>) {
        [[maybe_unused]] const auto bound = tolerance(accuracy::cpu, formula, Parameters{}...);
        const auto result = formula(Parameters{}...);
        if constexpr (Struct<std::remove_const_t<decltype(result)>>) {
            return pack(result).floats[0] >= 0;
        } else {
            std::array<std::remove_const_t<decltype(result)>, 3> many{};
            evaluate_batch(formula, output_members(many), constant_fields(Parameters{})...);
            bool agrees = true;
            detail::for_each_number(convert<vec3d>(many[2] - result) / bound,
                                    [&](double share) { agrees = agrees && math::abs(share) <= 1; });
            return agrees;
        }
    }(typename T::template Parameters<vec3f>{});
}

template <template <class> class M>
bool works(Emitted<M> /*tag*/) {
    const std::array lights{spot_light(up, -up, up, 0, 1, inverse_square(5))};
    const Scene<vec3f> scene{.eye = up, .lights = lights};
    const Surface<vec3f> surface{.normal = up};
    std::array<vec3f, 70> colors{};
    shade_batch(M<Field3>{}, constant_fields(surface), scene, colors);
    return math::length(convert<vec3d>(colors.back() - shade(M<vec3f>{}, surface, scene))) <=
           math::length(tolerance(accuracy::cpu, M<vec3f>{}, surface, scene));
}

bool wide_lights_work() {
    const Environment sky(std::array{1.F, 1.F, 1.F}, 1, 1, {.width = 256});
    const std::array discs{disc_light(up, -up, 1, vec3f{1, 1, 1})};
    const WideScene<vec3f> scene{.eye = up, .area_lights = discs, .environment = environment_light<vec3f>(sky)};
    return math::abs(shade(NormalizedPhong<vec3f>{.diffuse = up}, Surface<vec3f>{.normal = up}, scene).z - 1.5F) <
           1e-5F;
}

/// A matt white surface has the BSDF 1 / pi.
bool large_materials_work() {
    const auto is_matt = [](const auto& material) {
        return math::abs(scattering(material, up, up).eval(up).z * static_cast<float>(math::pi) - 1) < 1e-3F;
    };
    return is_matt(Gltf<vec3f>{.base_color = up, .metallic = 0, .specular = 0}) &&
           is_matt(OpenPbr<vec3f>{.base_color = up, .specular_weight = 0});
}

bool frames_are_checked() {
    const std::array lights{directional_light(up, up)};
    std::array<std::uint32_t, 4> frame{0xFF0000, 0xFF0000, 0x800000, 0xFF0000};
    const FrameReport report =
        check_frame(Phong<Field3>{.diffuse = up}, {.normal = up}, Scene<vec3f>{.eye = up, .lights = lights},
                    texels(frame, Rows{2, 2}, Format::srgba8));
    return report.wrong == 1 && report.worst_index == 2;
}

}  // namespace

int main(int argc, char** /*argv*/) {
    if (argc > 1) {
        std::array<vec3f, 70> colors{};
        const std::array<float, 2> too_few{};
        shade_batch(Phong<Field3>{.shininess = too_few}, {}, Scene<vec3f>{}, colors);
    }
    const bool same_text =
        emit(Language::msl, emitted<Phong>) == emitted_in_second_file() && !emit_library(Language::hlsl).empty();
    return same_text && wide_lights_work() && large_materials_work() && frames_are_checked() &&
                   visit_library([](const auto&... entries) { return (works(entries) && ...); })
               ? 0
               : 1;
}
