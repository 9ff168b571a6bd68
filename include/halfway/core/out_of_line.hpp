// Where work is flattened, and where it is a function of its own, which saves time to compile.
#pragma once

#include "inlining.hpp"
#include "scalar.hpp"

namespace halfway::detail {

/// Flattening pays only on numbers whose operations are instructions.
template <class S>
inline constexpr bool is_worth_flattening = !Symbolic<S> && !Bounding<S>;

template <class Work>
HALFWAY_INLINE HALFWAY_FLATTEN constexpr auto as_flat_code(const Work& work) {
    return work();
}

template <class Work>
HALFWAY_NOINLINE HALFWAY_FLATTEN constexpr auto as_flat_function(const Work& work) {
    return work();
}

template <class Work>
HALFWAY_NOINLINE constexpr auto as_plain_function(const Work& work) {
    return work();
}

/// For work on numbers S.
template <class S, class Work>
HALFWAY_INLINE constexpr auto flattened(const Work& work) {
    if constexpr (is_worth_flattening<S>) {
        return as_flat_code(work);
    } else {
        return work();
    }
}

template <class S, class Work>
HALFWAY_INLINE constexpr auto out_of_line(const Work& work) {
    if constexpr (is_worth_flattening<S>) {
        return as_flat_function(work);
    } else {
        return as_plain_function(work);
    }
}

/// The same work, as a function of its own on lanes alone. Clang's time to inline grows faster than a function does.
template <class S, class Work>
HALFWAY_INLINE constexpr auto apart_on_lanes(const Work& work) {
    return [work]() HALFWAY_INLINE_LAMBDA {
        if constexpr (OnLanes<S>) {
            return as_flat_function(work);
        } else {
            return work();
        }
    };
}

}  // namespace halfway::detail
