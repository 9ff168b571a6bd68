// Shades a block of points. It holds no formula and names no material: it feeds lanes to the loop of shading/loop.hpp.
#pragma once

#include "../fields/channels.hpp"
#include "../shading/loop.hpp"
#include "held_material.hpp"
#include "options.hpp"
#include "sift.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace halfway::detail {

/// Out is Output3 for the colour, or Components<Output3> for its parts. The fields must outlive it.
template <class Arch, template <class> class M, template <class> class LightType, class Out>
class Kernel {
public:
    using L = Lanes<Arch>;
    using W = basic_vec3<L>;
    using Source = LightType<vec3f>;

    /// Whether no light behind a point can change it.
    static constexpr bool is_front_only = [] {
        if constexpr (InSteps<M<W>> || HasAmbient<Source>) {
            return false;
        } else {
            return LobesOf<M, W>::front_only;
        }
    }();
    /// Whether no light can change a point whose normal is zero.
    static constexpr bool is_dark_without_normal = is_front_only || (InSteps<M<W>> && !HasAmbient<Source>);

    static constexpr std::size_t block_length = numbers_in<M<Field3>>() <= 20 ? Block::longest : Block::usual;

    template <class SceneType>
    Kernel(const M<Field3>& material, const Surface<Field3>& surface, const SceneType& scene, const Out& out,
           const BatchOptions& options)
        : view_(scene.view),
          ambient_(scene.ambient),
          inputs_(surface, options.view ? *options.view : view_, options.ambient ? *options.ambient : ambient_,
                  material),
          outputs_(out),
          held_(material),
          scene_(lamps_of(scene)),
          visibility_(options.visibility),
          uses_eye_(!options.view && scene.view == vec3f{}),
          is_usual_(uses_eye_ && !scene.two_sided),
          has_ambient_(HasAmbient<Source> || options.ambient || scene.ambient != vec3f{}),
          has_shadows_(!visibility_.empty()) {
        for (const Source& light : scene.lights) {
            has_shadows_ = has_shadows_ || light.visibility != 1;
            if constexpr (any_form > 0) form_ = std::max(form_, light.form());
        }
        if (has_shadows_) form_ = any_form;
    }

    /// Whether every light is known to reach every point.
    [[nodiscard]] bool has_plain_lights() const { return form_ == 0 && any_form > 0; }

    /// Shades with the `chosen` lights or, if that is null, with all the scene's.
    void shade(Block block, const ReachList<Arch>* chosen) {
        if (chosen != nullptr && sifted_.empty()) sifted_.resize(scene_.lights.size() + marked_group);
        inputs_.seek(block);
        outputs_.seek(block);
        has_staged_ = inputs_.has_staged() || outputs_.has_staged();
        if constexpr (InSteps<M<W>>) {
            shade_in_groups<any_form>(block, chosen, chosen != nullptr ? chosen->size() : scene_.lights.size());
        } else {
            shade_in_form<0>(block, chosen);
        }
        outputs_.flush();
    }

private:
    /// With 32, what the passes keep would lie 4096 bytes apart, where a load is mistaken for an earlier store.
    static constexpr std::size_t group_size = 30;
    static constexpr std::size_t view_channel = numbers_in<Surface<Field3>>();
    static constexpr std::size_t ambient_channel = view_channel + 3;
    static constexpr std::size_t material_channel = ambient_channel + 3;

    static constexpr int any_form = simple_forms<Source>;

    /// The lights of one run. They stay in float, so that their own conditions are ordinary branches.
    template <int Form>
    struct ChosenLights {
        static constexpr bool is_simple = Form < any_form, shadows_apart = true;

        const Source* lights;
        const LightIndex* chosen;
        const Kernel* shadowing;  ///< null if there are no shadows
        Block run;

        [[nodiscard]] HALFWAY_INLINE bool is_listed() const { return is_simple ? Form > 0 : chosen != nullptr; }
        [[nodiscard]] HALFWAY_INLINE const Source* find(std::size_t i) const {
            return lights + (is_listed() ? chosen[i] : i);
        }
        [[nodiscard]] HALFWAY_INLINE static Source read(const Source* light) { return in_form<Form>(*light); }
        HALFWAY_INLINE void shadow(std::span<L> strengths, const Source* const* sources) const {
            if (Form == any_form && shadowing != nullptr) shadowing->cast_shadows(strengths, sources, run);
        }
    };

    /// Where all the lights have a simple form, the compiler is told so, and drops what they do not need. Form 0 is
    /// compiled for lights in a row, and the other simple ones for a list.
    template <int Form>
    void shade_in_form(Block block, const ReachList<Arch>* chosen) {
        if constexpr (Form < any_form) {
            const bool fits = form_ <= Form && (Form > 0) == (chosen != nullptr);
            if (!fits) return shade_in_form<Form + 1>(block, chosen);
        }
        const std::size_t count = chosen != nullptr ? chosen->size() : scene_.lights.size();
        if (count != 1 || has_shadows_) return shade_in_groups<Form>(block, chosen, count);
        shade_with_one<Form == 0 ? 0 : any_form>(block, scene_.lights[chosen != nullptr ? *chosen->indices() : 0]);
    }

    template <int Form>
    HALFWAY_NOINLINE HALFWAY_FLATTEN void shade_in_groups(Block block, const ReachList<Arch>* chosen,
                                                          std::size_t light_count) {
        const LightIndex* list = nullptr;
        if (chosen != nullptr) list = Punctual<Source> ? sifted_.data() : chosen->indices();
        for (std::size_t offset = 0; offset < block.count; offset += L::size) {
            Frame<W> frame = frame_at(offset);
            ChosenLights<Form> lights{scene_.lights.data(),
                                      list,
                                      has_shadows_ ? this : nullptr,
                                      {block.first + offset, std::min(block.count, L::size)}};
            std::size_t count = light_count;
            if constexpr (Punctual<Source>) {
                if (lights.is_listed()) count = sift<is_front_only>(*chosen, frame.position, frame.n, sifted_.data());
            }
            shade_run<group_size>(frame, lights, count, offset);
        }
    }

    /// The same passes with their count known, so that the compiler joins them and stores nothing between.
    template <int Form>
    HALFWAY_NOINLINE HALFWAY_FLATTEN void shade_with_one(Block block, const Source& light) {
        for (std::size_t offset = 0; offset < block.count; offset += L::size)
            shade_run<1>(frame_at(offset), ChosenLights<Form>{&light, nullptr, nullptr, {}}, 1, offset);
    }

    /// One test covers all that `any_frame_at` guards against.
    [[nodiscard]] HALFWAY_INLINE Frame<W> frame_at(std::size_t offset) const {
        const auto surface = inputs_.template stream<Surface<W>>(0, offset);
        const W view = convert<W>(scene_.eye) - surface.position;
        const L normal_squared = math::dot(surface.normal, surface.normal), view_squared = math::dot(view, view);
        if (!is_usual_ || !L::are_moderate(normal_squared, view_squared)) [[unlikely]]
            return any_frame_at(afresh(offset));
        return {surface.position, surface.normal * math::rsqrt(normal_squared), view * math::rsqrt(view_squared)};
    }

    [[nodiscard]] HALFWAY_INLINE Frame<W> any_frame_at(std::size_t offset) const {
        auto surface = inputs_.template read<Surface<W>>(0, offset);
        // A background may lie at any distance. If its square overflowed, each light that culling kept would give NaN.
        surface.position = math::clamp(surface.position, -farthest, farthest);
        const W view =
            uses_eye_ ? convert<W>(scene_.eye) - surface.position : inputs_.template stream<W>(view_channel, offset);
        return make_frame(surface, view, scene_.two_sided);
    }

    template <std::size_t Capacity, int Form>
    HALFWAY_INLINE void shade_run(const Frame<W>& frame, const ChosenLights<Form>& lights, std::size_t count,
                                  std::size_t offset) {
        if (has_staged_) {
            inputs_.prefetch_staged(offset);
            outputs_.prefetch_staged(offset);
        }
        if constexpr (InSteps<M<W>>) {
            const M<W>& material = held_.load(inputs_, material_channel, offset);
            auto steps = held_.lobe_steps(frame.n, frame.v);
            auto lobes = one_by_one(steps);
            auto received =
                receive<Capacity>([&]() HALFWAY_INLINE_LAMBDA -> const auto& { return lobes; }, frame, lights, count);
            finish<true>(material, lobes, frame, received, offset);
        } else {
            const auto make_lobes = [&]() HALFWAY_INLINE_LAMBDA {
                return lobes_of(inputs_.template stream<M<W>>(material_channel, offset), frame.n, frame.v);
            };
            const auto received = receive<Capacity>(make_lobes, frame, lights, count);
            if (has_ambient_) return finish_afresh<true>(frame, received, afresh(offset));
            finish_afresh<false>(frame, received, afresh(offset));
        }
    }

    /// The material is loaded anew, so that its colours do not wait in registers through the passes.
    template <bool Ambient, class Sums>
    HALFWAY_INLINE void finish_afresh(const Frame<W>& frame, const Sums& received, std::size_t offset) {
        const M<W> material = inputs_.template read<M<W>>(material_channel, offset);
        finish<Ambient>(material, lobes_of(material, frame.n, frame.v), frame, received, offset);
    }

    template <bool Ambient, LobeSum Sum, class Sums>
    HALFWAY_INLINE void finish(const M<W>& material, const Sum& lobes, const Frame<W>& frame, const Sums& received,
                               std::size_t offset) {
        const W ambient = Ambient ? inputs_.template stream<W>(ambient_channel, offset) : splat<W>(0);
        Components<W> parts = reflected(material, lobes, frame, received, ambient);
        if constexpr (Struct<Out>) {
            outputs_.write(parts, offset);
        } else {
            if constexpr (!Ambient) parts.ambient = splat<W>(-0.0F);  // adding which is no work at all
            outputs_.write(final_color(material, parts), offset);
        }
    }

    HALFWAY_NOINLINE HALFWAY_FLATTEN void cast_shadows(std::span<L> strengths, const Source* const* sources,
                                                       Block run) const {
        for (std::size_t k = 0; k < strengths.size(); ++k) {
            const auto index = static_cast<std::size_t>(sources[k] - scene_.lights.data());
            const L shadow = visibility_.empty() ? L(1) : load_run<Arch>(visibility_[index], run);
            strengths[k] *= shadow * sources[k]->visibility;
        }
    }

    const Field3 view_, ambient_;  ///< the scene's
    Channels<Arch, const float, material_channel + numbers_in<M<Field3>>(), block_length> inputs_;
    Channels<Arch, float, numbers_in<Out>(), block_length> outputs_;
    HeldMaterial<M, W> held_;
    Scene<vec3f, LightType> scene_;
    std::span<const Field> visibility_;
    std::vector<LightIndex> sifted_;
    bool uses_eye_;
    bool is_usual_;  ///< one-sided, and seen from an eye
    bool has_staged_ = false;
    bool has_ambient_;
    bool has_shadows_;
    int form_ = 0;
};

}  // namespace halfway::detail
