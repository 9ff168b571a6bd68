// The ways in which a function of `math` reaches a back end.
#pragma once

#include "../core/convert.hpp"

#include <cstddef>
#include <type_traits>

namespace halfway::detail {

/// A function that shader languages have too: traced values record its name, and numbers run `compute`.
template <class Compute, class... Args>
HALFWAY_SMALL constexpr auto builtin([[maybe_unused]] const char* name, Compute compute, const Args&... args) {
    using W = WorkingVector<Args...>;
    if constexpr (Symbolic<scalar_t<W>>) {
        using Result = Rebound<std::invoke_result_t<Compute, Rebound<Args, vec3d>...>, W>;
        return scalar_t<W>::template record_builtin<Result>(name, compute, convert<W>(args)...);
    } else {
        return convert<VectorFor<Args...>>(compute(convert<W>(args)...));
    }
}

template <class First, class... Rest>
struct FirstVector : FirstVector<Rest...> {};
template <class First, class... Rest>
    requires(width_of<First> > 0)
struct FirstVector<First, Rest...> : std::type_identity<First> {};

/// The result of a function by component, where some argument is a vector.
template <class... Args>
using ResultVector = Rebound<typename FirstVector<Args...>::type, VectorFor<Args...>>;

}  // namespace halfway::detail

namespace halfway::math {

using detail::NumberOrVector;

/// Applies a function of scalars to each component. A scalar among vectors stands for all.
template <class Compute, NumberOrVector... Args>
HALFWAY_INLINE constexpr auto by_component(Compute compute, const Args&... args) {
    using S = detail::ScalarFor<Args...>;
    if constexpr (((detail::width_of<Args> > 0) || ...)) {
        using Result = detail::ResultVector<Args...>;
        return detail::zip_components<Result, S, detail::width_of<Result>>(compute, args...);
    } else {
        return compute(static_cast<S>(args)...);
    }
}

}  // namespace halfway::math

namespace halfway::detail {

/// A built-in function of scalars that also takes vectors.
template <class Compute, class... Args>
HALFWAY_SMALL constexpr auto elementwise([[maybe_unused]] const char* name, Compute compute, const Args&... args) {
    using S = ScalarFor<Args...>;
    if constexpr (!Symbolic<S>) {
        return math::by_component(compute, args...);
    } else if constexpr (((width_of<Args> > 0) || ...)) {
        using Result = ResultVector<Args...>;
        const auto on_vectors = [=](const auto&... vectors) { return math::by_component(compute, vectors...); };
        return S::template record_builtin<Result>(name, on_vectors, as_vector<Result>(args)...);
    } else {
        return S::template record_builtin<S>(name, compute, static_cast<S>(args)...);
    }
}

}  // namespace halfway::detail
