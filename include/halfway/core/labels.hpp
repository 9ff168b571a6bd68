// How a long definition reads in a shader. On numbers these do nothing.
#pragma once

#include "convert.hpp"

namespace halfway::detail {

/// `math::named`, for a name that is not a constant.
template <Value T>
HALFWAY_INLINE constexpr T labelled([[maybe_unused]] const char* name, const T& value) {
    if constexpr (Symbolic<ScalarFor<T>>) {
        return ScalarFor<T>::record_name(name, value);
    } else {
        return value;
    }
}

/// `work()`. Where its locals have the names of others, they start with `topic`.
template <class S, class Work>
HALFWAY_INLINE constexpr auto about([[maybe_unused]] const char* topic, const Work& work) {
    if constexpr (Symbolic<S>) {
        return S::record_topic(topic, work);
    } else {
        return work();
    }
}

/// The same, as a function named after the job and the topic, unless it is short.
template <class S, class Work>
HALFWAY_INLINE constexpr auto section([[maybe_unused]] const char* topic, [[maybe_unused]] const char* job,
                                      const Work& work) {
    if constexpr (Symbolic<S>) {
        return S::record_topic(topic, [&] { return S::record_section(job, work); });
    } else {
        return work();
    }
}

}  // namespace halfway::detail
