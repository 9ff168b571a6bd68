// The numbers that a formula runs on: float and double, SIMD lanes, traced values, and numbers with their error.
#pragma once

#include <concepts>
#include <type_traits>

namespace halfway {

/// A C++ number, such as the 32 in `blinn_phong(n, l, v, 32)`.
template <class T>
concept PlainNumber = std::is_arithmetic_v<T> && !std::same_as<T, bool>;

/// A floating-point type, or a back end's number, which names the type that its comparisons give.
template <class S>
concept Scalar = std::floating_point<S> || requires { typename S::Condition; };

/// A view of texels, from <halfway/image.hpp>.
class ImageView;

namespace detail {

/// A number that records operations where others compute them.
template <class S>
concept Symbolic = Scalar<S> && requires { requires S::symbolic; };

/// A number that carries its own error, for `tolerance`.
template <class S>
concept Bounding = Scalar<S> && requires { requires S::bounds_errors; };

/// One of those in a large material. There each term, and the work of each `when`, is a function of its own.
template <class S>
concept Unflattened = Bounding<S> && !S::is_flat;

/// Holds one number for each of many points.
template <class S>
concept OnLanes = Scalar<S> && !std::floating_point<S> && !Symbolic<S> && !Bounding<S>;

template <class...>
inline constexpr bool never = false;

/// The base of comparison results that hold no single truth value.
struct NoBranching {
    template <class Dependent = void>
    explicit operator bool() const {
        static_assert(never<Dependent>,
                      "halfway: a term cannot branch on its values; write math::select(condition, if_true, if_false)");
        return false;
    }

    // In a batch a light's own conditions are plain bools, and meet those of the lanes.
    template <std::derived_from<NoBranching> C>
    friend constexpr C operator&&(bool a, const C& b) {
        return a ? b : b && !b;
    }
    template <std::derived_from<NoBranching> C>
    friend constexpr C operator||(bool a, const C& b) {
        return a ? b || !b : b;
    }
    template <std::derived_from<NoBranching> C>
    friend constexpr C operator&&(const C& a, bool b) {
        return b && a;
    }
    template <std::derived_from<NoBranching> C>
    friend constexpr C operator||(const C& a, bool b) {
        return b || a;
    }
};

/// What goes with a number: the result of comparing two, and the image that one can look up.
template <class S>
struct Companions {
    using Condition = std::conditional_t<std::floating_point<S>, bool, S>;
    using Image = ImageView;
};

template <class S>
    requires requires { typename S::Condition; }
struct Companions<S> {
    using Condition = S::Condition;
    using Image = S::Image;
};

template <class T>
concept AnyImage = std::same_as<T, ImageView> || requires { requires T::is_image; };

}  // namespace detail

/// What comparing two scalars gives. Combine them with &&, || and !.
template <class C>
concept Condition = std::same_as<C, bool> || std::derived_from<C, detail::NoBranching>;

}  // namespace halfway
