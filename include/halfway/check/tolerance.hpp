// How far from the exact formula a right result may lie.
#pragma once

#include "../shading/shade.hpp"
#include "bounded_shading.hpp"

#include <array>
#include <cstddef>

namespace halfway {

/// The most that each number of `formula(args...)` may differ from the exact formula's. In the place of a condition is
/// whether it may come out either way.
template <AnyTerm T, Value... Args>
constexpr auto tolerance(const Accuracy& level, const T& formula, const Args&... args) {
    const auto result = formula(detail::as_input<double>(args, level)...);
    using Result = detail::Rebound<std::remove_const_t<decltype(result)>, vec3d>;
    std::array<double, detail::numbers_in<Result>()> bounds{};
    std::size_t next = 0;
    detail::for_each_number(result, [&]<class N>(const N& number) {
        if constexpr (Condition<N>) {
            bounds[next++] = number.unsure ? 1 : 0;
        } else {
            bounds[next++] =
                number.reach(level) * (1 + level.share) + level.share * math::abs(number.value) + level.underflow;
        }
    });
    next = 0;
    return detail::assemble<Result>([&] { return bounds[next++]; });
}

/// The most that each channel of `shade(material, surface, scene, shadows)` may differ from the exact equation's.
template <template <class> class M, template <class> class L, Vec3 V,
          template <class, template <class> class> class SceneType, Shadows F = NoShadows>
    requires Material<M<V>> && LightSource<L<V>>
constexpr vec3d tolerance(const Accuracy& level, const M<V>& material, const Surface<V>& surface,
                          const SceneType<V, L>& scene, F shadows = {}) {
    const auto input = [&](const auto& given) {
        return detail::as_input<double, detail::is_bounded_flat<M, SceneType<V, L>>>(given, level);
    };
    const auto point = input(surface);
    const auto frame = detail::make_frame(point, detail::view_from(point.position, scene), scene.two_sided);
    const auto own = input(material);
    const auto shadow = [&](std::size_t i) { return input(static_cast<double>(shadows(i))); };
    auto parts = detail::bounded_parts<L>(level, own, frame, input(scene.ambient), [&](auto& sums) {
        for (std::size_t i = 0; i < scene.lights.size(); ++i) sums.add(convert<vec3d>(scene.lights[i]), shadow(i));
    });
    if constexpr (detail::HasWideLights<SceneType<V, L>>)
        detail::add_wide_lights(parts, level, own, frame, scene,
                                detail::converted<decltype(parts.diffuse)>(scene.probe), shadow);
    const auto color = detail::final_color(own, parts);
    return vec3d{color.x.reach(level), color.y.reach(level), color.z.reach(level)} + level.underflow;
}

}  // namespace halfway
