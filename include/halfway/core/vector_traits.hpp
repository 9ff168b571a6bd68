// What halfway asks of a user's vector: a way to read three components and a way to build one.
#pragma once

#include "inlining.hpp"
#include "scalar.hpp"

#include <array>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace halfway {

/// Specialise this for a vector with no members x, y and z; usually by deriving from IndexedVector.
template <class V>
struct VectorTraits {};

/// The traits of a vector that is read as `v[i]` and built as `V{x, y, z}`.
template <class V>
struct IndexedVector {
    using Component = std::remove_cvref_t<decltype(std::declval<const V&>()[0])>;

    template <std::size_t I>
    static constexpr Component get(const V& v) {
        return v[I];
    }
    static constexpr V make(Component x, Component y, Component z) { return V{x, y, z}; }
};

template <std::floating_point T>
struct VectorTraits<std::array<T, 3>> : IndexedVector<std::array<T, 3>> {};

namespace detail {

template <class V>
concept HasFourthMember =
    requires(V v) { v.w; } || (std::is_class_v<V> && std::is_aggregate_v<V> && requires(V v) { V{v.x, v.y, v.z, {}}; });

template <class V>
concept HasXyz = requires(V v) {
    requires Scalar<std::remove_cvref_t<decltype(v.x)>>;
    V{v.x, v.y, v.z};
} && !HasFourthMember<V>;

}  // namespace detail

template <detail::HasXyz V>
struct VectorTraits<V> {
    using Component = std::remove_cvref_t<decltype(std::declval<V>().x)>;

    // By value: Apple's simd_float3 gives no references to its components.
    template <std::size_t I>
    HALFWAY_SMALL static constexpr Component get(const V& v) {
        if constexpr (I == 0) return v.x;
        if constexpr (I == 1) return v.y;
        if constexpr (I == 2) return v.z;
    }

    HALFWAY_SMALL static constexpr V make(const Component& x, const Component& y, const Component& z) {
        V v{x, y, z};
        if constexpr (std::is_aggregate_v<V> && std::floating_point<Component>) {
            v.x = x;  // the members may be declared in any order
            v.y = y;
            v.z = z;
        }
        return v;
    }
};

/// What a struct's vectors may be: a Vec3, or a batch's Field3 or Output3.
template <class V>
concept Vec3OrField = requires { typename VectorTraits<V>::Component; };

template <Vec3OrField V>
using scalar_t = VectorTraits<V>::Component;

/// Any type with members x, y and z and no fourth, or with VectorTraits. It needs no operators.
template <class V>
concept Vec3 = Vec3OrField<V> && Scalar<scalar_t<V>>;

/// What comparing two scalars of V gives, as a type for a parameter or member.
template <Vec3OrField V>
using condition_t = detail::Companions<scalar_t<V>>::Condition;

/// The type of a term's parameter that is an image.
template <Vec3 V>
using image_t = detail::Companions<scalar_t<V>>::Image;

/// A vector with `value` in every component. Use it for defaults: `V{}` leaves Eigen's vectors uninitialised.
template <Vec3OrField V, class T>
    requires PlainNumber<T> || Scalar<T>
HALFWAY_SMALL constexpr V splat(const T& value) {
    const auto component = static_cast<scalar_t<V>>(value);
    return VectorTraits<V>::make(component, component, component);
}

namespace detail {

/// Vectors of two and four, and matrices, are known by their looks, so that GLM's serve as they are.
template <class T>
concept Vec2Like =
    requires(T v) { v.x, v.y; } && !requires(T v) { v.z; } && !Vec3OrField<T> && !requires { typename T::fields; };

template <class T>
concept Vec4Like = requires(T v) { v.x, v.y, v.z, v.w; } && !Vec3OrField<T> && !requires { typename T::fields; };

template <class T>
concept Mat3Like = requires(T m) {
    requires Vec3OrField<std::remove_cvref_t<decltype(m[0])>> && sizeof(T) == 3 * sizeof(m[0]);
} && !requires(T m) { m.size(); };

/// The components of a vector, and 0 for anything else.
template <class T>
inline constexpr std::size_t width_of = []() -> std::size_t {
    if (Vec3OrField<T>) return 3;
    if (Vec2Like<T>) return 2;
    return Vec4Like<T> ? 4 : 0;
}();

/// Component I of a vector. A scalar stands for all.
template <std::size_t I, class T>
HALFWAY_SMALL constexpr auto component(const T& value) {
    if constexpr (Vec3OrField<T>) {
        return VectorTraits<T>::template get<I>(value);
    } else if constexpr (width_of<T> == 0) {
        return value;
    } else if constexpr (I < 2) {
        return I == 0 ? value.x : value.y;
    } else {
        return I == 2 ? value.z : value.w;
    }
}

template <Vec3OrField V, class X, class Y, class Z>
HALFWAY_SMALL constexpr V make_vector(const X& x, const Y& y, const Z& z) {
    using S = scalar_t<V>;
    return VectorTraits<V>::make(static_cast<S>(x), static_cast<S>(y), static_cast<S>(z));
}

}  // namespace detail
}  // namespace halfway
