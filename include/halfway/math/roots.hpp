// Square roots as the one instruction that they are, whatever the flags.
//
// Under fast maths, compilers for x86 put an estimate in place of a root, or of a division by one. On Intel's
// processors that errs by more than the tolerance allows.
#pragma once

#include "../core/inlining.hpp"

#include <cmath>
#include <concepts>

#if defined(__FAST_MATH__) && defined(__SSE__) && defined(__GNUC__)
#define HALFWAY_ROOTS_ARE_ESTIMATED 1
#else
#define HALFWAY_ROOTS_ARE_ESTIMATED 0
#endif

namespace halfway::detail {

/// The same number, which the compiler may not merge with what is done to it next.
template <class T>
HALFWAY_INLINE inline T fenced(T x) {
#if HALFWAY_ROOTS_ARE_ESTIMATED && defined(__clang__)
    return __arithmetic_fence(x);
#elif HALFWAY_ROOTS_ARE_ESTIMATED
    return __builtin_assoc_barrier(x);
#else
    return x;
#endif
}

/// Beside each root GCC keeps a call that sets errno, and spills registers for it: a tenth of a point's time.
template <std::floating_point T>
HALFWAY_INLINE inline T scalar_sqrt(T x) {
#if defined(__GNUC__) && defined(__SSE_MATH__) && !defined(__NO_MATH_ERRNO__) && !defined(__clang__) && \
    !defined(__CUDACC__)
    if constexpr (std::same_as<T, float>) {
        if (!__builtin_constant_p(x)) {
            __asm__("%vsqrtss %0, %d0" : "+v"(x));
            return x;
        }
    }
#endif
    return fenced(std::sqrt(x));
}

#if HALFWAY_ROOTS_ARE_ESTIMATED
/// These take registers of 4 or 8 floats, on which no fence holds.
template <class Floats>
HALFWAY_INLINE inline Floats exact_sqrt(Floats x) {
#ifdef __AVX__
    __asm__("vsqrtps %0, %0" : "+x"(x));
#else
    __asm__("sqrtps %0, %0" : "+x"(x));
#endif
    return x;
}

template <class Floats>
HALFWAY_INLINE inline Floats exact_quotient(Floats a, Floats b) {
#ifdef __AVX__
    __asm__("vdivps {%1, %0, %0|%0, %0, %1}" : "+x"(a) : "x"(b));
#else
    __asm__("divps {%1, %0|%0, %1}" : "+x"(a) : "x"(b));
#endif
    return a;
}
#endif

}  // namespace halfway::detail
