// Shades any range of a request: with the kernel for lamps and then, if its scene has any, with the wide lights.
#pragma once

#include "../fields/ring.hpp"
#include "kernel.hpp"
#include "request.hpp"
#include "traversal.hpp"

#include <cstddef>
#include <optional>
#include <span>
#include <type_traits>

namespace halfway::detail {

template <class Arch, template <class> class M, template <class> class L, class Out>
class LampShader {
public:
    template <class RequestType>
    LampShader(const RequestType& request, const M<Field3>& material, const Out& out)
        : kernel_(material, request.surface, request.scene, out, request.options),
          surface_(request.surface),
          lights_(request.scene.lights) {}

    void shade(std::size_t begin, std::size_t end) { traverse<Arch>(kernel_, surface_, lights_, begin, end); }

private:
    Kernel<Arch, M, L, Out> kernel_;
    const Surface<Field3>& surface_;
    std::span<const L<vec3f>> lights_;
};

/// The lamps' colours wait in a ring. This is the kernel that adds the wide lights to them, with culling of its own.
template <class Arch, template <class> class M, template <class> class L, class Out, class SceneType>
class WideShader {
public:
    static constexpr bool is_dark_without_normal = true;
    static constexpr std::size_t block_length = Block::usual;

    template <class RequestType>
    WideShader(const RequestType& request, const M<Field3>& material, const Out& out)
        : surface_(request.surface),
          scene_(request.scene),
          options_(request.options),
          view_(options_.view.value_or(scene_.view)),
          probe_(probe_fields(scene_, options_)),
          to_ring_(of_lamps_.output(request.end)),
          lamps_(request, material, to_ring_),
          inputs_(surface_, view_, probe_, material),
          outputs_(out) {}

    void shade(std::size_t begin, std::size_t end) {
        for_each_stretch(begin, end, [&](std::size_t first, std::size_t last) {
            lamps_.shade(first, last);
            traverse<Arch>(*this, surface_, scene_.area_lights, first, last);
        });
    }

    [[nodiscard]] static bool has_plain_lights() { return false; }

    /// With the `chosen` area lights or, if that is null, with all the scene's.
    HALFWAY_NOINLINE HALFWAY_FLATTEN void shade(Block block, const ReachList<Arch>* chosen) {
        inputs_.seek(block);
        outputs_.seek(block);
        for (std::size_t offset = 0; offset < block.count; offset += Lane::size) {
            inputs_.prefetch_staged(offset);
            const auto material = inputs_.template stream<M<W>>(material_channel, offset);
            const Block run{block.first + offset, std::min(block.count, Lane::size)};
            const auto parts = sum_of_parts(of_lamps_.run(run.first), lit(material, offset, run, chosen));
            if constexpr (Struct<Out>) {
                outputs_.write(parts, offset);
            } else {
                outputs_.write(final_color(material, parts), offset);
            }
        }
        outputs_.flush();
    }

private:
    using Lane = Lanes<Arch>;
    using W = basic_vec3<Lane>;

    static constexpr std::size_t view_channel = numbers_in<Surface<Field3>>(), probe_channel = view_channel + 3;
    static constexpr std::size_t material_channel = probe_channel + numbers_in<Probe<Field3>>();

    [[nodiscard]] HALFWAY_INLINE Components<W> lit(const M<W>& material, std::size_t offset, Block run,
                                                   const ReachList<Arch>* chosen) const {
        auto surface = inputs_.template stream<Surface<W>>(0, offset);
        if (!(math::largest(math::abs(surface.normal)) > 0).any()) return {};
        surface.position = math::clamp(surface.position, -farthest, farthest);
        const bool uses_eye = !options_.view && scene_.view == vec3f{};
        const W view =
            uses_eye ? convert<W>(scene_.eye) - surface.position : inputs_.template stream<W>(view_channel, offset);
        std::optional<Probe<W>> probe;
        if (options_.probe || scene_.probe) probe.emplace(inputs_.template stream<Probe<W>>(probe_channel, offset));

        return lit_widely(
            material, make_frame(surface, view, scene_.two_sided), scene_.environment, probe,
            [&](auto add) HALFWAY_INLINE_LAMBDA {
                for (std::size_t k = 0; k < (chosen != nullptr ? chosen->size() : scene_.area_lights.size()); ++k) {
                    const std::size_t i = chosen != nullptr ? chosen->indices()[k] : k;
                    const auto& shadows = options_.visibility;
                    add(scene_.area_lights[i],
                        shadows.empty() ? Lane(1) : load_run<Arch>(shadows[scene_.lights.size() + i], run));
                }
            });
    }

    const Surface<Field3>& surface_;
    const SceneType& scene_;
    const BatchOptions& options_;
    Field3 view_;
    Probe<Field3> probe_;
    Ring<Arch, Components<Output3>> of_lamps_;
    Components<Output3> to_ring_;
    LampShader<Arch, M, L, Components<Output3>> lamps_;
    Channels<Arch, const float, material_channel + numbers_in<M<Field3>>()> inputs_;
    Channels<Arch, float, numbers_in<Out>()> outputs_;
};

template <class Arch, template <class> class M, template <class> class L, class Out, class SceneType>
using ShaderFor =
    std::conditional_t<HasWideLights<SceneType>, WideShader<Arch, M, L, Out, SceneType>, LampShader<Arch, M, L, Out>>;

}  // namespace halfway::detail
