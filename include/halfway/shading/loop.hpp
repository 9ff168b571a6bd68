// The one loop over lights. It runs on any number: a scalar is one lane, and a shader is traced from a group of one.
#pragma once

#include "highlight_cut.hpp"
#include "long_sum.hpp"
#include "received.hpp"

#include <array>
#include <concepts>
#include <cstddef>
#include <span>

namespace halfway::detail {

/// Adds a group of up to `Capacity` lights to what a point, or a run of lanes, has received.
///
/// One light is a long chain of dependent steps, of which a processor can overlap little. So the group goes through
/// short passes: incidence, what the lobes share, the lobes, and the two halves of the highlights' powers. What a pass
/// finds to be dark is left out of the next by counting, and not by a branch that would be hard to predict.
///
/// `Lights` offers `find(i)`, a pointer to light i, and `read(pointer)`; and `shadowed(strength, pointer)`, or if it
/// casts `shadows_apart`, `shadow(strengths, pointers)`. If it `is_plain`, the lights lie in a row, and each reaches
/// every point.
template <std::size_t Capacity, LobeSum Sum, class Lights>
class LightGroup {
public:
    using W = typename Sum::Vector;
    using S = scalar_t<W>;
    using Pointer = decltype(std::declval<Lights>().find(0));
    using Source = std::remove_cvref_t<decltype(Lights::read(Pointer{}))>;
    using Sums = Received<Sum, Source>;

    /// The lobes are made only when their pass comes, so that they do not wait in registers.
    template <class MakeLobes>
    HALFWAY_INLINE static constexpr void add(Sums& received, const MakeLobes& make_lobes, const Frame<W>& frame,
                                             const Lights& lights, std::size_t first, std::size_t count) {
        Arrivals arrivals;
        arrive(arrivals, received, frame, lights, first, count);
        if (arrivals.count == 0) return;
        if constexpr (Lights::shadows_apart)
            lights.shadow(std::span(arrivals.strength.data(), arrivals.count), arrivals.light.data());

        const Sum& lobes = make_lobes();
        if constexpr (Capacity > 1 && requires { lobes.prepare(frame.n); }) {
            std::array<decltype(lobes.prepare(frame.n)), Capacity> prepared;
            for (std::size_t k = 0; k < arrivals.count; ++k) prepared[k] = lobes.prepare(arrivals.direction[k]);
            respond(received, lobes, arrivals, prepared);
        } else {
            respond(received, lobes, arrivals, arrivals.direction);
        }
    }

private:
    /// In double every power is taken, and a shader has nothing to gain by waiting.
    static constexpr bool defers = std::same_as<ScalarFor<Source>, float>;

    struct Arrivals {
        std::array<W, Capacity> direction;
        std::array<S, Capacity> strength;
        std::array<Pointer, Capacity> light;
        std::size_t count;

        [[nodiscard]] HALFWAY_INLINE constexpr Pointer light_at(std::size_t k) const {
            return Lights::is_plain ? light[0] + k : light[k];
        }
    };

    /// A channel's highlights that show.
    struct Highlights {
        std::array<S, defers ? Capacity : 0> weight;
        std::array<S, defers ? Capacity : 0> value;  ///< the cosine, and then the logarithm of its power
        std::array<std::size_t, defers ? Capacity : 0> arrival;
    };

    HALFWAY_INLINE static constexpr void arrive(Arrivals& arrivals, Sums& received, const Frame<W>& frame,
                                                const Lights& lights, std::size_t first, std::size_t count) {
        std::size_t arrived = 0;
        for (std::size_t k = 0; k < count; ++k) {
            const Pointer found = lights.find(first + k);
            const auto& light = Lights::read(found);
            auto [l, strength] = incidence_of(light, frame.position);
            if constexpr (HasAmbient<Source>) received.back() += convert<W>(light.ambient_color()) * strength;
            if constexpr (std::floating_point<S>) {
                if (strength == 0 || (Sum::front_only && math::dot(frame.n, l) <= 0)) continue;
            }
            if constexpr (!Lights::shadows_apart) strength = lights.shadowed(strength, found);
            arrivals.direction[arrived] = l;
            arrivals.strength[arrived] = strength;
            if constexpr (!Lights::is_plain) arrivals.light[arrived] = found;
            arrived += std::floating_point<S> || Lights::is_plain || anywhere(strength != 0) ? 1U : 0U;
        }
        if constexpr (Lights::is_plain) arrivals.light[0] = lights.find(first);
        arrivals.count = arrived;
    }

    /// `directions` holds each l, or what the lobes have prepared from it.
    template <class Directions>
    HALFWAY_INLINE static constexpr void respond(Sums& received, const Sum& lobes, const Arrivals& arrivals,
                                                 const Directions& directions) {
        std::array<Highlights, Sum::channels> highlights;
        std::array<std::size_t, Sum::channels> counts{};
        // For one light, weighing the colours costs more than it saves.
        auto cuts = highlight_cuts < defers && (Capacity > 1) > (lobes);
        for (std::size_t k = 0; k < arrivals.count; ++k) {
            const auto& light = Lights::read(arrivals.light_at(k));
            const auto add = [&]<class C, class R>(C, const W&, const R& response) HALFWAY_INLINE_LAMBDA {
                if constexpr (defers && Deferred<R>) {
                    const auto shows = cuts[C::index].keeps(response, light);
                    std::size_t& next = counts[C::index];
                    const S weight = response.weigh(arrivals.strength[k]);
                    highlights[C::index].weight[next] =
                        std::floating_point<S> ? weight : math::select(shows, weight, 0);
                    highlights[C::index].value[next] = response.cosine;
                    highlights[C::index].arrival[next] = k;
                    next += anywhere(shows) ? 1U : 0U;
                } else {
                    add_through<C>(received, light, arrivals.strength[k], convert<W>(evaluated(response)));
                }
            };
            for_each_response(lobes, directions[k], add);
        }

        if constexpr (defers) {
            // Only the types of these responses are used.
            for_each_response(lobes, directions[0], [&]<class C, class R>(C, const W&, const R&) HALFWAY_INLINE_LAMBDA {
                if constexpr (Deferred<R>) raise<C>(received, lobes, arrivals, highlights[C::index], counts[C::index]);
            });
        }
    }

    // On lanes the power is within 5e-6, and goes straight into the sum, where nothing magnifies that.
    template <class C>
    HALFWAY_INLINE static constexpr void raise(Sums& received, const Sum& lobes, const Arrivals& arrivals,
                                               Highlights& highlights, std::size_t count) {
        for (std::size_t i = 0; i < count; ++i) {
            // The exponent is asked for again: as it seldom depends on the light, the compiler lifts it out of the
            // loop.
            const auto begin = [&]<class Of, class R>(Of, const W&, const R& response) HALFWAY_INLINE_LAMBDA {
                if constexpr (Of::index == C::index)
                    highlights.value[i] = Primitives<S>::begin_power(highlights.value[i], response.power());
            };
            for_each_response(lobes, arrivals.direction[highlights.arrival[i]], begin);
        }
        for (std::size_t i = 0; i < count; ++i) {
            add_through<C>(received, Lights::read(arrivals.light_at(highlights.arrival[i])), highlights.weight[i],
                           Primitives<S>::end_power(highlights.value[i]));
        }
    }

    /// The order of the products keeps each finite until the last.
    template <class C, class Response>
    HALFWAY_INLINE static constexpr void add_through(Sums& received, const Source& light, const S& strength,
                                                     const Response& response) {
        const W color = convert<W>(C::part == Part::diffuse ? light.diffuse_color() : light.specular_color());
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
    using Sums = typename Group::Sums;
    // Lights that are taken singly still share a sum, which at worst takes a fifth of the tolerance.
    constexpr std::size_t stretch = Capacity > 1 ? Capacity : (Limits<scalar_t<W>>::digits > 24 ? 1024 : 32);
    LongSum<Sums> total;
    for (std::size_t first = 0;; first += stretch) {
        Sums received = assemble<Sums>([]() HALFWAY_INLINE_LAMBDA { return 0; });
        const bool is_last = count - first <= stretch;
        const std::size_t size = is_last ? count - first : stretch;
        if constexpr (Capacity > 1) Group::add(received, make_lobes, frame, lights, first, size);
        for (std::size_t i = 0; Capacity == 1 && i < size; ++i)
            Group::add(received, make_lobes, frame, lights, first + i, 1);
        if (count > stretch) [[unlikely]]
            received = total.add(received, first == 0);
        if (is_last) return received;
    }
}

}  // namespace halfway::detail
