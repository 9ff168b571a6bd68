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
/// It names every member in order. A member is a V, a scalar_t<V> or another such struct of V.
template <Name StructName, Name... FieldNames>
struct Fields {
    static constexpr auto name = StructName;
    static constexpr std::size_t count = sizeof...(FieldNames);
    static constexpr std::array<std::string_view, count> names{FieldNames.view()...};
    static_assert(count >= 1 && count <= 16, "halfway: a struct has from 1 to 16 fields; nest structs for more");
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

template <Struct T, class W>
using Rebound = typename StructTraits<T>::template Rebound<W>;

/// Calls `visit` once, with all the members. An error in here means that a field list misses a member.
template <class T, class Visitor>
HALFWAY_INLINE constexpr auto visit_fields(T& value, Visitor visit) {
    constexpr std::size_t count = T::fields::count;
    // clang-format off
    // NOLINTBEGIN(readability-misleading-indentation)
    if constexpr (count == 1) { auto& [a] = value; return visit(a); }
    else if constexpr (count == 2) { auto& [a,b] = value; return visit(a,b); }
    else if constexpr (count == 3) { auto& [a,b,c] = value; return visit(a,b,c); }
    else if constexpr (count == 4) { auto& [a,b,c,d] = value; return visit(a,b,c,d); }
    else if constexpr (count == 5) { auto& [a,b,c,d,e] = value; return visit(a,b,c,d,e); }
    else if constexpr (count == 6) { auto& [a,b,c,d,e,f] = value; return visit(a,b,c,d,e,f); }
    else if constexpr (count == 7) { auto& [a,b,c,d,e,f,g] = value; return visit(a,b,c,d,e,f,g); }
    else if constexpr (count == 8) { auto& [a,b,c,d,e,f,g,h] = value; return visit(a,b,c,d,e,f,g,h); }
    else if constexpr (count == 9) { auto& [a,b,c,d,e,f,g,h,i] = value; return visit(a,b,c,d,e,f,g,h,i); }
    else if constexpr (count == 10) { auto& [a,b,c,d,e,f,g,h,i,j] = value; return visit(a,b,c,d,e,f,g,h,i,j); }
    else if constexpr (count == 11) { auto& [a,b,c,d,e,f,g,h,i,j,k] = value; return visit(a,b,c,d,e,f,g,h,i,j,k); }
    else if constexpr (count == 12) {
        auto& [a,b,c,d,e,f,g,h,i,j,k,l] = value; return visit(a,b,c,d,e,f,g,h,i,j,k,l);
    } else if constexpr (count == 13) {
        auto& [a,b,c,d,e,f,g,h,i,j,k,l,m] = value; return visit(a,b,c,d,e,f,g,h,i,j,k,l,m);
    } else if constexpr (count == 14) {
        auto& [a,b,c,d,e,f,g,h,i,j,k,l,m,n] = value; return visit(a,b,c,d,e,f,g,h,i,j,k,l,m,n);
    } else if constexpr (count == 15) {
        auto& [a,b,c,d,e,f,g,h,i,j,k,l,m,n,o] = value; return visit(a,b,c,d,e,f,g,h,i,j,k,l,m,n,o);
    } else {
        auto& [a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p] = value; return visit(a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p);
    }
    // NOLINTEND(readability-misleading-indentation)
    // clang-format on
}

template <class... Types>
struct TypeList {
    static constexpr std::size_t size = sizeof...(Types);
};

struct ListTypes {
    template <class... Types>
    TypeList<Types...> operator()(const Types&... /*values*/) const {
        return {};
    }
};

template <Struct T>
using FieldTypes = decltype(visit_fields(std::declval<T&>(), ListTypes{}));

/// How many scalars a scalar, vector or struct holds.
template <class T>
constexpr std::size_t numbers_in() {
    if constexpr (Struct<T>) {
        return []<class... Members>(TypeList<Members...>) { return (numbers_in<Members>() + ...); }(FieldTypes<T>{});
    } else {
        return Vec3OrField<T> ? 3 : 1;
    }
}

/// Calls `visit(a.member, b.member)` for each field of two structs with one field list.
template <class A, class B, class Visitor>
HALFWAY_INLINE constexpr void zip_fields(A& a, B& b, Visitor visit) {
    visit_fields(a, [&](auto&... of_a) { visit_fields(b, [&](auto&... of_b) { (visit(of_a, of_b), ...); }); });
}

}  // namespace detail
}  // namespace halfway
