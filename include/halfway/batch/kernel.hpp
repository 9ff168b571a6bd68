// Shades one run of lanes. It holds no formula and names no material: it only orders the steps of shading/steps.hpp.
#pragma once

#include "../shading/steps.hpp"
#include "channels.hpp"
#include "options.hpp"

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <span>

namespace halfway::detail {

/// Out is Output3 for the colour, or Components<Output3> for its parts.
template <class Arch, template <class> class M, template <class> class LightType, class Out>
class Kernel {
public:
    using L = Lanes<Arch>;
    using W = basic_vec3<L>;

    Kernel(const M<Field3>& material, const Surface<Field3>& surface, const Scene<vec3f, LightType>& scene,
           const Out& out, const BatchOptions& options)
        : inputs_(surface, options.view.value_or(scene.view), options.ambient.value_or(scene.ambient), material),
          outputs_(out),
          scene_(scene),
          visibility_(options.visibility),
          uses_eye_(!options.view && scene.view == vec3f{}) {}

    /// Shades `count` points from `first` with the scene's lights at `chosen`; a null `chosen` means the first few.
    HALFWAY_NOINLINE HALFWAY_FLATTEN void shade(std::size_t first, std::size_t count, const std::size_t* chosen,
                                                std::size_t light_count) {
        inputs_.seek(first, count);
        outputs_.seek(first, count);

        std::size_t channel = 0;
        const auto surface = inputs_.template read<Surface<W>>(channel);
        const W given_view = inputs_.template read<W>(channel);
        const W view = math::when(uses_eye_, [&] { return convert<W>(scene_.eye) - surface.position; }, given_view);
        const Frame<W> frame = sided_frame(surface, view, scene_.two_sided);
        Components<W> received = unlit(inputs_.template read<W>(channel));

        Scratch scratch;
        // Each pass over a group of lights is short enough for the processor to overlap several lights of it.
        for (std::size_t done = 0; done < light_count; done += group) {
            const std::size_t arrived =
                find_arrivals(scratch, frame.position, chosen, done, std::min(light_count, done + group));
            if (!visibility_.empty()) load_shadows(scratch, arrived, first, count);
            const std::size_t pending = add_lobes(scratch, received, frame, arrived);
            if constexpr (has_highlight) add_highlights(scratch, received, frame, pending);
        }

        const M<W> material = load_material();
        const Components<W> parts = reflect_step<M>()(material, received);
        if constexpr (Struct<Out>) {
            outputs_.write(parts);
        } else {
            outputs_.write(finish_step<M>()(material, parts));
        }
    }

private:
    static constexpr std::size_t group = 16;
    static constexpr std::size_t material_channel = numbers_in<Surface<Field3>>() + 6;

    static constexpr bool has_highlight = Deferred<decltype(M<vec3f>{}.lobes({}, {}, {}).specular)>;

    struct Arrival {
        W direction;
        L strength;
    };

    struct PendingHighlight {
        L weight, cosine;
    };

    /// What one pass leaves for the next.
    struct Scratch {
        std::array<Arrival, group> arrivals;
        std::array<L, group> shadows;
        std::array<PendingHighlight, group> highlights;
        std::array<const LightType<vec3f>*, group> arrived;
        std::array<std::size_t, group> highlighted;
    };

    // Loaded where it is used, so that colours do not wait in registers through the loops.
    [[nodiscard]] HALFWAY_INLINE M<W> load_material() const {
        std::size_t channel = material_channel;
        return inputs_.template read<M<W>>(channel);
    }

    HALFWAY_INLINE std::size_t find_arrivals(Scratch& scratch, const W& position, const std::size_t* chosen,
                                             std::size_t from, std::size_t to) {
        const LightType<vec3f>* const lights = scene_.lights.data();
        std::size_t arrived = 0;
        for (std::size_t k = from; k < to; ++k) {
            const LightType<vec3f>& light = lights[chosen != nullptr ? chosen[k] : k];
            const Incidence<W> incidence = light.at(position);
            scratch.arrivals[arrived] = {incidence.direction, incidence.strength};
            scratch.arrived[arrived] = &light;
            // Counting, and not branching, on what the lanes hold costs no mispredictions.
            arrived += chosen == nullptr || (incidence.strength != 0).any() ? 1U : 0U;
        }
        return arrived;
    }

    HALFWAY_NOINLINE void load_shadows(Scratch& scratch, std::size_t arrived, std::size_t first, std::size_t count) {
        for (std::size_t k = 0; k < arrived; ++k) {
            Channels<Arch, const float, 1> shadow(
                visibility_[static_cast<std::size_t>(scratch.arrived[k] - scene_.lights.data())]);
            shadow.seek(first, count);
            std::size_t channel = 0;
            scratch.shadows[k] = shadow.template read<L>(channel);
        }
    }

    /// Adds all but the highlights, and returns how many of those may show.
    HALFWAY_INLINE std::size_t add_lobes(Scratch& scratch, Components<W>& received, const Frame<W>& frame,
                                         std::size_t arrived) {
        const M<W> material = load_material();
        const bool has_shadows = !visibility_.empty();
        std::size_t pending = 0;
        for (std::size_t k = 0; k < arrived; ++k) {
            const LightType<vec3f>& light = *scratch.arrived[k];
            const auto& [l, strength] = scratch.arrivals[k];
            const auto lobes = lobes_of(material, frame, l);
            L shadowed = strength * light.visibility;
            if (has_shadows) shadowed *= scratch.shadows[k];

            add_diffuse(received, light, strength, shadowed, lobes.diffuse);
            if constexpr (has_highlight) {
                scratch.highlights[pending] = {shadowed * lobes.specular.scale, lobes.specular.cosine};
                scratch.highlighted[pending] = k;
                pending += lobes.specular.may_show().any() ? 1U : 0U;
            } else {
                add_through(received.specular, light.specular_color(), shadowed, lobes.specular);
            }
        }
        return pending;
    }

    HALFWAY_INLINE static auto lobes_of(const M<W>& material, const Frame<W>& frame, const W& l) {
        return material.lobes(frame.n, l, frame.v);
    }

    HALFWAY_INLINE void add_highlights(const Scratch& scratch, Components<W>& received, const Frame<W>& frame,
                                       std::size_t pending) const {
        const M<W> material = load_material();
        for (std::size_t i = 0; i < pending; ++i) {
            const std::size_t k = scratch.highlighted[i];
            // Asked for again, not stored: as it seldom depends on the light, the compiler lifts it out of the loop.
            const L exponent = lobes_of(material, frame, scratch.arrivals[k].direction).specular.exponent;
            const auto& [weight, cosine] = scratch.highlights[i];
            add_through(received.specular, scratch.arrived[k]->specular_color(), weight,
                        Highlight<L>{1, cosine, exponent});
        }
    }

    Channels<Arch, const float, material_channel + numbers_in<M<Field3>>()> inputs_;
    Channels<Arch, float, numbers_in<Out>()> outputs_;
    Scene<vec3f, LightType> scene_;
    std::span<const Field> visibility_;
    bool uses_eye_;
};

}  // namespace halfway::detail
