// What a point has received from its lights, and the colour that follows from it.
#pragma once

#include "../materials/material.hpp"
#include "../terms/classic.hpp"
#include "scene.hpp"

#include <array>
#include <cstddef>

namespace halfway::detail {

/// What all the lights on a point share: n and v are unit vectors.
template <Vec3 V>
struct Frame {
    V position;
    V n;
    V v;
};

template <Vec3 W>
HALFWAY_INLINE constexpr Frame<W> make_frame(const Surface<W>& surface, const W& view, bool two_sided = false) {
    Frame<W> frame{surface.position, math::named<"n">(math::normalize(surface.normal)),
                   math::named<"v">(math::normalize(view))};
    if (two_sided) frame.n = face_view(frame.n, frame.v);
    return frame;
}

/// The direction from a point to the scene's viewer, of any length.
template <Vec3 W, class SceneType>
HALFWAY_INLINE constexpr W view_from(const W& position, const SceneType& scene) {
    const auto size = math::abs(convert<WorkingVector<decltype(scene.view)>>(scene.view));
    return size.x + size.y + size.z > 0 ? convert<W>(scene.view) : convert<W>(scene.eye) - position;
}

template <class L>
concept HasAmbient = requires(const L& light) { light.ambient_color(); };

/// A sum over the lights for each channel of the lobes, before its colour. If the lights have ambient colours of their
/// own, the sum of those comes last.
template <LobeSum Sum, class L>
using Received = std::array<typename Sum::Vector, Sum::channels + (HasAmbient<L> ? 1 : 0)>;

template <template <class> class M, Vec3 W, LobeSum Sum, std::size_t Count>
HALFWAY_INLINE constexpr Components<W> reflected(const M<W>& material, const Sum& lobes, const Frame<W>& frame,
                                                 const std::array<W, Count>& received, W ambient_light) {
    if constexpr (Count > Sum::channels) ambient_light += received.back();
    Components<W> parts = unlit(material, ambient_light);
    if constexpr (requires { material.emissive_color(frame.n, frame.v); })
        parts.emissive = material.emissive_color(frame.n, frame.v);
    // The first of each part is assigned, as adding it to 0 would cost an instruction.
    bool has_diffuse = false, has_specular = false;
    for_each_color(lobes, [&]<class C>(C, const W& color) HALFWAY_INLINE_LAMBDA {
        W& part = C::part == Part::diffuse ? parts.diffuse : parts.specular;
        bool& is_begun = C::part == Part::diffuse ? has_diffuse : has_specular;
        part = is_begun ? part + received[C::index] * color : received[C::index] * color;
        is_begun = true;
    });
    return parts;
}

}  // namespace halfway::detail
