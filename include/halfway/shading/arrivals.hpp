// The first pass over a group of lights: where each comes from, and how strongly.
//
// `Lights` offers `find(i)`, a pointer to light i, and `read(pointer)`. It casts shadows by `shadowed(strength,
// pointer)` or, if it has `shadows_apart`, by `shadow(strengths, pointers)`. If it `is_simple`, the lights have a
// simple form and no shadows.
#pragma once

#include "../lights/path.hpp"
#include "../lobes/steps.hpp"
#include "../math/compare.hpp"
#include "received.hpp"

#include <array>
#include <concepts>
#include <cstddef>
#include <span>

namespace halfway::detail {

template <class Lights>
using SourceOf = std::remove_cvref_t<decltype(Lights::read(nullptr))>;

/// Keeps the incidence of each light.
template <std::size_t Capacity, Vec3 W, class Lights>
class KeptArrivals {
public:
    /// Returns how many are kept. A single point leaves out those that are dark, or behind lobes that are `FrontOnly`.
    template <bool FrontOnly, class Sums>
    HALFWAY_INLINE constexpr std::size_t gather(Sums& received, const Frame<W>& frame, const Lights& lights,
                                                std::size_t first, std::size_t count) {
        std::size_t kept = 0;
        for (std::size_t k = 0; k < count; ++k) {
            const Pointer found = lights.find(first + k);
            const auto& light = Lights::read(found);
            auto [l, strength] = incidence_of(light, frame.position);
            if constexpr (HasAmbient<SourceOf<Lights>>) received.back() += convert<W>(light.ambient_color()) * strength;
            if constexpr (std::floating_point<S>) {
                if (strength == 0 || (FrontOnly && math::dot(frame.n, l) <= 0)) continue;
            }
            if constexpr (!Lights::shadows_apart) strength = lights.shadowed(strength, found);
            directions_[kept] = l;
            strengths_[kept] = strength;
            lights_[kept++] = found;
        }
        if constexpr (Lights::shadows_apart) lights.shadow(std::span(strengths_.data(), kept), lights_.data());
        return kept;
    }

    [[nodiscard]] HALFWAY_INLINE constexpr auto light(std::size_t k) const { return Lights::read(lights_[k]); }
    [[nodiscard]] HALFWAY_INLINE constexpr const W& direction(std::size_t k) const { return directions_[k]; }
    [[nodiscard]] HALFWAY_INLINE constexpr const auto& strength(std::size_t k) const { return strengths_[k]; }

private:
    using S = scalar_t<W>;
    using Pointer = decltype(std::declval<Lights>().find(0));

    std::array<W, Capacity> directions_;
    std::array<S, Capacity> strengths_;
    std::array<Pointer, Capacity> lights_;
};

/// Keeps only each light's distance, which is the slow part, and leaves the rest to the passes that need it.
template <std::size_t Capacity, Vec3 W, class Lights>
class MeasuredArrivals {
public:
    template <bool, class Sums>
    HALFWAY_INLINE std::size_t gather(Sums& /*received*/, const Frame<W>& frame, const Lights& lights,
                                      std::size_t first, std::size_t count) {
        point_ = &frame.position;
        lights_ = &lights;
        first_ = first;
        scalar_t<W> nearest = 1;
        for (std::size_t k = 0; k < count; ++k) {
            const scalar_t<W> squared = path(k).length_squared;
            if (lights.is_listed()) squares_[k] = squared;
            inverses_[k] = math::rsqrt(squared);
            nearest = math::min(nearest, squared);
        }
        // One test covers a light on any point, which each path would guard against.
        if (anywhere(!LightPath<W>::is_apart(nearest))) [[unlikely]] {
            for (std::size_t k = 0; k < count; ++k) inverses_[k] = path(k).inverse_length;
        }
        return count;
    }

    [[nodiscard]] HALFWAY_INLINE auto light(std::size_t k) const { return Lights::read(lights_->find(first_ + k)); }
    [[nodiscard]] HALFWAY_INLINE W direction(std::size_t k) const { return incidence(k).direction; }
    [[nodiscard]] HALFWAY_INLINE scalar_t<W> strength(std::size_t k) const { return incidence(k).strength; }

private:
    [[nodiscard]] HALFWAY_INLINE LightPath<W> path(std::size_t k) const {
        return LightPath<W>(light(k).to_light(*point_));
    }

    [[nodiscard]] HALFWAY_INLINE Incidence<W> incidence(std::size_t k) const {
        const W to_light = light(k).to_light(*point_);
        // Only lights that are listed by culling have a range, and so a use for this.
        const scalar_t<W> squared = lights_->is_listed() ? squares_[k] : math::dot(to_light, to_light);
        return light(k).along(LightPath<W>(to_light, squared, inverses_[k]));
    }

    const W* point_;
    const Lights* lights_;
    std::size_t first_;
    std::array<scalar_t<W>, Capacity> squares_, inverses_;
};

/// Those that come from one side of some point.
template <std::size_t Capacity, class All>
struct ArrivalsOnSide {
    const All& all;
    std::array<std::size_t, Capacity> places;
    std::size_t count = 0;

    HALFWAY_INLINE constexpr explicit ArrivalsOnSide(const All& of) : all(of) {}

    [[nodiscard]] HALFWAY_INLINE constexpr auto light(std::size_t k) const { return all.light(places[k]); }
    [[nodiscard]] HALFWAY_INLINE constexpr decltype(auto) direction(std::size_t k) const {
        return all.direction(places[k]);
    }
    [[nodiscard]] HALFWAY_INLINE constexpr decltype(auto) strength(std::size_t k) const {
        return all.strength(places[k]);
    }
};

/// For passes.
template <class All>
struct Directions {
    const All& all;

    [[nodiscard]] HALFWAY_INLINE constexpr decltype(auto) operator[](std::size_t k) const { return all.direction(k); }
};

template <class All>
Directions(All) -> Directions<All>;

/// Sorts arrivals by side. Most lobes of a material face one way or the opposite, and share a list. They are counted,
/// as a branch would be hard to predict.
template <std::size_t Capacity, Vec3 W, class All>
class Sides {
public:
    using Side = ArrivalsOnSide<Capacity, All>;

    HALFWAY_INLINE constexpr Sides(const All& all, std::size_t count, const W& front)
        : count_(count), facing_(front), front_(all), back_(all), other_(all) {
        std::size_t in_front = 0, at_back = 0;
        for (std::size_t k = 0; k < count; ++k) {
            const auto cosine = math::dot(front, all.direction(k));
            front_.places[in_front] = back_.places[at_back] = k;
            in_front += anywhere(cosine > 0) ? 1U : 0U;
            at_back += anywhere(cosine < 0) ? 1U : 0U;
        }
        front_.count = in_front, back_.count = at_back;
    }

    [[nodiscard]] HALFWAY_INLINE constexpr const Side& towards(Behind /*side*/) const { return back_; }
    /// It lasts until the next call.
    [[nodiscard]] HALFWAY_INLINE constexpr const Side& towards(const W& side) {
        if (&side == &facing_ || !anywhere(!math::all(math::equal(side, facing_)))) return front_;
        std::size_t kept = 0;
        for (std::size_t k = 0; k < count_; ++k) {
            other_.places[kept] = k;
            kept += anywhere(math::dot(side, other_.all.direction(k)) > 0) ? 1U : 0U;
        }
        other_.count = kept;
        return other_;
    }

private:
    std::size_t count_;
    const W& facing_;
    Side front_, back_, other_;
};

template <std::size_t Capacity, Vec3 W, class Lights>
using Arrivals = std::conditional_t<(Capacity > 1) && Lights::is_simple && Punctual<SourceOf<Lights>> &&
                                        !HasAmbient<SourceOf<Lights>>,
                                    MeasuredArrivals<Capacity, W, Lights>, KeptArrivals<Capacity, W, Lights>>;

}  // namespace halfway::detail
