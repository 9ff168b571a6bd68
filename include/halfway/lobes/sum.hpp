// A weighted sum of lobes: what a material becomes, once it is given n and v. Lobes are combined here and nowhere else.
#pragma once

#include "../math/geometry.hpp"
#include "../math/highlight.hpp"

#include <array>
#include <concepts>
#include <cstddef>
#include <type_traits>

namespace halfway {

/// A struct with `eval(l)`: how much of a light from l it passes to the viewer, n.l included where the model wants it,
/// as a scalar, a colour or a Highlight. It may add:
///
///     V sample(S u1, S u2) const;               // a direction, or zero for none; without it, the cosine draws one
///     S density(V l) const;                     // of that sampler, per unit solid angle
///     S albedo() const;                         // the integral of eval over l; without it, 1
///     auto spread() const;                      // its shape, for wide lights; without it, they measure eval
///     static constexpr bool front_only = true;  // eval is 0 wherever n.l <= 0, so such lights need not be tried
template <class L, class V>
concept Lobe = requires(const L& lobe, const V& l) { lobe.eval(l); };

namespace detail {

enum class Part : unsigned char { diffuse, specular };

/// A lobe and its colour. A lobe that gives a pair, because the two share their work, has two colours: each of those
/// is a channel, with a sum over the lights of its own.
template <Vec3 V, class L, Part... Parts>
struct Tinted {
    using Vector = V;
    static constexpr std::size_t channels = sizeof...(Parts);
    static constexpr std::array<Part, channels> parts{Parts...};
    static constexpr bool front_only = requires { requires L::front_only; };
    static constexpr bool may_be_absent = requires { requires L::may_be_absent; };

    L lobe;
    std::array<V, channels> colors;

    template <class Other>
    using With = Tinted<V, Other, Parts...>;
};

template <class A, class B>
struct Both {
    using Vector = A::Vector;
    static constexpr std::size_t channels = A::channels + B::channels;
    static constexpr bool front_only = A::front_only && B::front_only;
    static constexpr bool may_be_absent = A::may_be_absent || B::may_be_absent;

    A first;
    B second;
};

/// Two lobes that start with the same work, which `prepare` does for both. Each `eval` takes that in place of l, and
/// then gives a scalar that includes the light's strength.
template <class A, class B>
struct Sharing : Both<A, B> {
    using Vector = A::Vector;

    [[nodiscard]] HALFWAY_INLINE constexpr auto prepare(const Vector& l, const scalar_t<Vector>& strength) const {
        return this->second.lobe.prepare(l, strength);
    }
};

}  // namespace detail

/// What `diffuse_lobe`, `ggx_lobe` and their kin return. Add them with +, and weigh them with *.
template <class T>
concept LobeSum = requires {
    T::channels;
    typename T::Vector;
};

namespace detail {

template <std::size_t Index, Part Of>
struct Channel {
    static constexpr std::size_t index = Index;
    static constexpr Part part = Of;
};

/// Calls `visit(tinted, first)` for each lobe, where `first` is the index of its first channel as a constant.
template <std::size_t First = 0, LobeSum Sum, class Visitor>
HALFWAY_INLINE constexpr void for_each_lobe(const Sum& sum, const Visitor& visit) {
    if constexpr (requires { sum.lobe; }) {
        visit(sum, std::integral_constant<std::size_t, First>{});
    } else {
        for_each_lobe<First>(sum.first, visit);
        for_each_lobe<First + decltype(sum.first)::channels>(sum.second, visit);
    }
}

template <LobeSum Sum, class Change>
HALFWAY_INLINE constexpr auto with_each_lobe(const Sum& sum, const Change& change) {
    if constexpr (requires { sum.lobe; }) {
        return change(sum);
    } else {
        const auto first = with_each_lobe(sum.first, change);
        const auto second = with_each_lobe(sum.second, change);
        return Both<std::remove_const_t<decltype(first)>, std::remove_const_t<decltype(second)>>{first, second};
    }
}

/// Calls `visit(channel, colour, number)` for each channel of one lobe, where `given` holds a number for each.
template <std::size_t First = 0, class T, class Given, class Visitor>
HALFWAY_INLINE constexpr void for_each_of_lobe(const T& tinted, const Given& given, const Visitor& visit) {
    if constexpr (T::channels == 1) {
        visit(Channel<First, T::parts[0]>{}, tinted.colors[0], given);
    } else {
        const auto& [a, b] = given;
        visit(Channel<First, T::parts[0]>{}, tinted.colors[0], a);
        visit(Channel<First + 1, T::parts[1]>{}, tinted.colors[1], b);
    }
}

/// Calls `visit(channel, colour, response)` for each channel, with what it passes of a light from l.
template <std::size_t First = 0, LobeSum Sum, class Direction, class Visitor>
HALFWAY_INLINE constexpr void for_each_response(const Sum& sum, const Direction& l, const Visitor& visit) {
    if constexpr (requires { sum.lobe; }) {
        for_each_of_lobe<First>(sum, sum.lobe.eval(l), visit);
    } else {
        for_each_response<First>(sum.first, l, visit);
        for_each_response<First + decltype(sum.first)::channels>(sum.second, l, visit);
    }
}

/// What all the lobes pass of a white light from l, or of what they have prepared.
template <LobeSum Sum, class Direction, Vec3 V = Sum::Vector>
HALFWAY_INLINE constexpr V value_of_lobes(const Sum& sum, const Direction& l) {
    if constexpr (requires { sum.prepare(l, 1); }) {
        return value_of_lobes(sum, sum.prepare(l, 1));
    } else {
        V total = splat<V>(0);
        for_each_response(sum, l, [&](auto, const V& color, const auto& response) HALFWAY_INLINE_LAMBDA {
            total += color * convert<V>(evaluated(response));
        });
        return total;
    }
}

/// Calls `visit(channel, colour)` for each channel.
template <std::size_t First = 0, LobeSum Sum, class Visitor>
HALFWAY_INLINE constexpr void for_each_color(const Sum& sum, const Visitor& visit) {
    if constexpr (requires { sum.lobe; }) {
        visit(Channel<First, Sum::parts[0]>{}, sum.colors[0]);
        if constexpr (Sum::channels == 2) visit(Channel<First + 1, Sum::parts[1]>{}, sum.colors[1]);
    } else {
        for_each_color<First>(sum.first, visit);
        for_each_color<First + decltype(sum.first)::channels>(sum.second, visit);
    }
}

}  // namespace detail

/// A lobe of one's own, times a colour. `Components` counts it as diffuse.
template <Vec3 V, Lobe<V> L>
HALFWAY_INLINE constexpr auto diffuse_lobe(const V& color, const L& lobe) {
    return detail::Tinted<V, L, detail::Part::diffuse>{lobe, {color}};
}

/// The same, counted as specular.
template <Vec3 V, Lobe<V> L>
HALFWAY_INLINE constexpr auto specular_lobe(const V& color, const L& lobe) {
    return detail::Tinted<V, L, detail::Part::specular>{lobe, {color}};
}

namespace detail {

template <LobeSum A, LobeSum B>
HALFWAY_INLINE constexpr Both<A, B> operator+(const A& a, const B& b) {
    return {a, b};
}

/// `weight` is a scalar or a colour.
template <LobeSum Sum, NumberOrVector Weight>
HALFWAY_INLINE constexpr auto operator*(const Sum& sum, const Weight& weight) {
    return with_each_lobe(sum, [&](auto tinted) HALFWAY_INLINE_LAMBDA {
        tinted.colors[0] *= weight;
        if constexpr (decltype(tinted)::channels == 2) tinted.colors[1] *= weight;
        return tinted;
    });
}

template <NumberOrVector Weight, LobeSum Sum>
HALFWAY_INLINE constexpr auto operator*(const Weight& weight, const Sum& sum) {
    return sum * weight;
}

}  // namespace detail
}  // namespace halfway
