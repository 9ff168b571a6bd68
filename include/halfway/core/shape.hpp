// How a value is taken apart and put together. All that works on values of any type is written over this one trait.
#pragma once

#include "fields.hpp"
#include "vector.hpp"

#include <array>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace halfway::detail {

enum class Kind : unsigned char { scalar, condition, image, vector, matrix, array, structure };

template <class... Types>
struct TypeList {
    static constexpr std::size_t size = sizeof...(Types);
};

/// `With<W>` is the same shape in terms of the vector type W. A whole also has `apart`, which calls a visitor once,
/// with all its parts. This one is for a number, or the field that stands for one.
template <class T>
struct Shape {
    static constexpr Kind kind = Kind::scalar;
    template <class W>
    using With = scalar_t<W>;
};

template <Condition T>
struct Shape<T> {
    static constexpr Kind kind = Kind::condition;
    template <class W>
    using With = condition_t<W>;
};

template <AnyImage T>
struct Shape<T> {
    static constexpr Kind kind = Kind::image;
    template <class W>
    using With = Companions<scalar_t<W>>::Image;
};

template <class T>
    requires(width_of<T> > 0)
struct Shape<T> {
    static constexpr Kind kind = Kind::vector;
    template <class W>
    using With = std::conditional_t<width_of<T> == 3, W, std::conditional_t<width_of<T> == 2, vec2_t<W>, vec4_t<W>>>;

    template <class Visitor>
    HALFWAY_INLINE static constexpr auto apart(const T& v, Visitor visit) {
        if constexpr (width_of<T> == 2) return visit(v.x, v.y);
        if constexpr (width_of<T> == 3) return visit(component<0>(v), component<1>(v), component<2>(v));
        if constexpr (width_of<T> == 4) return visit(v.x, v.y, v.z, v.w);
    }
};

template <Mat3Like T>
struct Shape<T> {
    static constexpr Kind kind = Kind::matrix;
    template <class W>
    using With = mat3_t<W>;

    template <class Visitor>
    HALFWAY_INLINE static constexpr auto apart(const T& m, Visitor visit) {
        return visit(m[0], m[1], m[2]);
    }
};

/// An array of three floats is a Vec3, and so an array of three scalars cannot be anything else.
template <class Element, std::size_t Size>
    requires(Size > 0 && (Size != 3 || !Scalar<Element>))
struct Shape<std::array<Element, Size>> {
    static constexpr Kind kind = Kind::array;
    template <class W>
    using With = std::array<typename Shape<Element>::template With<W>, Size>;

    template <class Visitor>
    HALFWAY_INLINE static constexpr auto apart(const std::array<Element, Size>& items, Visitor visit) {
        return spread(items, visit, std::make_index_sequence<Size>{});
    }

private:
    template <class Visitor, std::size_t... I>
    HALFWAY_INLINE static constexpr auto spread(const std::array<Element, Size>& items, Visitor& visit,
                                                std::index_sequence<I...> /*indices*/) {
        return visit(items[I]...);
    }
};

template <class T>
    requires(Struct<T> && width_of<T> == 0)
struct Shape<T> {
    static constexpr Kind kind = Kind::structure;
    template <class W>
    using With = StructTraits<T>::template Rebound<W>;

    template <class Visitor>
    HALFWAY_INLINE static constexpr auto apart(const T& value, Visitor visit) {
        return visit_fields(value, visit);
    }
};

template <class T>
concept Whole = Shape<T>::kind >= Kind::vector;

template <class T, class W>
using Rebound = Shape<T>::template With<W>;

struct ListTypes {
    template <class... Types>
    constexpr TypeList<Types...> operator()(const Types&... /*values*/) const {
        return {};
    }
};

template <Whole T>
using PartTypes = decltype(Shape<T>::apart(std::declval<T>(), ListTypes{}));

template <Whole T, class... Parts>
HALFWAY_INLINE constexpr T together(const Parts&... parts) {
    if constexpr (Vec3OrField<T>) {
        return VectorTraits<T>::make(parts...);
    } else {
        return T{parts...};
    }
}

/// How many scalars and conditions a value holds.
template <class T>
constexpr std::size_t numbers_in() {
    if constexpr (Whole<T>) {
        return []<class... Parts>(TypeList<Parts...>) { return (numbers_in<Parts>() + ...); }(PartTypes<T>{});
    } else {
        return AnyImage<T> ? 0 : 1;
    }
}

/// Calls `visit` with each scalar and condition in a value, in order.
template <class T, class Visitor>
HALFWAY_INLINE constexpr void for_each_number(const T& value, Visitor&& visit) {
    if constexpr (Whole<T>) {
        Shape<T>::apart(value, [&](const auto&... part) HALFWAY_INLINE_LAMBDA { (for_each_number(part, visit), ...); });
    } else if constexpr (!AnyImage<T>) {
        visit(value);
    }
}

template <class T, class Next>
HALFWAY_INLINE constexpr T assemble(Next&& next);

template <class T, class Next, class... Parts>
HALFWAY_INLINE constexpr T assemble_parts(Next& next, TypeList<Parts...> /*types*/) {
    if constexpr (Vec3OrField<T>) {
        const auto x = assemble<scalar_t<T>>(next), y = assemble<scalar_t<T>>(next);
        return together<T>(x, y, assemble<scalar_t<T>>(next));
    } else {
        return T{assemble<Parts>(next)...};  // braces keep the order
    }
}

/// A T whose numbers come from calling `next`, in order. A condition holds where its number is not 0.
template <class T, class Next>
HALFWAY_INLINE constexpr T assemble(Next&& next) {
    if constexpr (Whole<T>) {
        return assemble_parts<T>(next, PartTypes<T>{});
    } else if constexpr (Condition<T>) {
        return next() != 0;
    } else {
        return static_cast<T>(next());
    }
}

/// Applies `combine` to each pair of numbers in two values of one type.
template <class T, class Combine>
HALFWAY_INLINE constexpr T zip_numbers(const T& a, const T& b, const Combine& combine) {
    if constexpr (Whole<T>) {
        return Shape<T>::apart(a, [&](const auto&... of_a) HALFWAY_INLINE_LAMBDA {
            return Shape<T>::apart(b, [&](const auto&... of_b) HALFWAY_INLINE_LAMBDA {
                return together<T>(zip_numbers(of_a, of_b, combine)...);
            });
        });
    } else {
        return combine(a, b);
    }
}

}  // namespace halfway::detail
