// Each function of `math`, over its whole domain and on every back end, against the C library in long double.
#include "../support/everywhere.hpp"
#include "math_cases.hpp"

#include <bit>
#include <cstdint>
#include <numeric>

namespace agreement_math_test {
namespace {

using namespace halfway;

template <class T>
void check_function(const T& formula) {
    const Subject subject = subject_of(formula);
    const MathCase& reference = math_case(subject.name);
    const std::size_t width = subject.paths.size();
    const std::vector<float> inputs = reference.inputs(width);
    on_each_back_end(subject, inputs, [&](const std::string& back_end, const Numbers& results) {
        const std::string fault =
            reference.fault(precision_of(back_end), Numbers(inputs.begin(), inputs.end()), width, results);
        CHECK_MESSAGE(fault.empty(), subject.name, " on ", back_end, ": ", fault);
    });
    const std::string fault = reference.fault(Precision::wide, subject.constant_input, width, subject.constant_results);
    CHECK_MESSAGE(fault.empty(), subject.name, " at compile time: ", fault);
}

template <class... Terms>
void check_functions(const Terms&... formulas) {
    (check_function(formulas), ...);
}

constexpr auto absolute = term<"absolute", "x">([]<Scalar S>(S x) { return math::abs(x); });
constexpr auto rounded_down = term<"rounded_down", "x">([]<Scalar S>(S x) { return math::floor(x); });
constexpr auto saturated = term<"saturated", "x">([]<Scalar S>(S x) { return math::saturate(x); });
constexpr auto root = term<"root", "x">([]<Scalar S>(S x) { return math::sqrt(x); });
constexpr auto power_of_two = term<"power_of_two", "x">([]<Scalar S>(S x) { return math::exp2(x); });
constexpr auto sine = term<"sine", "x">([]<Scalar S>(S x) { return math::sin(x); });
constexpr auto cosine = term<"cosine", "x">([]<Scalar S>(S x) { return math::cos(x); });
constexpr auto power = term<"power", "x", "y">([]<Scalar S>(S x, S y) { return math::pow(x, y); });
constexpr auto fraction = term<"fraction", "x">([]<Scalar S>(S x) { return math::fract(x); });
constexpr auto angle = term<"angle", "y", "x">([]<Scalar S>(S y, S x) { return math::atan2(y, x); });
constexpr auto blend = term<"blend", "a", "b", "t">([]<Scalar S>(S a, S b, S t) { return math::mix(a, b, t); });

}  // namespace

TEST_CASE("functions that do not round are exact") {
    check_functions(absolute, rounded_down, saturated,
                    term<"least", "a", "b">([]<Scalar S>(S a, S b) { return math::min(a, b); }),
                    term<"most", "a", "b">([]<Scalar S>(S a, S b) { return math::max(a, b); }),
                    term<"held", "x", "low", "high">([]<Scalar S>(S x, S a, S b) { return math::clamp(x, a, b); }),
                    term<"signum", "x">([]<Scalar S>(S x) { return math::sign(x); }),
                    term<"stepped", "edge", "x">([]<Scalar S>(S edge, S x) { return math::step(edge, x); }),
                    term<"choice", "a", "b", "c">([]<Scalar S>(S a, S b, S c) {
                        return math::select(a < b, c, math::when(b > c, [&] { return -a; }, b));
                    }));
}

TEST_CASE("functions of scalars") {
    check_functions(root, power_of_two, sine, cosine, power, blend,
                    term<"quotient", "a", "b">([]<Scalar S>(S a, S b) { return a / b; }),
                    term<"inverse_root", "x">([]<Scalar S>(S x) { return math::rsqrt(x); }),
                    term<"logarithm", "x">([]<Scalar S>(S x) { return math::log2(x); }),
                    term<"ease", "a", "b", "x">([]<Scalar S>(S a, S b, S x) { return math::smoothstep(a, b, x); }));
}

TEST_CASE("natural powers, angles and fractions") {
    check_functions(fraction, angle, term<"natural_power", "x">([]<Scalar S>(S x) { return math::exp(x); }),
                    term<"natural_logarithm", "x">([]<Scalar S>(S x) { return math::log(x); }),
                    term<"tangent", "x">([]<Scalar S>(S x) { return math::tan(x); }),
                    term<"arcsine", "x">([]<Scalar S>(S x) { return math::asin(x); }),
                    term<"arccosine", "x">([]<Scalar S>(S x) { return math::acos(x); }));
    expect(0, 0, angle, 0, 0);
    expect(math::pi, 2e-7, angle, -0.F, -1);
    expect(1 - 0x1p-24, 0x1p-24 - 0x1p-54, fraction, -1e-30F);
}

TEST_CASE("functions of vectors") {
    check_functions(math::refract, math::normalize,
                    term<"inner", "a", "b">([]<Vec3 V>(V a, V b) { return math::dot(a, b); }),
                    term<"outer", "a", "b">([]<Vec3 V>(V a, V b) { return math::cross(a, b); }),
                    term<"mirrored", "a", "b">([]<Vec3 V>(V a, V b) { return math::reflect(a, b); }),
                    term<"size", "a">([]<Vec3 V>(V a) { return math::length(a); }));
}

TEST_CASE("the compiler puts no estimate in place of a root on the CPU") {
    constexpr auto roots =
        term<"roots", "x">([]<Scalar S>(S x) { return basic_vec2<S>{math::sqrt(x), math::rsqrt(x)}; });
    std::vector<float> inputs(200'000);
    Random random(1);
    for (float& x : inputs) x = random.real(1, 4);
    on_the_cpu(back_ends_of(roots), inputs, [&](const std::string& back_end, const Numbers& results) {
        double of_root = 0, of_inverse = 0;
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            const double exact = std::sqrt(double{inputs[i]});
            of_root = std::max(of_root, gap(results[2 * i] / exact, 1));
            of_inverse = std::max(of_inverse, gap(results[2 * i + 1] * exact, 1));
        }
        CHECK_MESSAGE(of_root <= 0x1p-24, back_end);
        CHECK_MESSAGE(of_inverse <= 0x3p-24, back_end);
    });
}

TEST_CASE("exp2 reaches the largest floats and the smallest, and is 0 far below them") {
    expect(0x1p127, 0, power_of_two, 127);
    expect(0x1p-125, 0, power_of_two, -125);
    for (const float x : {-2000.F, -3e38F}) expect(0, 0, power_of_two, x);
}

TEST_CASE("mix is exact at its ends, and goes on past them") {
#ifndef __FAST_MATH__  // which may rewrite it as a + (b - a) t
    expect(1, 0, blend, 1e9F, 1, 1);
#endif
    expect(1, 0, blend, 1, 1e9F, 0);
    expect(5, 0, blend, 2, 4, 1.5F);
    expect(1, 0, blend, 2, 4, -0.5F);
}

TEST_CASE("a power near 1 falls or stays, however large the exponent") {
    constexpr auto highlight = term<"highlight", "x", "y">([]<Scalar S>(S x, S y) { return Highlight<S>{0, x, y}; });
    for (const float x : {1 - 0x1p-24F, 1 - 0x2p-24F, 1 - 0x3p-24F, 1 - 0x4p-24F}) {
        expect(0, 0, highlight, x, 3e38F);
        expect(0, 0, power, x, 3e38F);
        expect(0, 0, power, 2 - x * x, -3e38F);
    }
    expect(1, 0, power, 1, 3e38F);
}

TEST_CASE("the sine and cosine of a large angle are exact on the CPU, and bounded in a shader") {
    for (const float x : {5000.F, -3e6F, 1e20F, 3e38F}) {
        const auto check = [&](const auto& formula, double exact) {
            on_each_back_end(subject_of(formula), std::array{x}, [&](const std::string& back_end, const Numbers& got) {
                const bool in_shader = precision_of(back_end) == Precision::shader;
                CHECK_MESSAGE(gap(got[0], exact) <= (in_shader ? std::min(2e-7 * std::abs(x), 2.0) : 3e-7), back_end);
            });
        };
        check(sine, std::sin(double{x}));
        check(cosine, std::cos(double{x}));
    }
}

// Fast maths and shader languages promise neither of these.
#if !__FINITE_MATH_ONLY__
TEST_CASE("quotients and roots that are whole numbers are exact on the CPU") {
    constexpr auto whole =
        term<"whole", "x">([]<Scalar S>(S x) { return math::floor(x * x / x) + math::floor(math::sqrt(x * x)); });
    std::vector<float> inputs(1000);
    std::iota(inputs.begin(), inputs.end(), 1.F);
    on_the_cpu(back_ends_of(whole), inputs, [&](const std::string& back_end, const Numbers& results) {
        for (std::size_t i = 0; i < inputs.size(); ++i) REQUIRE_MESSAGE(results[i] == 2 * inputs[i], back_end);
    });
}

TEST_CASE("a zero has one sign on every CPU back end") {
    const auto check = [](const auto& formula, float x, float expected) {
        on_the_cpu(back_ends_of(formula), std::array{x}, [&](const std::string& back_end, const Numbers& results) {
            CHECK_MESSAGE(std::bit_cast<std::uint64_t>(results[0]) == std::bit_cast<std::uint64_t>(double{expected}),
                          name_of(formula), " on ", back_end);
        });
    };
    for (const float zero : {0.F, -0.F}) {
        check(absolute, zero, 0);
        check(saturated, zero, 0);
        check(root, zero, 0);
        check(rounded_down, zero, zero);
        check(sine, zero, zero);
        check(term<"opposite", "x">([]<Scalar S>(S x) { return -x; }), zero, -zero);
        check(term<"glow", "d">([]<Scalar S>(S d) { return math::saturate(S(0.01) / math::abs(d)); }), zero, 1);
    }
    static_assert(std::bit_cast<std::uint32_t>(math::abs(0.F)) == 0 &&
                  std::bit_cast<std::uint32_t>(math::abs(-0.F)) == 0);
    static_assert(std::bit_cast<std::uint32_t>(math::floor(-0.F)) == std::bit_cast<std::uint32_t>(-0.F));
}
#endif

static_assert(math::normalize(vec3f{0, 0x1p100F, 0}).y == 1 && math::normalize(vec3f{0, 0x1p-120F, 0}).y == 1);
static_assert(math::normalize(vec3d{0, 0x1p1000, 0}).y == 1 && math::normalize(vec3d{0, 0x1p-1000, 0}).y == 1);

}  // namespace agreement_math_test
