// Under --expt-relaxed-constexpr nvcc lets a kernel call any constexpr function, and compiles its use of a term or a
// table to a trap without a word. This makes such a kernel fail to build, with a name that says why.
#pragma once

#if defined(__NVCC__) && defined(__CUDA_ARCH__)
#include <type_traits>

extern "C" __device__ void halfway_runs_on_the_host_so_emit_Language_cuda_for_a_kernel();
#define HALFWAY_HOST_ONLY \
    if (!std::is_constant_evaluated()) halfway_runs_on_the_host_so_emit_Language_cuda_for_a_kernel()
#else
#define HALFWAY_HOST_ONLY static_cast<void>(0)
#endif
