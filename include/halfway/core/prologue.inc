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
#endif
