// Shields halfway's headers from the file that includes them, until epilogue.inc.

// <windows.h> defines these two.
#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max

// GCC checks a template's locals against the globals at its instantiation, such as a user's `n`, `l` and `v`.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#if __GNUC__ == 12  // It takes the placeholder operands of its own AVX-512 intrinsics for uninitialised values.
#pragma GCC diagnostic ignored "-Wuninitialized"
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#endif

// nvcc warns of generic code: an index that is compared with 0, a V that is never deduced, a constexpr that cannot be.
#ifdef __NVCC_DIAG_PRAGMA_SUPPORT__
#pragma nv_diagnostic push
#pragma nv_diag_suppress 186, 445, 2391, 3060
#endif
