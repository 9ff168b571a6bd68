// Long work that many lobes share is a function of its own, or it would multiply the time to compile.
#pragma once

#include "../core/inlining.hpp"
#include "../core/scalar.hpp"

namespace halfway::detail {

template <class Work>
HALFWAY_NOINLINE HALFWAY_FLATTEN constexpr auto as_flat_function(const Work& work) {
    return work();
}

template <class Work>
HALFWAY_NOINLINE constexpr auto as_plain_function(const Work& work) {
    return work();
}

/// Flattening it pays only on numbers S whose operations are instructions.
template <class S, class Work>
HALFWAY_INLINE constexpr auto out_of_line(const Work& work) {
    if constexpr (Symbolic<S> || Bounding<S>) {
        return as_plain_function(work);
    } else {
        return as_flat_function(work);
    }
}

}  // namespace halfway::detail
