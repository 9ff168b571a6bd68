// The one loop over lights. It runs on any number: a scalar is one lane, and a shader is traced from a group of one.
#pragma once

#include "../lobes/steps.hpp"
#include "../math/passes.hpp"
#include "arrivals.hpp"
#include "highlight_cut.hpp"
#include "long_sum.hpp"
#include "received.hpp"

#include <array>
#include <concepts>
#include <cstddef>

namespace halfway::detail {

/// Adds a group of up to `Capacity` lights to what a point, or a run of lanes, has received.
///
/// One light is a long chain of dependent steps, of which a processor can overlap little. So the group goes through
/// short passes: incidence, what the lobes share, the lobes, and the two halves of the highlights' powers. Highlights
/// that do not show are left out of the last two.
template <std::size_t Capacity, LobeSum Sum, class Lights>
class LightGroup {
public:
    using W = Sum::Vector;
    using S = scalar_t<W>;
    using Source = SourceOf<Lights>;
    using Sums = Received<Sum, Source>;

    /// The lobes are made only when their pass comes, so that they do not wait in registers.
    template <class MakeLobes>
    HALFWAY_INLINE static constexpr void add(Sums& received, const MakeLobes& make_lobes, const Frame<W>& frame,
                                             const Lights& lights, std::size_t first, std::size_t count) {
        Arrived arrivals;
        count = arrivals.template gather<Sum::front_only>(received, frame, lights, first, count);
        if (count == 0) return;

        const Sum& lobes = make_lobes();
        if constexpr (requires { lobes.lobe.lobe_steps; }) {
            lobes.lobe.lobe_steps.visit_steps([&](const auto& first_step, const auto&... steps) HALFWAY_INLINE_LAMBDA {
                Sides<Capacity, W, Arrived> sides(arrivals, count, first_step.side);
                const auto take = [&](const auto& step) HALFWAY_INLINE_LAMBDA {
                    if (!anywhere(step.present)) return;
                    if (const auto& facing = sides.towards(step.side); facing.count > 0)
                        add_step(received, step, facing);
                };
                take(first_step), (take(steps), ...);
            });
        } else {
            add_part<0>(received, lobes, lobes, arrivals, count);
        }
    }

private:
    template <std::size_t, LobeSum, class>
    friend class LightGroup;

    /// In double every power is taken, and a shader has nothing to gain by waiting.
    static constexpr bool defers = std::same_as<ScalarFor<Source>, float>;

    using Arrived = Arrivals<Capacity, W, Lights>;

    /// A channel's highlights that show.
    struct Highlights {
        std::array<S, defers ? Capacity : 0> weight;
        std::array<S, defers ? Capacity : 0> value;  ///< the cosine, and then the logarithm of its power
        std::array<std::size_t, defers ? Capacity : 0> arrival;
    };

    /// Each is a function of its own, as one function for all would take long to compile.
    template <class AnyStep>
    HALFWAY_NOINLINE HALFWAY_FLATTEN static constexpr void add_step(Sums& received, const AnyStep& step,
                                                                    const ArrivalsOnSide<Capacity, Arrived>& facing) {
        auto lobes = step.make();
        using Inner = LightGroup<Capacity, decltype(lobes), Lights>;
        auto own = assemble<typename Inner::Sums>([]() HALFWAY_INLINE_LAMBDA { return 0; });
        Inner::template add_part<0>(own, lobes, lobes, facing, facing.count);
        for_each_color(lobes, [&]<class C>(C, const W& color) HALFWAY_INLINE_LAMBDA {
            received[C::part == Part::diffuse ? 0 : 1] += math::select(step.present, own[C::index] * color, 0);
        });
    }

    /// `part` is some of the lobes, whose channels start at `First`. One that may be absent has a pass of its own.
    template <std::size_t First, class Some>
    HALFWAY_INLINE static constexpr void add_part(Sums& received, const Sum& lobes, const Some& part,
                                                  const auto& arrivals, std::size_t count) {
        if constexpr (requires { part.prepare(W{}, S{}); }) {
            std::array<decltype(part.prepare(W{}, S{})), Capacity> prepared;
            for (std::size_t k = 0; k < count; ++k)
                prepared[k] = part.prepare(arrivals.direction(k), arrivals.strength(k));
            for (std::size_t k = 0; k < count; ++k) {
                for_each_from_second<First>(part, prepared[k],
                                            [&]<class C>(C, const W&, const S& response) HALFWAY_INLINE_LAMBDA {
                                                received[C::index] += color_of<C>(arrivals.light(k)) * response;
                                            });
            }
        } else if constexpr (Capacity > 1 && requires { requires decltype(part.lobe)::has_passes; }) {
            const auto add = [&](std::size_t k, const auto& value) HALFWAY_INLINE_LAMBDA {
                for_each_of_lobe<First>(part, value,
                                        [&]<class C>(C, const W&, const auto& response) HALFWAY_INLINE_LAMBDA {
                                            add_through<C>(received, arrivals.light(k), arrivals.strength(k), response);
                                        });
            };
            part.lobe.in_passes(InTurn<Capacity, decltype(add)>{count, add}, Directions{arrivals});
        } else if constexpr (!Some::may_be_absent) {
            respond<First>(received, lobes, part, arrivals, count);
        } else if constexpr (requires { part.lobe; }) {
            if (anywhere(part.lobe.present)) respond<First>(received, lobes, part, arrivals, count);
        } else {
            add_part<First>(received, lobes, part.first, arrivals, count);
            add_part<First + decltype(part.first)::channels>(received, lobes, part.second, arrivals, count);
        }
    }

    /// `for_each_response`. A highlight comes second and has the longer chain of steps, so a group starts on it first.
    template <std::size_t First, class Some>
    HALFWAY_INLINE static constexpr void for_each_from_second(const Some& part, const auto& l, const auto& visit) {
        if constexpr (Capacity > 1 && requires { part.second; }) {
            for_each_response<First + decltype(part.first)::channels>(part.second, l, visit);
            for_each_response<First>(part.first, l, visit);
        } else {
            for_each_response<First>(part, l, visit);
        }
    }

    template <std::size_t First, class Some>
    HALFWAY_INLINE static constexpr void respond(Sums& received, const Sum& lobes, const Some& part,
                                                 const auto& arrivals, std::size_t count) {
        std::array<Highlights, Some::channels> highlights;
        std::array<std::size_t, Some::channels> shown{};
        // For one light, weighing the colours costs more than it saves.
        constexpr bool by_color = defers && Capacity > 1;
        auto cuts = highlight_cuts<by_color>(lobes);
        for (std::size_t k = 0; k < count; ++k) {
            const auto& light = arrivals.light(k);
            const S& strength = arrivals.strength(k);
            const auto add = [&]<class C, class R>(C, const W&, const R& response) HALFWAY_INLINE_LAMBDA {
                if constexpr (defers && Deferred<R>) {
                    const auto shows = cuts[C::index].keeps(response, light);
                    const S weight = response.weigh(strength);
                    std::size_t& next = shown[C::index - First];
                    highlights[C::index - First].weight[next] =
                        std::floating_point<S> ? weight : math::select(shows, weight, 0);
                    highlights[C::index - First].value[next] = response.cosine;
                    highlights[C::index - First].arrival[next] = k;
                    next += anywhere(shows) ? 1U : 0U;
                } else {
                    add_through<C>(received, light, strength, convert<W>(evaluated(response)));
                }
            };
            for_each_from_second<First>(part, arrivals.direction(k), add);
        }

        if constexpr (defers) {
            // Only the types of these responses are used.
            for_each_response<First>(part, arrivals.direction(0),
                                     [&]<class C, class R>(C, const W&, const R&) HALFWAY_INLINE_LAMBDA {
                                         if constexpr (Deferred<R>)
                                             raise<First, C>(received, part, arrivals, highlights[C::index - First],
                                                             shown[C::index - First]);
                                     });
        }
    }

    // On lanes the power is within 5e-6, and goes straight into the sum, where nothing magnifies that.
    template <std::size_t First, class C, class Some>
    HALFWAY_INLINE static constexpr void raise(Sums& received, const Some& part, const auto& arrivals,
                                               Highlights& highlights, std::size_t count) {
        for (std::size_t i = 0; i < count; ++i) {
            // The exponent is asked for again: as it seldom depends on the light, the compiler lifts it out of the
            // loop.
            const auto begin = [&]<class Of, class R>(Of, const W&, const R& response) HALFWAY_INLINE_LAMBDA {
                if constexpr (Of::index == C::index)
                    highlights.value[i] = Primitives<S>::begin_power(highlights.value[i], response.power());
            };
            for_each_response<First>(part, arrivals.direction(highlights.arrival[i]), begin);
        }
        for (std::size_t i = 0; i < count; ++i) {
            add_through<C>(received, arrivals.light(highlights.arrival[i]), highlights.weight[i],
                           Primitives<S>::end_power(highlights.value[i]));
        }
    }

    template <class C>
    HALFWAY_INLINE static constexpr W color_of(const Source& light) {
        return convert<W>(C::part == Part::diffuse ? light.diffuse_color() : light.specular_color());
    }

    /// The order of the products keeps each finite until the last.
    template <class C, class Response>
    HALFWAY_INLINE static constexpr void add_through(Sums& received, const Source& light, const S& strength,
                                                     const Response& response) {
        const W color = color_of<C>(light);
        if constexpr (Vec3<Response>) {
            received[C::index] += color * strength * response;
        } else {
            received[C::index] += color * (strength * response);
        }
    }
};

/// What a point receives from `count` lights, in groups of `Capacity`.
template <std::size_t Capacity, class MakeLobes, Vec3 W, class Lights>
HALFWAY_INLINE constexpr auto receive(const MakeLobes& make_lobes, const Frame<W>& frame, const Lights& lights,
                                      std::size_t count) {
    using Group = LightGroup<Capacity, std::remove_cvref_t<std::invoke_result_t<MakeLobes>>, Lights>;
    using Sums = Group::Sums;
    // Lights that are taken singly still share a sum, which at worst takes a fifth of the tolerance's share.
    constexpr std::size_t singly = Limits<scalar_t<W>>::digits > 24 ? 1024 : 32;
    constexpr std::size_t stretch = Capacity > 1 ? Capacity : singly;
    LongSum<Sums> total;
    for (std::size_t first = 0;; first += stretch) {
        Sums received = assemble<Sums>([]() HALFWAY_INLINE_LAMBDA { return 0; });
        const bool is_last = count - first <= stretch;
        const std::size_t size = is_last ? count - first : stretch;
        if constexpr (Capacity > 1) Group::add(received, make_lobes, frame, lights, first, size);
        for (std::size_t i = 0; Capacity == 1 && i < size; ++i)
            Group::add(received, make_lobes, frame, lights, first + i, 1);
        if (count <= stretch) [[likely]]
            return received;
        received = total.add(received, first == 0);
        if (is_last) return received;
    }
}

}  // namespace halfway::detail
