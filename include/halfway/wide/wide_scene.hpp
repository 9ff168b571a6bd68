// A scene with area lights and surroundings, and `shade` and `direct` for them.
#pragma once

#include "../environment/environment.hpp"
#include "../shading/shade.hpp"
#include "sum.hpp"

#include <cstddef>
#include <optional>

namespace halfway {

/// A `Scene` with more kinds of light. Shadows count the area lights after the lamps.
template <Vec3 V, template <class> class LightType = Light>
struct WideScene {
    V eye = splat<V>(0);
    V view = splat<V>(0);
    V ambient = splat<V>(0);
    View<LightType<V>> lights{};
    bool two_sided = false;
    View<AreaLight<V>> area_lights{};
    std::optional<EnvironmentLight<V>> environment{};
    std::optional<Probe<V>> probe{};
};

namespace detail {

/// The wide lights' part of a point's colour. `for_each_area(add)` calls `add(light, shadow)` for each that may reach
/// it.
template <template <class> class M, Vec3 W, class Sky, class ForEachArea>
HALFWAY_INLINE constexpr Components<W> lit_widely(const M<W>& material, const Frame<W>& frame,
                                                  const std::optional<Sky>& sky, const std::optional<Probe<W>>& probe,
                                                  ForEachArea for_each_area) {
    WideLightSum<M, W, Sky> sum(material, frame);
    for_each_area([&](const auto& light, const scalar_t<W>& shadow) HALFWAY_INLINE_LAMBDA { sum.add(light, shadow); });
    const auto [diffuse, specular] = sum.finish(sky ? &*sky : nullptr, probe ? &*probe : nullptr);
    return {.diffuse = diffuse, .specular = specular};
}

/// What a shader has of an environment.
template <Vec3 W>
struct BoundEnvironment {
    EnvironmentSettings<W> settings;
    image_t<W> levels;
};

/// On numbers it has the type that a scene has, so that `direct` and `shade` share their code.
template <Vec3 W>
struct SkyFor {
    using Type = BoundEnvironment<W>;
};

template <Vec3 W>
    requires std::floating_point<scalar_t<W>>
struct SkyFor<W> {
    using Type = EnvironmentLight<W>;
};

inline constexpr auto patch_of = term<"area_light_patch", "light", "position">(
    "An area light as a point sees it.",
    []<Vec3 V>(AreaLight<V> light, V position) { return light.seen_from(position); });

/// What one wide light adds.
template <template <class> class M, Vec3 W, class L>
HALFWAY_INLINE constexpr W lit_by_one(const M<W>& material, const Frame<W>& frame, const L& light) {
    WideLightSum<M, W, typename SkyFor<W>::Type> sum(material, frame);
    const auto total = [&](auto... surroundings) HALFWAY_INLINE_LAMBDA {
        const auto [diffuse, specular] = sum.finish(surroundings...);
        return diffuse + specular;
    };
    if constexpr (std::same_as<L, AreaLight<W>>) {
        const Patch<W> patch = math::named<"seen">(patch_of(light, frame.position));
        sum.add(patch);
        return math::named<"color">(
            math::when(patch.shines(), [&]() HALFWAY_INLINE_LAMBDA { return total(nullptr, nullptr); }, 0));
    } else if constexpr (std::same_as<L, Probe<W>>) {
        return total(nullptr, &light);
    } else {
        return total(&light, nullptr);
    }
}

template <template <class> class M, Vec3 V, class L>
HALFWAY_INLINE constexpr V wide_direct(const M<V>& material, const Surface<V>& surface, const V& view, const L& light) {
    using W = basic_vec3<scalar_t<V>>;
    return convert<V>(lit_by_one(convert<W>(material), make_frame(convert<W>(surface), convert<W>(view)), light));
}

}  // namespace detail

template <template <class> class M, template <class> class L, Vec3 V, Shadows F = NoShadows>
    requires Material<M<V>> && LightSource<L<V>>
constexpr Components<V> shade_components(const M<V>& material, const Surface<V>& surface, const WideScene<V, L>& scene,
                                         F shadows = {}) {
    using W = basic_vec3<scalar_t<V>>;
    const auto of_lamps = convert<W>(shade_components(material, surface, detail::lamps_of(scene), shadows));
    const Surface<W> point = convert<W>(surface);
    const auto frame = detail::make_frame(point, detail::view_from(point.position, scene), scene.two_sided);
    const auto wide = detail::lit_widely(
        convert<W>(material), frame, std::optional<EnvironmentLight<W>>(scene.environment),
        detail::converted<W>(scene.probe), [&](auto add) {
            for (std::size_t i = 0; i < scene.area_lights.size(); ++i)
                add(convert<W>(scene.area_lights[i]), static_cast<scalar_t<W>>(+shadows(scene.lights.size() + i)));
        });
    return convert<V>(detail::sum_of_parts(of_lamps, wide));
}

template <template <class> class M, template <class> class L, Vec3 V, Shadows F = NoShadows>
    requires Material<M<V>> && LightSource<L<V>>
constexpr V shade(const M<V>& material, const Surface<V>& surface, const WideScene<V, L>& scene, F shadows = {}) {
    using W = basic_vec3<scalar_t<V>>;
    return convert<V>(
        detail::final_color(convert<W>(material), convert<W>(shade_components(material, surface, scene, shadows))));
}

template <template <class> class M, Vec3 V>
    requires Material<M<V>>
constexpr V direct(const M<V>& material, const Surface<V>& surface, const V& view, const AreaLight<V>& light) {
    return detail::wide_direct(material, surface, view, convert<basic_vec3<scalar_t<V>>>(light));
}

template <template <class> class M, Vec3 V>
    requires Material<M<V>>
constexpr V direct(const M<V>& material, const Surface<V>& surface, const V& view, const Probe<V>& probe) {
    return detail::wide_direct(material, surface, view, convert<basic_vec3<scalar_t<V>>>(probe));
}

template <template <class> class M, Vec3 V>
    requires Material<M<V>>
V direct(const M<V>& material, const Surface<V>& surface, const V& view, const EnvironmentLight<V>& light) {
    return detail::wide_direct(material, surface, view, EnvironmentLight<basic_vec3<scalar_t<V>>>(light));
}

/// Made by `wide_lights_of`. An emitter prints a function for each of `Lights`.
template <class MaterialEntry>
struct EmittedWideLights {
    using Lights = detail::TypeList<AreaLight<vec3f>, EnvironmentSettings<vec3f>, Probe<vec3f>>;

    MaterialEntry material;

    template <template <class> class M, Vec3 W, class L>
    static W lit(const M<W>& own, const detail::Frame<W>& frame, const L& light, const image_t<W>& levels) {
        if constexpr (std::same_as<L, EnvironmentSettings<W>>) {
            return detail::lit_by_one(own, frame, detail::BoundEnvironment<W>{light, levels});
        } else {
            return detail::lit_by_one(own, frame, light);
        }
    }

    template <class L>
    static constexpr bool takes_image = std::same_as<L, EnvironmentSettings<vec3f>>;
};

/// Stands for what wide lights add to a material, in a call of `emit`. It takes `emitted<M>`, or what `with_fixed`
/// makes.
template <std::copy_constructible MaterialEntry>
EmittedWideLights<MaterialEntry> wide_lights_of(MaterialEntry material) {
    return {std::move(material)};
}

}  // namespace halfway
