#include "simd_loop.hpp"

#define HWY_COMPILE_ONLY_STATIC
#include <hwy/highway.h>

#include <hwy/contrib/math/math-inl.h>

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
    static F exp2(F x) { return hn::Exp(tag, x * all(std::numbers::ln2_v<float>)); }
    static F log2(F x) { return hn::Log2(tag, x); }
};

}  // namespace

Work highway_loop(Model model, Points& points, const Lights& lights) {
    return simd_loop<Highway>(model, points, lights);
}
