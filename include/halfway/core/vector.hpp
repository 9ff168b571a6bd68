// halfway's own vectors and matrix. Inside a term every one has these types, whatever the caller passed.
#pragma once

#include "inlining.hpp"
#include "scalar.hpp"
#include "vector_traits.hpp"

#include <array>
#include <concepts>
#include <cstddef>

namespace halfway {

template <Scalar S>
struct basic_vec3 {
    S x, y, z;

    constexpr bool operator==(const basic_vec3& b) const
        requires std::floating_point<S>
    {
        return x == b.x && y == b.y && z == b.z;
    }
};

/// It converts to and from any type with members x and y alone.
template <class S>
struct basic_vec2 {
    S x, y;

    basic_vec2() = default;
    HALFWAY_INLINE constexpr basic_vec2(const S& a, const S& b) : x(a), y(b) {}
    template <detail::Vec2Like T>
    constexpr basic_vec2(const T& v) : x(static_cast<S>(v.x)), y(static_cast<S>(v.y)) {}

    template <detail::Vec2Like T>
        requires std::floating_point<S> && std::same_as<decltype(T::x), S>
    constexpr operator T() const {
        return T{x, y};
    }

    bool operator==(const basic_vec2&) const
        requires std::floating_point<S>
    = default;
};

/// It converts to and from any type with members x, y, z and w.
template <class S>
struct basic_vec4 {
    S x, y, z, w;

    basic_vec4() = default;
    HALFWAY_INLINE constexpr basic_vec4(const S& a, const S& b, const S& c, const S& d) : x(a), y(b), z(c), w(d) {}
    template <Vec3 V>
    HALFWAY_INLINE constexpr basic_vec4(const V& v, const S& d)
        : basic_vec4(detail::component<0>(v), detail::component<1>(v), detail::component<2>(v), d) {}
    template <detail::Vec4Like T>
    constexpr basic_vec4(const T& v)
        : x(static_cast<S>(v.x)), y(static_cast<S>(v.y)), z(static_cast<S>(v.z)), w(static_cast<S>(v.w)) {}

    template <detail::Vec4Like T>
        requires std::floating_point<S> && std::same_as<decltype(T::x), S>
    constexpr operator T() const {
        T v{};  // by name: a quaternion is built with w first
        v.x = x, v.y = y, v.z = z, v.w = w;
        return v;
    }

    [[nodiscard]] HALFWAY_INLINE constexpr auto xyz() const { return basic_vec3<S>{x, y, z}; }

    bool operator==(const basic_vec4&) const
        requires std::floating_point<S>
    = default;
};

/// `m[i]` is column i, as in GLSL. It converts to and from any type that is three such columns.
template <Vec3OrField V>
struct basic_mat3 {
    std::array<V, 3> columns;

    basic_mat3() = default;
    HALFWAY_INLINE constexpr basic_mat3(const V& a, const V& b, const V& c) : columns{a, b, c} {}
    template <detail::Mat3Like T>
    constexpr basic_mat3(const T& m) : columns{as<V>(m[0]), as<V>(m[1]), as<V>(m[2])} {}

    template <detail::Mat3Like T>
        requires std::floating_point<scalar_t<V>> && (!requires(T m) { m.columns; })
    constexpr operator T() const {
        using Column = std::remove_cvref_t<decltype(T{}[0])>;
        return T{as<Column>(columns[0]), as<Column>(columns[1]), as<Column>(columns[2])};
    }

    HALFWAY_INLINE constexpr V& operator[](std::size_t i) { return columns[i]; }
    HALFWAY_INLINE constexpr const V& operator[](std::size_t i) const { return columns[i]; }

private:
    template <class To, class From>
    static constexpr To as(const From& v) {
        return detail::make_vector<To>(detail::component<0>(v), detail::component<1>(v), detail::component<2>(v));
    }
};

template <Vec3OrField V>
using vec2_t = basic_vec2<scalar_t<V>>;
template <Vec3OrField V>
using vec4_t = basic_vec4<scalar_t<V>>;
template <Vec3OrField V>
using mat3_t = basic_mat3<V>;

using vec2f = basic_vec2<float>;
using vec2d = basic_vec2<double>;
using vec3f = basic_vec3<float>;
using vec3d = basic_vec3<double>;
using vec4f = basic_vec4<float>;
using vec4d = basic_vec4<double>;
using mat3f = basic_mat3<vec3f>;
using mat3d = basic_mat3<vec3d>;

}  // namespace halfway
