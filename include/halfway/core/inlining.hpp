// A formula on SIMD lanes is fast only as one flat loop: a single call left in it spills every register.
#pragma once

// Under a sanitizer speed is lost anyway, and checks in such a loop take Clang minutes to compile.
#if defined(__clang__) && defined(__OPTIMIZE__)
#if !__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer) && !__has_feature(memory_sanitizer)
#define HALFWAY_CLANG_FLATTENS
#endif
#endif

// GCC's `flatten` reaches every depth, so one mark on a loop is enough. Clang's reaches one level, so each of our
// wrappers passes it on; that is also what inlines a user's unannotated lambdas and member functions.
// HALFWAY_SMALL is for a few instructions, which Clang inlines unasked. It then simplifies them first, once, where it
// would copy a forced function as it is written: forced operators add half to the time to compile.
#ifdef HALFWAY_CLANG_FLATTENS
#define HALFWAY_INLINE [[gnu::always_inline, gnu::flatten]]
#define HALFWAY_INLINE_LAMBDA __attribute__((always_inline, flatten))
#define HALFWAY_SMALL
#elif defined(_MSC_VER) && !defined(__clang__)
#define HALFWAY_INLINE [[msvc::forceinline]]
#define HALFWAY_INLINE_LAMBDA
#define HALFWAY_SMALL [[msvc::forceinline]]
#else
#define HALFWAY_INLINE
#define HALFWAY_INLINE_LAMBDA
#define HALFWAY_SMALL
#endif

#if defined(__GNUC__) || defined(__clang__)
#define HALFWAY_FLATTEN [[gnu::flatten]]
#define HALFWAY_NOINLINE [[gnu::noinline]]
#else
#define HALFWAY_FLATTEN
#define HALFWAY_NOINLINE [[msvc::noinline]]
#endif

namespace halfway::detail {

/// The same integer or pointer, but the compiler cannot tell. What is loaded through it is loaded anew, where the
/// compiler would keep an earlier load in a register, and then spill it.
template <class T>
HALFWAY_INLINE inline T afresh(T value) {
#if defined(__GNUC__) || defined(__clang__)
    __asm__ volatile("" : "+r"(value));
#endif
    return value;
}

}  // namespace halfway::detail
