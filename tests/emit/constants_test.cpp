// Work on constants, which each language would otherwise do by rules of its own.
#include "../support/everywhere.hpp"

namespace emit_constants_test {

using namespace halfway;

TEST_CASE("work on constants is done before printing") {
    constexpr auto folded = term<"folded", "v">([]<Vec3 V>(V v) {
        using S = scalar_t<V>;
        const V side{3, 0, 4};
        const S size = math::named<"size">(math::length(side));
        return v * math::select(size > 4 && !(size > 9 || size < 0), math::exp2(size) + side.z / 8, v.x);
    });
    CHECK(has(emit(Language::glsl, folded), "{\n    return v * 32.5;\n}"));
    expect(65, 0, folded, vec3f{2, 2, 2});
}

TEST_CASE("a constant is rounded to a float before work on it, as a shader would have it") {
    constexpr auto nudged = term<"nudged", "x">([]<Scalar S>(S x) { return x * (S(1.00000001) - 1) + x; });
    CHECK(has(emit(Language::glsl, nudged), "return x;"));
}

TEST_CASE("a guarded division of constants compiles, and gives the other side") {
    // It captures, so that the test does not also divide by zero at compile time.
    const auto guarded = term<"guarded", "x">([nothing = 0]<Scalar S>(S x) {
        const S sum = S(nothing), weight = S(nothing);
        return math::select(weight > 0, sum / weight, x);
    });
    CHECK(has(emit(Language::wgsl, guarded), "return x;"));
    expect(3, 0, guarded, 3);
}

// Fast maths assumes that these results are never computed.
#if !__FINITE_MATH_ONLY__
TEST_CASE("so does any constant that is not finite, behind a guard that only the shader can decide") {
    const auto guarded = term<"guarded", "x">([nothing = 0]<Scalar S>(S x) {
        using V = basic_vec3<S>;
        const S zero = S(nothing), large = S(1e30);
        const V ratios = V{1, 0, 2} / V{0, 0, 1};
        S result = x;
        for (const S& bad : {S(nothing) / zero, x * (1 / zero), x / zero, large * large, math::exp2(S(200)),
                             math::rsqrt(zero), ratios.y})
            result = math::select(x < 0, bad, result);
        return result;
    });
    expect(3, 0, guarded, 3);
}
#endif

TEST_CASE("constant bounds may be out of order") {
    expect(0, 0, term<"held", "x">([]<Scalar S>(S x) { return math::clamp(x, 1, 0); }), 0.5F);
}

TEST_CASE("a choice between literals is a float") {
    constexpr auto scaled =
        term<"scaled", "x", "y">([]<Scalar S>(S x, S y) { return y * math::exp2(math::select(x > 0, S(1.5), -1)); });
    expect(1.5, 0, scaled, -1, 3);
    constexpr auto shares = term<"shares", "a", "b">(
        []<Scalar S>(S a, S b) { return math::select(a > 0, S(0.5), 0) + math::select(b > 0, S(0.5), 0); });
    expect(0.5, 0, shares, 1, -1);
}

}  // namespace emit_constants_test
