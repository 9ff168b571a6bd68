// What a path tracer asks of a material: its value, a direction drawn from it, and that direction's density.
#pragma once

#include "../core/out_of_line.hpp"
#include "../lobes/layers.hpp"
#include "../terms/sampling.hpp"
#include "received.hpp"

#include <array>
#include <cstddef>

namespace halfway {

template <Vec3OrField V>
struct Bounce {
    V direction = splat<V>(0);  ///< a unit vector
    scalar_t<V> density = 0;    ///< per unit solid angle
    V weight = splat<V>(0);     ///< eval / density; where it is 0 there is no sample, and the others are 0 too

    using fields = Fields<"Bounce", "direction", "density", "weight">;
};

/// All that a path asks at one hit.
template <Vec3OrField V>
struct PathStep {
    V value = splat<V>(0);    ///< `eval` towards the light
    scalar_t<V> density = 0;  ///< of that direction
    Bounce<V> next{};

    using fields = Fields<"PathStep", "value", "density", "next">;
};

/// Made by `scattering`. It holds all that depends on the point and the view alone. Each l is a unit vector.
template <Vec3 V, LobeSum Sum>
class Scattering {
    using W = Sum::Vector;
    using S = scalar_t<W>;

public:
    template <std::invocable MakeLobes>
    HALFWAY_INLINE constexpr Scattering(const MakeLobes& make_lobes, const W& n) : lobes_(make_lobes()), n_(n) {
        // A lobe is chosen in proportion to the light that it returns.
        S total = 0;
        detail::for_each_lobe(lobes_, [&](const auto& tinted, auto index) HALFWAY_INLINE_LAMBDA {
            shares_[index] = of(tinted, [&]() HALFWAY_INLINE_LAMBDA {
                return math::named<"albedo">(math::largest(math::abs(albedo_of(tinted))));
            });
            total += shares_[index];
        });
        const S scale = math::named<"inverse_albedo">(1 / math::positive(total));
        detail::for_each_lobe(lobes_, [&](const auto& tinted, auto index) HALFWAY_INLINE_LAMBDA {
            shares_[index] =
                of(tinted, [&]() HALFWAY_INLINE_LAMBDA { return math::named<"share">(shares_[index] * scale); });
        });
    }

    /// The BSDF times |n.l|: what `direct` adds for a directional light of 1.
    [[nodiscard]] HALFWAY_INLINE constexpr V eval(const V& l) const {
        return convert<V>(detail::flattened<S>(
            [&]() HALFWAY_INLINE_LAMBDA { return detail::value_of_lobes(lobes_, convert<W>(l)); }));
    }

    /// Of `sample`, per unit solid angle.
    [[nodiscard]] HALFWAY_INLINE constexpr S density(const V& l) const {
        return detail::flattened<S>([&]() HALFWAY_INLINE_LAMBDA { return density_at(convert<W>(l)); });
    }

    /// From three uniform numbers in [0, 1]: z chooses a lobe, and x and y a direction in it.
    [[nodiscard]] HALFWAY_INLINE constexpr Bounce<V> sample(const V& uniform) const {
        return convert<V>(detail::flattened<S>([&]() HALFWAY_INLINE_LAMBDA {
            const W l = drawn(convert<W>(uniform));
            const S chance = math::named<"density">(
                detail::section<S>("", "density", [&]() HALFWAY_INLINE_LAMBDA { return density_at(l); }));
            const auto value = [&]() HALFWAY_INLINE_LAMBDA { return detail::value_of_lobes(lobes_, l); };
            return bounce(l, chance, math::named<"value">(detail::section<S>("", "eval", value)));
        }));
    }

    /// All three. The two directions go through one loop, which halves the code.
    [[nodiscard]] HALFWAY_INLINE constexpr PathStep<V> step(const V& l, const V& uniform) const {
        return convert<V>(detail::flattened<S>([&]() HALFWAY_INLINE_LAMBDA {
            std::array<Bounce<W>, 2> ways{{{convert<W>(l)}, {drawn(convert<W>(uniform))}}};
            for (Bounce<W>& way : ways) {
                way.density = density_at(way.direction);
                way.weight = detail::value_of_lobes(lobes_, way.direction);
            }
            return PathStep<W>{ways[0].weight, ways[0].density,
                               bounce(ways[1].direction, ways[1].density, ways[1].weight)};
        }));
    }

private:
    /// A smaller one is drawn once in 1e11 times, and would overflow a weight.
    static constexpr double least_density = 1e-12;

    [[nodiscard]] HALFWAY_INLINE static constexpr auto of(const auto& tinted, const auto& work) {
        return detail::about<S>(detail::name_of_lobe(tinted), work);
    }

    [[nodiscard]] HALFWAY_INLINE constexpr W drawn(const W& u) const {
        W l = splat<W>(0);
        S start = 0;
        detail::for_each_lobe(lobes_, [&](const auto& tinted, auto index) HALFWAY_INLINE_LAMBDA {
            // The last lobe with a share takes all that is left, so that rounding leaves no gap below 1.
            const S end =
                of(tinted, [&]() HALFWAY_INLINE_LAMBDA { return math::named<"end">(start + shares_[index]); });
            const auto is_chosen = of(tinted, [&]() HALFWAY_INLINE_LAMBDA {
                return math::named<"is_chosen">(u.z >= start && shares_[index] > 0 && (u.z < end || end > S(1 - 1e-6)));
            });
            l = math::named<"l">(
                math::when(is_chosen, [&]() HALFWAY_INLINE_LAMBDA { return draw(tinted.lobe, u.x, u.y); }, l));
            start = end;
        });
        return l;
    }

    [[nodiscard]] HALFWAY_INLINE static constexpr Bounce<W> bounce(const W& l, const S& chance, const W& value) {
        const auto exists = math::named<"exists">(math::dot(l, l) > S(0.5) && chance > S(least_density) &&
                                                  math::largest(math::abs(value)) > 0);
        return math::select(exists, Bounce<W>{l, chance, value / math::max(chance, S(least_density))}, Bounce<W>{});
    }

    template <class L>
    [[nodiscard]] HALFWAY_INLINE constexpr W draw([[maybe_unused]] const L& lobe, const S& u1, const S& u2) const {
        if constexpr (requires { lobe.sample(u1, u2); }) {
            return lobe.sample(u1, u2);
        } else {
            return sample_cosine(n_, u1, u2);
        }
    }

    [[nodiscard]] HALFWAY_INLINE constexpr S density_at(const W& l) const {
        S total = 0;
        detail::for_each_lobe(lobes_, [&](const auto& tinted, auto index) HALFWAY_INLINE_LAMBDA {
            if constexpr (requires { tinted.lobe.sample(total, total); }) {
                total += shares_[index] * tinted.lobe.density(l);
            } else {
                total += shares_[index] * cosine_density(n_, l);
            }
        });
        return total;
    }

    Sum lobes_;
    W n_;
    std::array<S, Sum::channels> shares_{};  ///< of each lobe, at its first channel
};

/// `n` is the outward normal and `v` points to the viewer; both may have any length.
template <template <class> class M, Vec3 V>
    requires Material<M<V>>
HALFWAY_INLINE constexpr auto scattering(const M<V>& material, const V& n, const V& v) {
    using W = basic_vec3<scalar_t<V>>;
    return detail::flattened<scalar_t<V>>([&]() HALFWAY_INLINE_LAMBDA {
        const auto frame = detail::make_frame(Surface<W>{.normal = convert<W>(n)}, convert<W>(v));
        const auto lobes = [&]() HALFWAY_INLINE_LAMBDA {
            return detail::lobes_of(detail::seen_as<W>(material), frame.n, frame.v);
        };
        return Scattering<V, detail::LobesOf<M, W>>(lobes, frame.n);
    });
}

}  // namespace halfway
