// Shades many points at once on SIMD lanes, and checks frames. Needs xsimd 8.1 or later.
#pragma once

#if !__has_include(<xsimd/xsimd.hpp>)
#error "<halfway/batch.hpp> needs xsimd 8.1 or later: install it (libxsimd-dev on Debian) and link halfway::batch"
#else

#include "halfway.hpp"

#include "core/prologue.inc"

#include <xsimd/xsimd.hpp>

#ifdef XSIMD_NO_SUPPORTED_ARCHITECTURE
#error "<halfway/batch.hpp>: xsimd finds no SIMD here; for WebAssembly it needs -msimd128, and __EMSCRIPTEN__ defined"
#else
#include "batch/applied.hpp"
#include "batch/evaluate_batch.hpp"
#include "batch/scattering_batch.hpp"
#include "batch/shade_batch.hpp"
#include "frame/check_frame.hpp"
#endif

#include "core/epilogue.inc"

#endif
