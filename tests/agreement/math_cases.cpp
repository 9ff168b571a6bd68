#include "math_cases.hpp"

#include <iomanip>
#include <limits>
#include <map>
#include <sstream>

namespace {

using namespace book;
using Exact = MathCase::Exact;
using In = const Real*;
using std::abs;

constexpr double least_normal = std::numeric_limits<float>::min();
/// What shader languages allow log2 near 1: 2^-21, in units of a float's epsilon.
constexpr Real log_allowance = 4;

double any_positive(Random& random, std::size_t /*k*/) {
    return random.pick({random.logarithmic(2 * least_normal, 3e38), random.in(0.5, 2),
                        1 + random.sign() * random.logarithmic(1e-8, 0.1),
                        std::exp2(std::floor(random.in(-125, 128)))});
}

double any_number(Random& random, std::size_t k) {
    const double whole = std::floor(random.logarithmic(0.5, 1e10));
    return random.sign() * random.pick({any_positive(random, k), random.in(0, 9), whole, whole + 0.5});
}

double moderate(Random& random, std::size_t /*k*/) { return random.sign() * random.logarithmic(1e-9, 1e9); }

double any_angle(Random& random, std::size_t /*k*/) {
    const double near_axis = std::floor(random.in(0, 99)) * std::numbers::pi / 4;
    return random.sign() * random.pick({random.in(0, 7), random.logarithmic(1e-30, 4000), near_axis});
}

Exact relative(Real value, Real epsilons, Real in_shader = 0) {
    return {value, epsilons * abs(value), in_shader * abs(value)};
}

Vec vector_at(In x) { return {x[0], x[1], x[2]}; }
int index(std::size_t k) { return static_cast<int>(k); }

std::map<std::string, MathCase> exact_cases() {
    return {
        {"absolute", {any_number, [](In x, auto) { return Exact{abs(x[0])}; }}},
        {"rounded_down", {any_number, [](In x, auto) { return Exact{std::floor(x[0])}; }}},
        {"saturated", {any_number, [](In x, auto) { return Exact{saturate(x[0])}; }}},
        {"least", {any_number, [](In x, auto) { return Exact{std::min(x[0], x[1])}; }}},
        {"most", {any_number, [](In x, auto) { return Exact{std::max(x[0], x[1])}; }}},
        {"held", {any_number, [](In x, auto) { return Exact{std::min(std::max(x[0], x[1]), x[2])}; }}},
        {"signum",
         {[](Random& random, std::size_t k) { return random.one_in(9) ? 0 : any_number(random, k); },
          [](In x, auto) { return Exact{x[0] == 0 ? 0 : x[0] / abs(x[0])}; }}},
        {"stepped",
         {[](Random& random, auto) { return std::floor(random.in(-3, 3)); },
          [](In x, auto) { return Exact{x[1] >= x[0] ? 1.0_r : 0.0_r}; }}},
        {"choice",
         {any_number,
          [](In x, auto) {
              if (x[0] < x[1]) return Exact{x[2]};
              return Exact{x[1] > x[2] ? -x[0] : x[1]};
          }}},
    };
}

Exact power(In x, std::size_t /*k*/) {
    if (x[0] <= 0) return {x[1] == 0 ? 1.0_r : 0.0_r};
    const Real octaves = abs(x[1] * std::log2(x[0]));
    return relative(std::pow(x[0], x[1]), 2 + 2 * octaves, 3 + 2 * octaves + log_allowance * abs(x[1]));
}

Exact smoothstep(In x, std::size_t /*k*/) {
    const Real t = saturate((x[2] - x[0]) / (x[1] - x[0]));
    return {3 * t * t - 2 * t * t * t, 6};
}

std::map<std::string, MathCase> scalar_cases() {
    const auto exponent = [](Random& random, auto) {
        return random.pick({random.in(-125.9, 127.999), std::floor(random.in(-125, 128)), moderate(random, 0) * 1e-7});
    };
    const auto base_then_exponent = [](Random& random, std::size_t k) {
        if (random.one_in(20)) return random.pick({0.0, 1.0, -1.0});
        return k == 0 ? random.logarithmic(1e-3, 1e3) : random.in(-12.5, 12.5);
    };
    const auto ends_then_share = [](Random& random, std::size_t k) {
        return k < 2 ? moderate(random, k) : random.in(-2, 3);
    };
    const auto normal = [](Random& random, std::size_t k) { return std::max(any_positive(random, k), 1e-37); };
    return {
        {"quotient", {moderate, [](In x, auto) { return relative(x[0] / x[1], 3); }}},
        {"root", {any_number, [](In x, auto) { return relative(std::sqrt(positive(x[0])), 3); }}},
        {"inverse_root", {normal, [](In x, auto) { return relative(1 / std::sqrt(x[0]), 3); }}},
        {"power_of_two", {exponent, [](In x, auto) { return relative(std::exp2(x[0]), 2, 3 + 2 * abs(x[0])); }}},
        {"logarithm",
         {any_positive,
          [](In x, auto) {
              const Real log = std::log2(x[0]);
              return Exact{log, 3 * abs(log), log_allowance};
          }}},
        {"power", {base_then_exponent, power}},
        {"sine", {any_angle, [](In x, auto) { return Exact{std::sin(x[0]), 2 * std::min(abs(x[0]), 1.0_r)}; }}},
        {"cosine", {any_angle, [](In x, auto) { return Exact{std::cos(x[0]), 2}; }}},
        {"blend",
         {ends_then_share,
          [](In x, auto) {
              return Exact{x[0] + (x[1] - x[0]) * x[2], 2 * (abs(x[0]) + abs(x[1])) * (1 + abs(x[2]))};
          }}},
        {"ease", {[](Random& random, auto) { return random.in(-9, 9); }, smoothstep}},
    };
}

std::map<std::string, MathCase> derived_cases() {
    const auto sine = [](Random& random, auto) {
        return random.sign() *
               random.pick({random.in(0, 1.1), random.logarithmic(1e-30, 1), 1 - random.logarithmic(1e-8, 1)});
    };
    const auto held = [](Real x) { return std::clamp(x, -1.0_r, 1.0_r); };
    const auto coordinate = [](Random& random, std::size_t k) {
        return random.pick({moderate(random, k), random.in(-1, 1)});
    };
    return {
        {"fraction", {any_number, [](In x, auto) { return Exact{x[0] - std::floor(x[0]), x[0] < 0 ? 0.5_r : 0}; }}},
        {"natural_power",
         {[](Random& random, auto) { return random.in(-87, 88); },
          [](In x, auto) { return relative(std::exp(x[0]), 2 + abs(x[0]), 3 + 3 * abs(x[0])); }}},
        {"natural_logarithm",
         {any_positive, [](In x, auto) { return Exact{std::log(x[0]), 4 * abs(std::log(x[0])), log_allowance}; }}},
        // The cosine's own bound, 2, is a share of 1 / |cos| of it.
        {"tangent",
         {any_angle,
          [](In x, auto) {
              return Exact{std::tan(x[0]),
                           (2 * std::min(abs(x[0]), 1.0_r) + 4 * abs(std::tan(x[0]))) / abs(std::cos(x[0]))};
          }}},
        {"angle", {coordinate, [](In x, auto) { return relative(std::atan2(x[0], x[1]), 4); }}},
        {"arcsine", {sine, [=](In x, auto) { return relative(std::asin(held(x[0])), 4); }}},
        {"arccosine", {sine, [=](In x, auto) { return relative(std::acos(held(x[0])), 4); }}},
    };
}

/// By Snell's law, for unit vectors whose lengths are off by a float's rounding.
Exact refracted(In x, std::size_t k) {
    const Vec incident = vector_at(x), n = vector_at(x + 3), along = x[6] * (incident - dot(incident, n) * n);
    const Real cos_squared = 1 - square(x[6]) * (1 - square(dot(incident, n)));
    if (cos_squared < 0) return {0};
    return {(along - std::sqrt(cos_squared) * n)[index(k)], 8 + 6 / std::sqrt(cos_squared)};
}

std::map<std::string, MathCase> vector_cases() {
    const auto sizes = [](In x) { return length(vector_at(x)) * length(vector_at(x + 3)); };
    return {
        {"inner", {moderate, [=](In x, auto) { return Exact{dot(vector_at(x), vector_at(x + 3)), 2 * sizes(x)}; }}},
        {"outer",
         {moderate,
          [=](In x, std::size_t k) { return Exact{cross(vector_at(x), vector_at(x + 3))[index(k)], 2 * sizes(x)}; }}},
        {"mirrored",
         {moderate,
          [=](In x, std::size_t k) {
              const Vec i = vector_at(x), n = vector_at(x + 3);
              return Exact{-mirror(i, n)[index(k)], length(i) + 6 * sizes(x) * length(n)};
          }}},
        {"refract",
         {[way = glm::dvec3()](Random& random, std::size_t k) mutable {
              if (k % 3 == 0) way = random.direction();
              return k == 6 ? random.in(0.5, 2) : way[index(k % 3)];
          },
          refracted}},
        {"size", {moderate, [](In x, auto) { return relative(length(vector_at(x)), 4); }}},
        {"normalize",
         {[size = 1.0](Random& random, std::size_t k) mutable {
              if (k == 0) size = random.one_in(50) ? 0 : random.logarithmic(1e-35, 3e38);
              return size * random.sign() * random.logarithmic(0.01, 1);
          },
          [](In x, std::size_t k) { return relative(unit(vector_at(x))[index(k)], 4); }}},
    };
}

}  // namespace

const MathCase& math_case(const std::string& name) {
    static const auto all = [] {
        auto cases = exact_cases();
        cases.merge(scalar_cases());
        cases.merge(derived_cases());
        cases.merge(vector_cases());
        return cases;
    }();
    return all.at(name);
}

std::vector<float> MathCase::inputs(std::size_t width) const {
    Random random(1);
    std::vector<float> drawn(20'001 * width);
    for (std::size_t i = 0; i < drawn.size(); ++i) drawn[i] = static_cast<float>(argument(random, i % width));
    return drawn;
}

std::string MathCase::fault(Precision precision, std::span<const double> inputs, std::size_t width,
                            std::span<const double> results) const {
    const Real epsilon = precision == Precision::wide ? 0x1p-52_r : 0x1p-23_r;
    const std::size_t outputs = results.size() * width / inputs.size();
    if (outputs == 0) return "there are no results";
    std::string said;
    Real worst = 1;
    for (std::size_t i = 0; i < results.size(); ++i) {
        const auto given = inputs.subspan(i / outputs * width, width);
        const auto [value, error, in_shader] = exact(std::vector<Real>(given.begin(), given.end()).data(), i % outputs);
        const Real bound = epsilon * (error + (precision == Precision::shader ? in_shader : 0));
        const Real off = abs(results[i] - value);
        if (off <= worst * bound) continue;

        std::ostringstream text;
        text << std::setprecision(9) << results[i] << " is not within " << static_cast<double>(bound) << " of "
             << static_cast<double>(value) << ", from";
        for (const double number : given) text << ' ' << number;
        said = text.str();
        if (bound == 0 || std::isnan(off)) break;
        worst = off / bound;
    }
    return said;
}
