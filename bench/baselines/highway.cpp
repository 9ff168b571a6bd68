// The fastest rival: Highway with its fast power, and a refined estimate of the root.
#include "simd_loop.hpp"

#define HWY_COMPILE_ONLY_STATIC
#include <hwy/highway.h>

#include <hwy/contrib/math/fast_math-inl.h>

namespace {

namespace hn = hwy::HWY_NAMESPACE;

struct Highway {
    static constexpr hn::ScalableTag<float> tag{};
    using Register = hn::Vec<hn::ScalableTag<float>>;
    using F = Register;
    static constexpr std::size_t size = hn::MaxLanes(tag);

    static F all(float x) { return hn::Set(tag, x); }
    static F load(const float* from) { return hn::LoadU(tag, from); }
    static void store(F x, float* to) { hn::StoreU(x, tag, to); }
    static F if_positive(F test, F x) { return hn::IfThenElseZero(test > all(0), x); }
    static F min(F a, F b) { return hn::Min(a, b); }
    static F max(F a, F b) { return hn::Max(a, b); }
    static F floor(F x) { return hn::Floor(x); }
    static F sqrt(F x) { return hn::Sqrt(x); }
    static F rsqrt(F x) {
        const F estimate = hn::ApproximateReciprocalSqrt(x);
        return estimate + estimate * all(0.5F) * (all(1) - x * estimate * estimate);
    }
    static F pow(F x, F y) { return hn::FastPow<false>(tag, x, y); }
};

}  // namespace

Work highway_loop(Model model, Points& points, const Lights& lights) {
    return simd_loop<Highway>(model, points, lights);
}
