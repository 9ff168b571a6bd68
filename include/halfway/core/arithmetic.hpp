// The operators of halfway's vectors. Each is by component, and a scalar on either side stands for all.
#pragma once

#include "vector.hpp"

#include <array>
#include <concepts>
#include <cstddef>
#include <type_traits>

namespace halfway {
namespace detail {

template <class T>
inline constexpr bool is_own_vector = false;
template <class S>
inline constexpr bool is_own_vector<basic_vec2<S>> = true;
template <class S>
inline constexpr bool is_own_vector<basic_vec3<S>> = true;
template <class S>
inline constexpr bool is_own_vector<basic_vec4<S>> = true;

template <class T, class V>
concept OperandOf = is_own_vector<V> && (std::same_as<T, V> || PlainNumber<T> || std::same_as<T, decltype(V::x)>);

template <class A, class B>
concept Operands = OperandOf<A, B> || OperandOf<B, A>;

/// A Result of `Width` components, each from those of the arguments as scalars of type S.
template <class Result, class S, std::size_t Width, class Compute, class... Args>
HALFWAY_SMALL constexpr Result zip_components(Compute compute, const Args&... args) {
    static_assert(((width_of<Args> == 0 || width_of<Args> == Width) && ...), "halfway: these vectors differ in size");
    const auto x = compute(static_cast<S>(component<0>(args))...), y = compute(static_cast<S>(component<1>(args))...);
    if constexpr (Width == 2) {
        return Result{x, y};
    } else if constexpr (Width == 4) {
        return Result{x, y, compute(static_cast<S>(component<2>(args))...),
                      compute(static_cast<S>(component<3>(args))...)};
    } else if constexpr (Vec3<Result>) {
        return VectorTraits<Result>::make(x, y, compute(static_cast<S>(component<2>(args))...));
    } else {
        return Result{x, y, compute(static_cast<S>(component<2>(args))...)};
    }
}

/// A vector of any size, or a scalar for all its components, as the vector V.
template <class V, class T>
HALFWAY_SMALL constexpr V as_vector(const T& value) {
    using S = decltype(component<0>(std::declval<V>()));
    return zip_components<V, S, width_of<V>>([](const S& x) { return x; }, value);
}

// The compiler inlines these sooner than it would lambdas, and instantiates them once.
template <char Symbol>
struct Operation {
    static constexpr std::array<char, 2> text{Symbol, 0};

    template <class T>
    HALFWAY_SMALL constexpr T operator()(const T& a, const T& b) const {
        if constexpr (Symbol == '+') return a + b;
        if constexpr (Symbol == '-') return a - b;
        if constexpr (Symbol == '*') return a * b;
        if constexpr (Symbol == '/') return a / b;
    }
    template <class T>
    HALFWAY_SMALL constexpr T operator()(const T& a) const {
        return -a;
    }
};

/// Traced vectors stay whole, so that the shader has one `a + b` and not three.
template <char Symbol, class V, class... Args>
HALFWAY_SMALL constexpr V operate(const Args&... args) {
    using S = decltype(V::x);
    if constexpr (Symbolic<S>) {
        return S::template record_operator<V>(Operation<Symbol>::text.data(), Operation<Symbol>{},
                                              as_vector<V>(args)...);
    } else {
        return zip_components<V, S, width_of<V>>(Operation<Symbol>{}, args...);
    }
}

template <class A, class B>
using VectorAmong = std::conditional_t<is_own_vector<A>, A, B>;

}  // namespace detail

template <class A, detail::Operands<A> B>
HALFWAY_SMALL constexpr detail::VectorAmong<A, B> operator+(const A& a, const B& b) {
    return detail::operate<'+', detail::VectorAmong<A, B>>(a, b);
}
template <class A, detail::Operands<A> B>
HALFWAY_SMALL constexpr detail::VectorAmong<A, B> operator-(const A& a, const B& b) {
    return detail::operate<'-', detail::VectorAmong<A, B>>(a, b);
}
template <class A, detail::Operands<A> B>
HALFWAY_SMALL constexpr detail::VectorAmong<A, B> operator*(const A& a, const B& b) {
    return detail::operate<'*', detail::VectorAmong<A, B>>(a, b);
}
template <class A, detail::Operands<A> B>
HALFWAY_SMALL constexpr detail::VectorAmong<A, B> operator/(const A& a, const B& b) {
    return detail::operate<'/', detail::VectorAmong<A, B>>(a, b);
}
template <class V>
    requires detail::is_own_vector<V>
HALFWAY_SMALL constexpr V operator-(const V& a) {
    return detail::operate<'-', V>(a);
}

template <class V, detail::OperandOf<V> T>
HALFWAY_SMALL constexpr V& operator+=(V& a, const T& b) {
    return a = a + b;
}
template <class V, detail::OperandOf<V> T>
HALFWAY_SMALL constexpr V& operator-=(V& a, const T& b) {
    return a = a - b;
}
template <class V, detail::OperandOf<V> T>
HALFWAY_SMALL constexpr V& operator*=(V& a, const T& b) {
    return a = a * b;
}
template <class V, detail::OperandOf<V> T>
HALFWAY_SMALL constexpr V& operator/=(V& a, const T& b) {
    return a = a / b;
}

}  // namespace halfway
