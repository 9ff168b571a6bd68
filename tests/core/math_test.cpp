#include "../support/checks.hpp"
#include "../support/random.hpp"

namespace core_math_test {

namespace math = halfway::math;
namespace series = halfway::detail::series;

static_assert(math::sqrt(9.0) == 3 && math::pow(2.0, 10) == 1024 && math::floor(-0.5F) == -1);
static_assert(math::pow(0.0, 0) == 1 && math::pow(-1.0, 0.5) == 0 && math::pow(0.5F, 1e30F) == 0 &&
              math::sqrt(-1.0) == 0);

TEST_CASE("the compile-time functions match the C library's") {
    Random random(1);
    double worst = 0;
    const auto compare = [&](long double ours, long double theirs, long double size) {
        worst = std::fmax(worst, static_cast<double>(std::abs(ours - theirs) / size));
    };
    for (int i = 0; i < 100'000; ++i) {
        const long double x = random.logarithmic(1e-30, 1e30);
        const long double y = random.in(-100, 100);
        compare(series::sqrt(x), std::sqrt(x), std::sqrt(x));
        compare(series::log2(x), std::log2(x), std::abs(std::log2(x)));
        compare(series::exp2(y), std::exp2(y), std::exp2(y));
        compare(series::floor(y), std::floor(y), 1);
        compare(series::sinusoid(y, 0), std::cos(y), 100);
        compare(series::sinusoid(y, 1), std::sin(y), 100);
    }
    CHECK(worst < 1e-15);
}

TEST_CASE("the cosine of turns loses nothing to whole turns") {
    Random random(1);
    double worst = 0;
    for (int i = 0; i < 100'000; ++i) {
        const float turns = static_cast<float>(random.below(100 << 16)) / (1 << 16) - 50;  // exact under fast maths
        const double expected = std::cos(2 * math::pi * static_cast<double>(turns));
        worst = std::fmax(worst, gap(halfway::detail::cos_of_turns(turns), expected));
    }
    CHECK(worst < 3e-7);
}

TEST_CASE("select takes structs, and a scalar beside a vector") {
    using halfway::vec3d;
    const halfway::Surface<vec3d> a{{1, 2, 3}, {4, 5, 6}};
    CHECK(math::select(true, a, halfway::Surface<vec3d>{}).normal == a.normal);
    CHECK(math::select(false, a, halfway::Surface<vec3d>{}).position == vec3d{});
    CHECK(math::select(false, a.normal, 7) == vec3d{7, 7, 7});
}

TEST_CASE("when does no work behind a false bool") {
    int calls = 0;
    CHECK(math::when(false, [&] { return ++calls * 1.0; }, 5) == 5);
    CHECK(calls == 0);
}

}  // namespace core_math_test
