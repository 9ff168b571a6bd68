// A material with many lobes, most of them absent at most points, gives them in steps.
//
// `material.lobe_steps(n, v).visit_steps(visit)` calls `visit` with each step. The first is black where it is absent.
// The CPU makes a step's lobes only where they are present, and has done with them before the next: all at once, they
// would fill its cache. Light may come from behind, but a point with no normal must get none.
//
// It may have `core()`, a smaller material that a batch takes in its place where all of `extras()` are 0.
//
// It may have a `settled_type`, which is made of its numbers from `first_settled_number` on, and then
// `lobe_steps(settled, n, v)`. Where those are constants, a batch makes that once.
#pragma once

#include "layers.hpp"

namespace halfway::detail {

/// The side opposite the first step's.
struct Behind {};
inline constexpr Behind behind;

template <class Present, class Side, class Make>
struct Sometimes {
    const char* name;  ///< in a shader
    Present present;
    const Side& side;  ///< a vector, or `behind`. Its lobes are 0 where side.l <= 0
    Make make;         ///< gives one lobe or two
};

template <class Present, class Side, class Make>
Sometimes(const char*, Present, Side, Make) -> Sometimes<Present, Side, Make>;

/// It names itself, so that a material derived from it goes by its own functions.
template <class M>
concept InSteps = std::same_as<typename M::in_steps, M>;

/// Each lobe is made in its place: on lanes, copying them would take longer than making them.
template <class First, class... Rest>
HALFWAY_INLINE constexpr auto where_present(const First& first, const Rest&... rest) {
    if constexpr (sizeof...(Rest) > 0) {
        return Both<decltype(where_present(first)), decltype(where_present(rest...))>{where_present(first),
                                                                                      where_present(rest...)};
    } else if constexpr (requires { first.make().lobe; }) {
        return only_where(first.name, first.present, first.make);
    } else {
        return where_present(Sometimes{first.name, first.present, first.side,
                                       [&]() HALFWAY_INLINE_LAMBDA { return first.make().first; }},
                             Sometimes{first.name, first.present, first.side,
                                       [&]() HALFWAY_INLINE_LAMBDA { return first.make().second; }});
    }
}

template <class Steps>
HALFWAY_INLINE constexpr auto sum_of_steps(const Steps& steps) {
    return steps.visit_steps([](const auto& first, const auto&... others) HALFWAY_INLINE_LAMBDA {
        return Both<decltype(first.make()), decltype(where_present(others...))>{first.make(), where_present(others...)};
    });
}

/// `value_of_lobes` for that sum, with no lobe kept.
template <class Steps, Vec3 V>
HALFWAY_INLINE constexpr V value_of_steps(const Steps& steps, const V& l) {
    const auto of = [&](const auto& step) HALFWAY_INLINE_LAMBDA {
        return math::when(step.present, [&]() HALFWAY_INLINE_LAMBDA { return value_of_lobes(step.make(), l); }, 0);
    };
    return steps.visit_steps([&](const auto&... all) HALFWAY_INLINE_LAMBDA { return (... + of(all)); });
}

/// Stands for the steps in the loop over lights, which gives it the diffuse and the specular light with their colours.
template <class Steps>
struct Stepwise {
    using Vector = Steps::Vector;

    const Steps& lobe_steps;
};

template <class Steps>
HALFWAY_INLINE constexpr auto one_by_one(const Steps& steps) {
    using V = Steps::Vector;
    return Tinted<V, Stepwise<Steps>, Part::diffuse, Part::specular>{{steps}, {splat<V>(1), splat<V>(1)}};
}

}  // namespace halfway::detail
