// A point's colour with its error. The lights go through the one loop singly, as their errors add at their worst.
#pragma once

#include "../shading/loop.hpp"
#include "bounded.hpp"
#include "nudging.hpp"

#include <cstddef>
#include <span>

namespace halfway::detail {

/// One light, as the loop asks for it. It stays in double, so that its own conditions are ordinary branches. It is
/// white, so that a lobe's three channels are one piece of work; its colours are exact, and multiply the result.
template <class S, class L>
struct WhiteLight {
    static constexpr bool is_simple = false, shadows_apart = false;

    struct Source {
        const L* light;

        [[nodiscard]] HALFWAY_INLINE constexpr auto at(const basic_vec3<S>& point) const { return light->at(point); }
        [[nodiscard]] static constexpr vec3d diffuse_color() { return {1, 1, 1}; }
        [[nodiscard]] static constexpr vec3d specular_color() { return {1, 1, 1}; }
        [[nodiscard]] static constexpr vec3d ambient_color()
            requires HasAmbient<L>
        {
            return {1, 1, 1};
        }
    };

    Source source;
    const S& shadow;
    S& arriving;  ///< gets the strength that the shadow leaves

    [[nodiscard]] HALFWAY_INLINE constexpr const Source* find(std::size_t /*index*/) const { return &source; }
    [[nodiscard]] HALFWAY_INLINE static constexpr Source read(const Source* found) { return *found; }
    [[nodiscard]] HALFWAY_INLINE constexpr S shadowed(const S& strength, const Source* found) const {
        return arriving = strength * (shadow * found->light->visibility);
    }
};

/// Whether a material and its lights are small enough for a flat Bounded.
template <template <class> class M, class SceneType>
inline constexpr bool is_bounded_flat = !InSteps<M<vec3f>> && !HasWideLights<SceneType>;

/// Calls `visit(a.x, b.x)` and so on.
template <class A, class B, class Visitor>
HALFWAY_INLINE constexpr void for_each_pair(A& a, const B& b, Visitor visit) {
    visit(a.x, b.x), visit(a.y, b.y), visit(a.z, b.z);
}

template <class R, bool Flat>
HALFWAY_INLINE constexpr basic_vec3<R> values_of(const basic_vec3<Bounded<R, Flat>>& v) {
    return {v.x.value, v.y.value, v.z.value};
}

template <class R, bool Flat>
HALFWAY_INLINE constexpr void widen(basic_vec3<Bounded<R, Flat>>& v, const basic_vec3<R>& by) {
    for_each_pair(
        v, by, [](Bounded<R, Flat>& number, const R& more) HALFWAY_INLINE_LAMBDA { number.slip = number.slip + more; });
}

/// The sums over lights of a point, or of a run of them.
template <class R, LobeSum Sum, class L>
class BoundedSums {
public:
    using W = Sum::Vector;
    using S = scalar_t<W>;
    using Plain = basic_vec3<R>;
    using Group = LightGroup<1, Sum, WhiteLight<S, L>>;

    Group::Sums received = nothing();
    Plain skipped = splat<Plain>(0);  ///< the most that `HighlightCut` may have dropped

    HALFWAY_INLINE constexpr BoundedSums(const Accuracy& level, const Sum& lobes, const Frame<W>& frame)
        : level_(level), lobes_(lobes), frame_(frame) {}

    HALFWAY_NOINLINE HALFWAY_FLATTEN constexpr void add(const L& light, const S& shadow) {
        auto given = nothing();
        S arriving = 0;
        Group::add(
            given, [&]() HALFWAY_INLINE_LAMBDA -> const Sum& { return lobes_; }, frame_, {{&light}, shadow, arriving},
            0, 1);

        Plain diffuse = splat<Plain>(0), highlights = diffuse;
        // Only the types of these responses are used.
        for_each_response(
            lobes_, frame_.n, [&]<class C, class Response>(C, const W& color, const Response&) HALFWAY_INLINE_LAMBDA {
                const Plain part = keep(received[C::index], given[C::index],
                                        C::part == Part::diffuse ? light.diffuse_color() : light.specular_color());
                if constexpr (C::part == Part::diffuse) diffuse = values_of(color);
                if constexpr (Deferred<Response>) highlights += math::abs(values_of(color) * part);
            });
        if constexpr (HasAmbient<L>) keep(received.back(), given.back(), light.ambient_color());
        const Plain face_on = diffuse * convert<Plain>(light.diffuse_color()) * arriving.value;
        skipped += math::min(highlights, math::abs(face_on) * level_.shortcut);
    }

private:
    HALFWAY_INLINE static constexpr Group::Sums nothing() {
        return assemble<typename Group::Sums>([]() HALFWAY_INLINE_LAMBDA { return 0; });
    }

    HALFWAY_INLINE constexpr Plain keep(W& sum, const W& white, const vec3d& color) const {
        const Plain part = values_of(white) * convert<Plain>(color);
        const Plain reach{white.x.reach(level_), white.y.reach(level_), white.z.reach(level_)};
        const Plain error =
            reach * convert<Plain>(math::abs(color) * (1 + level_.share)) + math::abs(part) * level_.share;
        for_each_pair(sum, part,
                      [](S& total, const R& more) HALFWAY_INLINE_LAMBDA { total.value = total.value + more; });
        widen(sum, error);
        return part;
    }

    const Accuracy& level_;
    const Sum& lobes_;
    const Frame<W>& frame_;
};

/// `for_each_light(sums)` calls `sums.add(light, shadow)`, with a light in double, for each that may reach the point.
template <template <class> class L, template <class> class M, class R, bool Flat, class ForEachLight>
HALFWAY_INLINE constexpr auto bounded_parts(const Accuracy& level, const M<basic_vec3<Bounded<R, Flat>>>& material,
                                            const Frame<basic_vec3<Bounded<R, Flat>>>& frame,
                                            const basic_vec3<Bounded<R, Flat>>& ambient_light,
                                            ForEachLight for_each_light) {
    using W = basic_vec3<Bounded<R, Flat>>;
    const auto lobes = lobes_of(material, frame.n, frame.v);
    BoundedSums<R, LobesOf<M, W>, L<vec3d>> sums(level, lobes, frame);
    for_each_light(sums);

    Components<W> parts = reflected(material, lobes, frame, sums.received, ambient_light);
    widen(parts.specular, sums.skipped);
    widen(parts.ambient, math::abs(values_of(parts.ambient)) * level.share);
    widen(parts.emissive, math::abs(values_of(parts.emissive)) * level.share + level.underflow);
    return parts;
}

/// `shadow(i)` counts the lamps first.
template <template <class> class M, Vec3 W, HasWideLights SceneType, class OptionalProbe, class Shadow>
constexpr void add_wide_lights(Components<W>& parts, const Accuracy& level, const M<W>& material, const Frame<W>& frame,
                               const SceneType& scene, const OptionalProbe& probe, Shadow shadow) {
    auto environment = scene.environment;
    if (environment) environment->levels = as_input<double>(environment->levels, level);
    Components<W> wide = lit_widely(material, frame, environment, probe, [&](auto add) {
        for (std::size_t i = 0; i < scene.area_lights.size(); ++i)
            add(convert<vec3d>(scene.area_lights[i]), shadow(scene.lights.size() + i));
    });
    widen(wide.diffuse, math::abs(values_of(wide.diffuse)) * level.share);
    widen(wide.specular, math::abs(values_of(wide.specular)) * level.share);
    parts = sum_of_parts(parts, wide);
}

}  // namespace halfway::detail
