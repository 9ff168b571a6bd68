// The sum over a point's wide lights. Like the loop over lamps, it runs on any number.
#pragma once

#include "../shading/received.hpp"
#include "measured_spread.hpp"
#include "open_pbr_spreads.hpp"
#include "response.hpp"

#include <array>
#include <cstddef>

namespace halfway::detail {

template <Vec3OrField V>
struct WideParts {
    V diffuse, specular;

    using fields = Fields<"WideParts", "diffuse", "specular">;
};

/// Area lights wait in a group, so that a lobe's spread is made once for them all.
///
/// `Sky` has the `settings` and the `levels` of an environment.
template <template <class> class M, Vec3 W, class Sky>
class WideLightSum {
public:
    using S = scalar_t<W>;
    using Parts = WideParts<W>;

    HALFWAY_INLINE constexpr WideLightSum(const M<W>& material, const Frame<W>& frame)
        : material_(material), frame_(frame) {}

    HALFWAY_INLINE constexpr void add(const Patch<W>& patch) {
        if (!anywhere(patch.shines())) return;
        if (count_ == patches_.size()) respond();
        patches_[count_++] = patch;
    }

    template <class L>
    HALFWAY_INLINE constexpr void add(const L& light, const S& shadow) {
        Patch<W> patch = light.seen_from(frame_.position);
        patch.radiance *= shadow;
        add(patch);
    }

    /// Either may be null. A point with no normal gets no light.
    HALFWAY_INLINE constexpr Parts finish(const Sky* sky, const Probe<W>* probe) {
        sky_ = sky, probe_ = probe;
        if (count_ > 0 || sky != nullptr || probe != nullptr) respond();
        const S has_normal = math::named<"has_normal">(math::select(math::dot(frame_.n, frame_.n) > S(0.5), S(1), 0));
        return {math::named<"diffuse">(total_.diffuse) * has_normal,
                math::named<"specular">(total_.specular) * has_normal};
    }

private:
    HALFWAY_INLINE static constexpr Parts none() { return {splat<W>(0), splat<W>(0)}; }
    HALFWAY_INLINE static constexpr Parts plus(const Parts& a, const Parts& b) {
        return {a.diffuse + b.diffuse, a.specular + b.specular};
    }

    HALFWAY_INLINE constexpr void respond() {
        out_of_line<S>([this]() HALFWAY_INLINE_LAMBDA {
            if constexpr (InSteps<M<W>>) {
                material_.lobe_steps(frame_.n, frame_.v).visit_steps([&](const auto&... steps) HALFWAY_INLINE_LAMBDA {
                    ((anywhere(steps.present) ? add_step(steps) : void()), ...);
                });
            } else {
                total_ = plus(total_, of_lobes(lobes_of(material_, frame_.n, frame_.v)));
            }
        });
        count_ = 0;
    }

    template <class Step>
    HALFWAY_INLINE constexpr void add_step(const Step& step) {
        const auto make = [&]() HALFWAY_INLINE_LAMBDA { return of_lobes(step.make()); };
        const auto where_present = [&]() HALFWAY_INLINE_LAMBDA { return math::when(step.present, make, none()); };
        total_ = plus(total_,
                      out_of_line<S>([&]() HALFWAY_INLINE_LAMBDA { return section<S>(step.name, "", where_present); }));
    }

    template <LobeSum Sum>
    [[nodiscard]] HALFWAY_INLINE constexpr Parts of_lobes(const Sum& lobes) const {
        if constexpr (requires { lobes.lobe; }) {
            return about<S>(Sum::parts[0] == Part::diffuse ? "matt" : "",
                            [&]() HALFWAY_INLINE_LAMBDA { return of_lobe(lobes); });
        } else {
            return plus(of_lobes(lobes.first), of_lobes(lobes.second));
        }
    }

    template <class T>
    [[nodiscard]] HALFWAY_INLINE constexpr Parts of_lobe(const T& tinted) const {
        const auto& lobe = tinted.lobe;
        const auto eval = [&](const W& l) HALFWAY_INLINE_LAMBDA { return evaluated(lobe.eval(l)); };
        if constexpr (T::may_be_absent) {
            const auto inner = [&]() HALFWAY_INLINE_LAMBDA {
                return of_lobe(
                    typename T::template With<decltype(lobe.tinted->lobe)>{lobe.tinted->lobe, tinted.colors});
            };
            return math::when(lobe.present, inner, none());
        } else if constexpr (requires { lobe.spread(); }) {
            const auto in_color = [&](const W& l) HALFWAY_INLINE_LAMBDA { return splat<W>(0) + convert<W>(eval(l)); };
            return through(tinted, lobe.spread().in_color(), in_color);
        } else if constexpr (requires { SpreadOf<decltype(tinted.lobe)>::of(lobe); }) {
            return through(tinted, SpreadOf<decltype(tinted.lobe)>::of(lobe), eval);
        } else if constexpr (T::channels == 1) {
            return measured<0>(tinted);
        } else {
            return plus(measured<0>(tinted), measured<1>(tinted));
        }
    }

    template <std::size_t Index, class T>
    [[nodiscard]] HALFWAY_INLINE constexpr Parts measured(const T& tinted) const {
        const auto eval = [&](const W& l) HALFWAY_INLINE_LAMBDA {
            W value = splat<W>(0);
            for_each_response(tinted, l, [&]<class C>(C, const W&, const auto& response) HALFWAY_INLINE_LAMBDA {
                if constexpr (C::index == Index) value = convert<W>(evaluated(response)) + splat<W>(0);
            });
            return value;
        };
        const Tinted<W, std::nullptr_t, T::parts[Index]> channel{nullptr, {tinted.colors[Index]}};
        if constexpr (T::parts[Index] == Part::diffuse) {
            return through(channel, measured_matt_spread(frame_.n, frame_.v, eval), eval);
        } else {
            return through(channel, measured_glossy_spread(frame_.n, frame_.v, eval), eval);
        }
    }

    template <class T, class Returned, class Eval>
    [[nodiscard]] HALFWAY_INLINE constexpr Parts through(const T& tinted, const Spread<W, Returned>& spread,
                                                         const Eval& eval) const {
        Parts parts = none();
        const auto take = [&](const W& radiance, const Returned& share) HALFWAY_INLINE_LAMBDA {
            for_each_of_lobe(tinted, share, [&]<class C>(C, const W& color, const auto& number) HALFWAY_INLINE_LAMBDA {
                (C::part == Part::diffuse ? parts.diffuse : parts.specular) += color * (radiance * number);
            });
        };
        for (std::size_t k = 0; k < count_; ++k) take(patches_[k].radiance, response_to(patches_[k], spread, eval));
        if (sky_ != nullptr) take(mean_radiance(*sky_, spread) * occlusion(), spread.returned);
        if (probe_ != nullptr) take(mean_radiance(*probe_, spread) * occlusion(), spread.returned);
        return parts;
    }

    [[nodiscard]] HALFWAY_INLINE constexpr S occlusion() const {
        if constexpr (requires { material_.ambient_occlusion(); }) {
            return material_.ambient_occlusion();
        } else {
            return 1;
        }
    }

    const M<W>& material_;
    const Frame<W>& frame_;
    const Sky* sky_ = nullptr;
    const Probe<W>* probe_ = nullptr;
    Parts total_ = none();
    std::size_t count_ = 0;
    std::array<Patch<W>, 16> patches_;
};

}  // namespace halfway::detail
