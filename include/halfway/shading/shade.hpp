// The colour of one point.
#pragma once

#include "../core/out_of_line.hpp"
#include "loop.hpp"

#include <concepts>
#include <cstddef>

namespace halfway {

/// Gives the visibility, from 0 to 1, of the scene's light at an index. It multiplies the light's own `visibility`.
template <class F>
concept Shadows = requires(F shadows, std::size_t light) {
    { shadows(light) } -> std::convertible_to<double>;
};

struct NoShadows {
    constexpr int operator()(std::size_t /*light*/) const { return 1; }
};

namespace detail {

/// Lights in the caller's vectors, as the loop asks for them.
template <Vec3 W, class L, class F = const NoShadows>
struct LightArray {
    static constexpr bool is_simple = false, shadows_apart = false;

    const L* lights;
    F& shadows;

    [[nodiscard]] HALFWAY_INLINE constexpr const L* find(std::size_t i) const { return lights + i; }
    [[nodiscard]] HALFWAY_INLINE static constexpr auto read(const L* light) { return convert<W>(*light); }

    [[nodiscard]] HALFWAY_INLINE constexpr scalar_t<W> shadowed(const scalar_t<W>& strength, const L* light) const {
        const auto shadow = static_cast<scalar_t<W>>(+shadows(static_cast<std::size_t>(light - lights)));
        return math::named<"strength">(strength * (light->visibility * shadow));
    }
};

template <LobeSum Sum, class L, Vec3 W>
HALFWAY_INLINE constexpr void add_light(Received<Sum, L>& received, const Sum& lobes, const Frame<W>& frame,
                                        const L& light) {
    constexpr NoShadows none;
    const auto same_lobes = [made = &lobes]() HALFWAY_INLINE_LAMBDA -> const Sum& { return *made; };
    LightGroup<1, Sum, LightArray<W, L>>::add(received, same_lobes, frame, {&light, none}, 0, 1);
}

template <template <class> class M, template <class> class L, Vec3 W>
HALFWAY_INLINE constexpr W direct(const M<W>& material, const Surface<W>& surface, const W& view, const L<W>& light) {
    Frame<W> frame = make_frame(surface, view);
    auto lobes = lobes_of(material, frame.n, frame.v);
    auto received = assemble<Received<LobesOf<M, W>, L<W>>>([] { return 0; });
    add_light(received, lobes, frame, light);
    auto parts = reflected(material, lobes, frame, received, splat<W>(0));
    return HasAmbient<L<W>> ? parts.ambient + parts.diffuse + parts.specular : parts.diffuse + parts.specular;
}

template <template <class> class M, Vec3 W>
HALFWAY_INLINE constexpr W indirect(const M<W>& material, const W& ambient_light) {
    const Components<W> parts = unlit(material, ambient_light);
    return parts.emissive + parts.ambient;
}

}  // namespace detail

/// The ambient, diffuse, specular and emissive parts of a point's colour.
template <template <class> class M, template <class> class L, Vec3 V, Shadows F = NoShadows>
    requires Material<M<V>> && LightSource<L<V>>
HALFWAY_INLINE HALFWAY_FLATTEN constexpr Components<V> shade_components(const M<V>& material, const Surface<V>& surface,
                                                                        const Scene<V, L>& scene, F shadows = {}) {
    using W = basic_vec3<scalar_t<V>>;
    // These are not const, because GCC would then keep them in memory.
    M<W> own = convert<W>(material);
    Surface<W> point = convert<W>(surface);
    auto frame = detail::make_frame(point, detail::view_from(point.position, scene), scene.two_sided);
    auto steps = detail::steps_of(own, frame.n, frame.v);
    detail::LightArray<W, L<V>, F> lights{scene.lights.data(), shadows};
    auto make_lobes = [&]() HALFWAY_INLINE_LAMBDA { return detail::lobes_for_loop(own, steps, frame.n, frame.v); };
    auto received = [&]() HALFWAY_INLINE_LAMBDA {
        constexpr bool is_small = std::same_as<W, vec3f> && !detail::InSteps<M<W>>;
        if constexpr (is_small) {
            // One light is one long chain of steps, which starts sooner if the lobes come after its incidence.
            if (scene.lights.size() == 1) return detail::receive<1>(make_lobes, frame, lights, 1);
        }
        auto lobes = make_lobes();
        // With more, GCC finds the stack frame too large to inline.
        constexpr std::size_t small_group = decltype(lobes)::channels > 2 ? 4 : 8;
        constexpr std::size_t other_group = detail::InSteps<M<W>> ? 16 : 1;
        auto same_lobes = [&]() HALFWAY_INLINE_LAMBDA -> const auto& { return lobes; };
        return detail::receive<is_small ? small_group : other_group>(same_lobes, frame, lights, scene.lights.size());
    }();
    auto lobes = make_lobes();
    return convert<V>(detail::reflected(own, lobes, frame, received, convert<W>(scene.ambient)));
}

/// A point's colour: linear, and unclamped unless the material says otherwise.
template <template <class> class M, template <class> class L, Vec3 V, Shadows F = NoShadows>
    requires Material<M<V>> && LightSource<L<V>>
HALFWAY_INLINE HALFWAY_FLATTEN constexpr V shade(const M<V>& material, const Surface<V>& surface,
                                                 const Scene<V, L>& scene, F shadows = {}) {
    using W = basic_vec3<scalar_t<V>>;
    return convert<V>(
        detail::final_color(convert<W>(material), convert<W>(shade_components(material, surface, scene, shadows))));
}

/// What one light adds. `view` points to the viewer; it and the normal may have any length.
template <template <class> class M, template <class> class L, Vec3 V>
    requires Material<M<V>> && LightSource<L<V>>
HALFWAY_INLINE constexpr V direct(const M<V>& material, const Surface<V>& surface, const V& view, const L<V>& light) {
    using W = basic_vec3<scalar_t<V>>;
    return detail::flattened<scalar_t<V>>([&]() HALFWAY_INLINE_LAMBDA {
        return convert<V>(
            detail::direct(convert<W>(material), convert<W>(surface), convert<W>(view), convert<W>(light)));
    });
}

/// Emissive plus ambient.
template <template <class> class M, Vec3 V>
    requires Material<M<V>>
HALFWAY_INLINE constexpr V indirect(const M<V>& material, const V& ambient_light) {
    using W = basic_vec3<scalar_t<V>>;
    return convert<V>(detail::indirect(convert<W>(material), convert<W>(ambient_light)));
}

}  // namespace halfway
