#include "simd_loop.hpp"

namespace {

struct Xsimd {
    using Register = xsimd::batch<float>;
    using F = Register;
    static constexpr std::size_t size = F::size;

    static F all(float x) { return x; }
    static F load(const float* from) { return F::load_unaligned(from); }
    static void store(F x, float* to) { x.store_unaligned(to); }
    static F if_positive(F test, F x) { return xsimd::select(test > all(0), x, all(0)); }
    static F min(F a, F b) { return xsimd::min(a, b); }
    static F max(F a, F b) { return xsimd::max(a, b); }
    static F floor(F x) { return xsimd::floor(x); }
    static F sqrt(F x) { return xsimd::sqrt(x); }
    static F rsqrt(F x) { return all(1) / sqrt(x); }
    static F pow(F x, F y) { return xsimd::exp2(max(y * xsimd::log2(x), -60)); }
};

}  // namespace

Work xsimd_loop(Model model, Points& points, const Lights& lights) { return simd_loop<Xsimd>(model, points, lights); }
