// The field list: the one description of a struct, from which its lanes, shader declarations and layout follow.
#pragma once

#include "inlining.hpp"
#include "name.hpp"
#include "vector_traits.hpp"

#include <array>
#include <cstddef>
#include <string_view>
#include <utility>

namespace halfway {

/// Inside `template <Vec3OrField V> struct Toon`, write `using fields = Fields<"Toon", "color", "bands">;`.
/// It names every member in order.
template <Name StructName, Name... FieldNames>
struct Fields {
    static constexpr auto name = StructName;
    static constexpr std::size_t count = sizeof...(FieldNames);
    static constexpr std::array<std::string_view, count> names{FieldNames.view()...};
    static_assert(count >= 1 && count <= 64, "halfway: a struct has from 1 to 64 fields; nest structs for more");
};

namespace detail {

template <class T>
struct StructTraits;

template <template <class> class Template, class V>
struct StructTraits<Template<V>> {
    using Vector = V;
    template <class W>
    using Rebound = Template<W>;
};

}  // namespace detail

/// A struct of one vector type, with a field list.
template <class T>
concept Struct = requires {
    typename T::fields;
    typename detail::StructTraits<T>::Vector;
};

/// Stands for a struct, light or material in a call of `emit`: `emit(language, emitted<BlinnPhong>)`.
template <template <class> class Template>
struct Emitted {};

template <template <class> class Template>
inline constexpr Emitted<Template> emitted{};

namespace detail {

// C++20 can take a struct apart only by a list of as many names as it has members.
#define HALFWAY_MEMBERS(n, ...)              \
    if constexpr (T::fields::count == (n)) { \
        auto& [__VA_ARGS__] = value;         \
        return visit(__VA_ARGS__);           \
    }
#define HALFWAY_EIGHT(p) p##0, p##1, p##2, p##3, p##4, p##5, p##6, p##7
#define HALFWAY_NEXT_EIGHT(before, p, ...)                                              \
    HALFWAY_MEMBERS((before) + 1, __VA_ARGS__ p##0)                                     \
    HALFWAY_MEMBERS((before) + 2, __VA_ARGS__ p##0, p##1)                               \
    HALFWAY_MEMBERS((before) + 3, __VA_ARGS__ p##0, p##1, p##2)                         \
    HALFWAY_MEMBERS((before) + 4, __VA_ARGS__ p##0, p##1, p##2, p##3)                   \
    HALFWAY_MEMBERS((before) + 5, __VA_ARGS__ p##0, p##1, p##2, p##3, p##4)             \
    HALFWAY_MEMBERS((before) + 6, __VA_ARGS__ p##0, p##1, p##2, p##3, p##4, p##5)       \
    HALFWAY_MEMBERS((before) + 7, __VA_ARGS__ p##0, p##1, p##2, p##3, p##4, p##5, p##6) \
    HALFWAY_MEMBERS((before) + 8, __VA_ARGS__ HALFWAY_EIGHT(p))
#define HALFWAY_THIRTY_TWO HALFWAY_EIGHT(a), HALFWAY_EIGHT(b), HALFWAY_EIGHT(c), HALFWAY_EIGHT(d)

/// Calls `visit` once, with all the members. An error in here means that a field list misses a member.
template <class T, class Visitor>
HALFWAY_INLINE constexpr auto visit_fields(T& value, Visitor visit) {  // NOLINT(readability-function-*)
    HALFWAY_NEXT_EIGHT(0, a, )
    if constexpr (T::fields::count > 8) {
        HALFWAY_NEXT_EIGHT(8, b, HALFWAY_EIGHT(a), )
    }
    if constexpr (T::fields::count > 16) {
        HALFWAY_NEXT_EIGHT(16, c, HALFWAY_EIGHT(a), HALFWAY_EIGHT(b), )
        HALFWAY_NEXT_EIGHT(24, d, HALFWAY_EIGHT(a), HALFWAY_EIGHT(b), HALFWAY_EIGHT(c), )
        HALFWAY_NEXT_EIGHT(32, e, HALFWAY_THIRTY_TWO, )
        HALFWAY_NEXT_EIGHT(40, f, HALFWAY_THIRTY_TWO, HALFWAY_EIGHT(e), )
        HALFWAY_NEXT_EIGHT(48, g, HALFWAY_THIRTY_TWO, HALFWAY_EIGHT(e), HALFWAY_EIGHT(f), )
        HALFWAY_NEXT_EIGHT(56, h, HALFWAY_THIRTY_TWO, HALFWAY_EIGHT(e), HALFWAY_EIGHT(f), HALFWAY_EIGHT(g), )
    }
}

#undef HALFWAY_THIRTY_TWO
#undef HALFWAY_NEXT_EIGHT
#undef HALFWAY_EIGHT
#undef HALFWAY_MEMBERS

}  // namespace detail
}  // namespace halfway
