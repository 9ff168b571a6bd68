// What counts as a value, choosing one vector type for a call's arguments, and converting values to it.
#pragma once

#include "arithmetic.hpp"
#include "host_only.hpp"
#include "shape.hpp"

#include <concepts>
#include <cstddef>
#include <type_traits>

namespace halfway {
namespace detail {

template <class T>
struct FirstPartOf;
template <class First, class... Rest>
struct FirstPartOf<TypeList<First, Rest...>> {
    using Type = First;
};
template <Whole T>
using FirstPart = FirstPartOf<PartTypes<T>>::Type;

template <class T>
constexpr bool is_value() {
    if constexpr (Vec3<T>) {
        return true;
    } else if constexpr (Struct<T>) {
        return Vec3<typename StructTraits<T>::Vector>;
    } else if constexpr (Whole<T>) {
        return is_value<FirstPart<T>>();
    } else {
        return PlainNumber<T> || Scalar<T> || Condition<T> || AnyImage<T>;
    }
}

}  // namespace detail

/// What a term takes and returns.
template <class T>
concept Value = detail::is_value<T>();

namespace detail {

template <class T>
concept NumberOrVector = PlainNumber<T> || Scalar<T> || Vec3<T> || (width_of<T> > 0 && Value<T>);

template <class RefusedType, bool Allowed>
constexpr bool allow() {
    static_assert(Allowed,
                  "halfway: a parameter, member or result must be V, scalar_t<V>, vec2_t<V>, vec4_t<V>, mat3_t<V>, "
                  "condition_t<V>, a struct of V with a field list, or a std::array of one of those (but three scalars "
                  "are a V); a parameter may also be image_t<V>. RefusedType, in this error's context, is not");
    return Allowed;
}

/// Whether a T is made of W's types all the way down, as a parameter or member must be. If not, there is one short
/// error, for the type that is at fault.
template <class T, class W>
constexpr bool is_made_of() {
    if constexpr (!Value<T> || !std::same_as<T, Rebound<T, W>>) {
        return allow<T, false>();
    } else if constexpr (Shape<T>::kind >= Kind::array) {
        return []<class... Parts>(TypeList<Parts...>) {
            return ((allow<Parts, !AnyImage<Parts>>() && is_made_of<Parts, W>()) && ...);
        }(PartTypes<T>{});
    } else {
        return true;
    }
}

template <class T, class W>
inline constexpr bool is_allowed = is_made_of<T, W>();

template <class W, class Result>
struct ConvertParts;

}  // namespace detail

/// The same value in terms of the vector type W: `convert<vec3d>(material)`.
template <Vec3 W, Value T>
HALFWAY_INLINE constexpr detail::Rebound<T, W> convert(const T& value) {
    HALFWAY_HOST_ONLY;  // every call begins here, or in `seen_as`
    using Result = detail::Rebound<T, W>;
    using S = scalar_t<W>;
    if constexpr (std::same_as<T, Result>) {
        return value;
    } else if constexpr (Vec3<T>) {
        return detail::make_vector<W>(detail::component<0>(value), detail::component<1>(value),
                                      detail::component<2>(value));
    } else if constexpr (Condition<T>) {
        return S(value ? 1 : 0) > S(0);
    } else if constexpr (!detail::Whole<T>) {
        return static_cast<Result>(value);
    } else if constexpr (!detail::is_allowed<Result, W>) {
        return Result{};
    } else {
        Result result = detail::Shape<T>::apart(value, detail::ConvertParts<W, Result>{});
        if constexpr (requires { result.mend_rounding(value); }) result.mend_rounding(value);
        return result;
    }
}

namespace detail {

/// `convert`, but with no copy where there is nothing to change: a large material on lanes takes kilobytes.
template <Vec3 W, Value T>
HALFWAY_INLINE constexpr decltype(auto) seen_as(const T& value) {
    HALFWAY_HOST_ONLY;
    if constexpr (std::same_as<T, Rebound<T, W>>) {
        return value;
    } else {
        return convert<W>(value);
    }
}

template <class W, class Result>
struct ConvertParts {
    template <class... Parts>
    HALFWAY_INLINE constexpr Result operator()(const Parts&... part) const {
        return Result{convert<W>(part)...};
    }
};

/// An argument's claim on the type of a call. Lanes and traced values win over vectors, vectors over plain numbers,
/// double over float, and earlier over later.
template <class V, std::size_t Weight>
struct Claim {
    using Vector = V;

    template <class W, std::size_t OtherWeight>
    auto operator|(Claim<W, OtherWeight>) const
        -> std::conditional_t<(OtherWeight > Weight), Claim<W, OtherWeight>, Claim>;
};

template <class S>
inline constexpr std::size_t weight_of = std::floating_point<S> ? sizeof(S) : 1000;

template <class T>
auto claim_of() {
    if constexpr (Vec3<T>) {
        return Claim<T, 100 + weight_of<scalar_t<T>>>{};
    } else if constexpr (Scalar<T>) {
        return Claim<basic_vec3<T>, weight_of<T>>{};
    } else if constexpr (Struct<T>) {
        return claim_of<typename StructTraits<T>::Vector>();
    } else if constexpr (width_of<T> > 0) {
        return Claim<basic_vec3<FirstPart<T>>, 50 + weight_of<FirstPart<T>>>{};
    } else if constexpr (Whole<T>) {
        return claim_of<FirstPart<T>>();
    } else if constexpr (requires { typename T::Number; }) {
        return claim_of<typename T::Number>();
    } else {
        return Claim<vec3d, 0>{};
    }
}

/// The vector type of a call's result.
template <class... Args>
using VectorFor = decltype((Claim<vec3d, 0>{} | ... | claim_of<Args>()))::Vector;

template <class... Args>
using ScalarFor = scalar_t<VectorFor<Args...>>;

/// The vector type that a call computes in.
template <class... Args>
using WorkingVector = basic_vec3<ScalarFor<Args...>>;

}  // namespace detail
}  // namespace halfway
