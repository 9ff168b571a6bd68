// The exact colour and the tolerance of picked pixels: `tolerance`, on lanes and from fields.
#pragma once

#include "../batch/request.hpp"
#include "../batch/traversal.hpp"
#include "../check/bounded_shading.hpp"
#include "../fields/bounded_planes.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

namespace halfway::detail {

/// The inputs of one pixel, or of a run.
template <template <class> class M, Vec3 V>
struct PixelInputs {
    Surface<V> surface;
    V view, ambient;
    M<V> material;
    std::optional<Probe<V>> probe{};
};

template <class Arch, template <class> class M, template <class> class L, class Tone, class SceneType>
class Reference {
public:
    /// For each channel, and each pick.
    std::array<std::array<double, Picks::most>, 3> expected, tolerated;

    Reference(const Request<M, L, Output3, SceneType>& request, const Tone& tone, const Accuracy& level)
        : scene_(request.scene),
          tone_(tone),
          level_(level),
          reaches_(reaches_of(std::span<const L<vec3f>>(scene_.lights))),
          uses_eye_(!request.options.view && scene_.view == vec3f{}),
          has_shadows_(!request.options.visibility.empty()) {
        const auto add = [&](const Field& field) { fields_.push_back({field, fields_.size()}); };
        for_each_number(request.surface, add);
        for_each_number(request.options.view.value_or(scene_.view), add);
        for_each_number(request.options.ambient.value_or(scene_.ambient), add);
        for_each_number(request.material, add);
        if constexpr (is_wide) {
            for_each_number(probe_fields(scene_, request.options), add);
            has_probe_ = scene_.probe || request.options.probe;
        }
        for (const Field& shadow : request.options.visibility) add(shadow);
        planes_.resize(fields_.size());
    }

    void evaluate(const Picks& picks) {
        Planes::read(fields_, picks, level_, planes_.data());
        for (std::size_t first = 0; first < picks.count; first += Wide::size) evaluate_run(first);
    }

    /// Of the first pick.
    [[nodiscard]] PixelInputs<M, vec3d> inputs() const {
        return read<vec3d>([&](std::size_t k) { return value(k); });
    }
    [[nodiscard]] double shadow(std::size_t light) const { return has_shadows_ ? value(first_shadow + light) : 1; }

private:
    using Planes = BoundedPlanes<Arch>;
    using Wide = Planes::Wide;
    using S = Bounded<Wide, is_bounded_flat<M, SceneType>>;
    using W = basic_vec3<S>;

    static constexpr bool is_wide = HasWideLights<SceneType>;
    static constexpr std::size_t first_shadow =
        numbers_in<Surface<vec3f>>() + 6 + numbers_in<M<vec3f>>() + (is_wide ? numbers_in<Probe<vec3f>>() : 0);

    [[nodiscard]] double value(std::size_t k) const {
        return fields_[k].field.is_constant() ? double{fields_[k].field.constant} : planes_[k].value[0];
    }

    template <class V, class Load>
    [[nodiscard]] HALFWAY_INLINE PixelInputs<M, V> read(Load load) const {
        std::size_t k = 0;
        const auto next = [&]() HALFWAY_INLINE_LAMBDA { return load(k++); };
        PixelInputs<M, V> pixel{assemble<Surface<V>>(next), assemble<V>(next), assemble<V>(next), assemble<M<V>>(next)};
        if constexpr (is_wide) {
            if (has_probe_) pixel.probe.emplace(assemble<Probe<V>>(next));
        }
        pixel.surface.position = math::clamp(pixel.surface.position, -farthest, farthest);
        if (uses_eye_) pixel.view = convert<V>(scene_.eye) - pixel.surface.position;
        return pixel;
    }

    [[nodiscard]] HALFWAY_INLINE bool may_reach(std::size_t light, const W& position) const {
        if (reaches_.empty() || !(reaches_[light].range > 0)) return true;
        const auto offset = values_of(position) - convert<basic_vec3<Wide>>(reaches_[light].position);
        const Wide range = 1.001 * double{reaches_[light].range} + doubt_of_position_;
        return (math::dot(offset, offset) < range * range).any();
    }

    HALFWAY_NOINLINE void evaluate_run(std::size_t first) {
        const auto load = [&](std::size_t k) {
            const auto number = Planes::load(fields_[k].field, planes_[k], first, level_);
            return S(number.value, number.slip, number.noise, number.level);
        };
        const PixelInputs<M, W> pixel = read<W>(load);
        const W& position = pixel.surface.position;
        if (!reaches_.empty()) doubt_of_position_ = position.x.reach() + position.y.reach() + position.z.reach();
        const Frame<W> frame = make_frame(pixel.surface, pixel.view, scene_.two_sided);
        const auto shadow = [&](std::size_t i) { return has_shadows_ ? load(first_shadow + i) : S(1); };
        Components<W> parts = bounded_parts<L>(level_, pixel.material, frame, pixel.ambient, [&](auto& sums) {
            for (std::size_t i = 0; i < scene_.lights.size(); ++i) {
                if (may_reach(i, position)) sums.add(convert<vec3d>(scene_.lights[i]), shadow(i));
            }
        });
        if constexpr (is_wide) add_wide_lights(parts, level_, pixel.material, frame, scene_, pixel.probe, shadow);
        const W color = tone_(final_color(pixel.material, parts));
        std::size_t k = 0;
        for_each_number(color, [&](const S& channel) {
            channel.value.store(&expected[k][first]);
            (channel.reach(level_) + level_.underflow).store(&tolerated[k++][first]);
        });
    }

    SceneType scene_;
    const Tone& tone_;
    const Accuracy& level_;
    std::vector<Reach> reaches_;
    std::vector<Routed<const float>> fields_;
    std::vector<BoundedPlane> planes_;
    Wide doubt_of_position_ = 0;
    bool uses_eye_, has_shadows_, has_probe_ = false;
};

}  // namespace halfway::detail
