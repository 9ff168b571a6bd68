// Random expressions give the same numbers on the CPU and in each language. This finds faults of precedence, sign and
// sharing. The values stay small multiples of a power of two, so no step rounds, and results must be equal.
#include "../support/everywhere.hpp"

#include <algorithm>

namespace emit_random_graph_test {
namespace {

using namespace halfway;

/// A value under 2^high that is a multiple of 2^low.
struct Bits {
    int high, low;

    friend Bits operator+(Bits a, Bits b) { return {std::max(a.high, b.high) + 1, std::min(a.low, b.low)}; }
    friend Bits operator*(Bits a, Bits b) { return {a.high + b.high, a.low + b.low}; }
    friend Bits operator|(Bits a, Bits b) { return {std::max(a.high, b.high), std::min(a.low, b.low)}; }
    [[nodiscard]] bool is_exact() const { return high - low <= 20; }
};

constexpr auto primes = constant_table<"primes">(std::array{2, 3, 5, 7, 11});

/// Builds the same graph for the same seed, on any number.
template <Vec3 V>
class Graph {
public:
    using S = scalar_t<V>;

    Graph(std::uint64_t seed, const image_t<V>& picture, const V& a, const V& b, const S& x)
        : random_(seed), picture_(picture), scalars_{{x, input}}, vectors_{{a, input}, {b, input}} {}

    V grow(int steps) {
        for (int i = 0; i < steps; ++i) {
            random_.one_in(2) ? grow_in(scalars_) : grow_in(vectors_);
            if (random_.one_in(3)) cross_over();
            if (random_.one_in(4)) through_other_values();
            if (random_.one_in(12)) through_rounded_function();
        }
        // Clamped to a common grid, the newest values add up exactly.
        V sum = splat<V>(0);
        for (std::size_t i = 1; i <= 6; ++i) {
            sum += math::floor(math::clamp(vectors_[vectors_.size() - std::min(i, vectors_.size())].value, -999, 999) *
                               16);
            sum -= math::floor(math::clamp(scalars_[scalars_.size() - std::min(i, scalars_.size())].value, -999, 999) *
                               16);
        }
        return sum;
    }

private:
    static constexpr Bits input{3, 0};

    template <class T>
    struct Entry {
        T value;
        Bits bits;
    };

    /// Mostly the newest, which makes deep expressions; else any, which makes shared ones.
    template <class T>
    Entry<T> pick(const std::vector<Entry<T>>& pool) {
        return pool[random_.one_in(2) ? pool.size() - 1 : random_.below(pool.size())];
    }

    auto comparison() {
        const S a = pick(scalars_).value;
        const S b = scalars_[random_.below(scalars_.size())].value;
        const std::array all{a<b, a <= b, a> b, a >= b, a == b, a != b, !(a < -b)};
        return all[random_.below(all.size())];
    }

    auto condition() {
        const auto p = comparison();
        const auto q = comparison();
        const auto r = comparison();
        const std::array all{p, p, p && q, p || q, (p || q) && r, p || (q && r), !(p && q), !!p};
        return all[random_.below(all.size())];
    }

    /// A power of two from 1/4 to 4, of either sign.
    S divisor() {
        const S chosen = math::select(condition(), S(2), -0.5F);
        return std::array<S, 5>{chosen, -chosen, chosen * -2, 2 / chosen, S(-4)}[random_.below(5)];
    }

    template <class T>
    void keep(std::vector<Entry<T>>& pool, const T& value, Bits bits) {
        if (bits.is_exact()) pool.push_back({random_.one_in(20) ? math::named<"value">(value) : value, bits});
    }

    template <class T>
    void grow_in(std::vector<Entry<T>>& pool) {
        const auto [a, p] = pick(pool);
        const auto [b, q] = pool[random_.below(pool.size())];
        const auto [s, r] = pick(scalars_);
        const int literal = static_cast<int>(random_.below(9)) - 4;
        switch (random_.below(16)) {
            case 0: return keep<T>(pool, b + a, p + q);
            case 1: return keep<T>(pool, b - a, p + q);
            case 2: return keep<T>(pool, a - b, p + q);
            case 3: return keep<T>(pool, b * a, p * q);
            case 4: return keep<T>(pool, -a, p);
            case 5: return keep<T>(pool, s - a, p + r);
            case 6: return keep<T>(pool, a * s, p * r);
            case 7: return keep<T>(pool, a / divisor(), p * Bits{2, -2});
            case 8: return keep<T>(pool, a - -S(literal), p + input);
            case 9: return keep<T>(pool, S(literal) * a, p * input);
            case 10: return keep<T>(pool, math::min(b, a), p | q);
            case 11: return keep<T>(pool, math::max(s, a), p | r);
            case 12: return keep<T>(pool, math::abs(a) - math::floor(b), p + q + input);
            case 13: return keep<T>(pool, math::mix(a, b, 0.25F), (p + q) * Bits{1, -2});
            case 14: return keep<T>(pool, math::floor(math::clamp(a, -7, 7)), input);
            default: return keep<T>(pool, math::select(condition(), b, a), p | q);
        }
    }

    void cross_over() {
        const auto [a, p] = pick(vectors_);
        const auto [b, q] = pick(vectors_);
        const auto [s, r] = pick(scalars_);
        constexpr Bits three_terms{2, 0};
        switch (random_.below(7)) {
            case 0: return keep<S>(scalars_, math::dot(a, b), p * q * three_terms);
            case 1: return keep<S>(scalars_, a.y, p);
            case 2: return keep<V>(vectors_, math::cross(a, b), p * q * three_terms);
            case 3: return keep<V>(vectors_, math::reflect(a, b), p + p * q * q * input);
            case 4: return keep<V>(vectors_, V{a.z, s, b.x}, p | q | r);
            case 5: return keep<V>(vectors_, splat<V>(s), r);
            default: return keep<S>(scalars_, lambert(a, b), p * q * three_terms);
        }
    }

    void through_other_values() {
        const Entry<V> first = pick(vectors_), second = pick(vectors_);
        const Entry<S> third = pick(scalars_);
        const V &a = first.value, &b = second.value;
        const S& s = third.value;
        const Bits all = first.bits | second.bits | third.bits, products = all * all * input;
        const mat3_t<V> m{a, b, V{s, 1, -2}};
        switch (random_.below(12)) {
            case 0:
                return keep<S>(scalars_, math::dot(vec2_t<V>{a.x, s} - 1, -math::abs(vec2_t<V>{b.y, b.z})),
                               (all + input) * (all + input) * input);
            case 1:
                return keep<V>(vectors_, math::max(vec4_t<V>{a, s} * s, math::floor(vec4_t<V>{b, 2})).xyz(),
                               products | input | all);
            case 2: return keep<V>(vectors_, m * b, (all | input) * all * input);
            case 3: return keep<V>(vectors_, math::select(condition(), math::transpose(m), m)[1], all | input);
            case 4: return keep<V>(vectors_, math::at(std::array{a, b, -a, splat<V>(s)}, s), all);
            case 5:
                return keep<V>(
                    vectors_, math::select(a < b && !math::equal(a, s), a, math::select(math::any(b >= s), b, s)), all);
            case 6:
                return keep<V>(vectors_, math::sign(a) - math::step(s, b) + math::fract(b),
                               Bits{2, std::min(all.low, 0)});
            case 7: return keep<S>(scalars_, primes.at(s) + primes(math::floor(s) / 8), Bits{5, -1});
            case 8:
                return keep<V>(vectors_,
                               math::look_up(picture_, (math::floor(math::clamp(vec2_t<V>{a.x, s}, -9, 9)) + 0.5F) /
                                                           vec2_t<V>{8, 4})
                                   .xyz(),
                               Bits{3, -3});
            case 9:
                return keep<V>(
                    vectors_,
                    math::repeat<3>(a, [&](const V& sum, const S& i) { return math::max(sum, b - s) + i * b; }),
                    (all + all) * input);
            default: {  // long enough to be worth an `if`, and the inner one only in part
                const auto inner = condition();
                const auto work = [&] {
                    return math::repeat<9>(b, [&](const V& most, const S& i) {
                        return math::when(inner, [&] { return math::max(most, a - i); }, -most);
                    });
                };
                return keep<V>(vectors_, math::when(condition(), work, a), all + input + input);
            }
        }
    }

    /// These round, so they take whole numbers, and their results are put back on a grid.
    void through_rounded_function() {
        const S x = math::floor(math::clamp(pick(scalars_).value, -7, 7)),
                y = math::floor(math::clamp(pick(vectors_).value.y, -7, 7));
        const std::array all{math::exp(x / 4),
                             math::log(math::abs(x) + 1),
                             math::tan(x),
                             math::asin(x / 4),
                             math::acos(x / 8),
                             math::atan2(y, x),
                             math::refract(math::normalize(V{x, 1, -2}), V{0, 0, 1}, S(0.75)).z};
        keep<S>(scalars_, math::floor(all[random_.below(all.size())] * 4 + S(0.3)), Bits{6, 0});
    }

    Random random_;
    image_t<V> picture_;
    std::vector<Entry<S>> scalars_;
    std::vector<Entry<V>> vectors_;
};

auto graph_term(std::uint64_t seed) {
    return term<"graph", "picture", "a", "b", "x">([seed]<Vec3 V>(image_t<V> picture, V a, V b, scalar_t<V> x) {
        return Graph<V>(seed, picture, a, b, x).grow(40);
    });
}

}  // namespace

TEST_CASE("random graphs agree exactly") {
    constexpr std::size_t rounds = 8, graphs = 25, count = 64;
    const Picture picture = random_picture();
    const auto levels = picture.levels();
    const ImageView image = view_of(levels);
    Random random(1);
    std::vector<float> inputs(7 * count);
    std::ranges::generate(inputs, [&] { return static_cast<float>(random.below(15)) - 7; });

    for (std::size_t round = 0; round < rounds; ++round) {
        std::vector<float> expected;
        for (std::size_t i = 0; i < count; ++i) {
            for (std::size_t k = 0; k < graphs; ++k) {
                const auto graph = [&](const auto&... args) { return graph_term(round * graphs + k)(image, args...); };
                flatten(describing::call_with<vec3d, vec3f, vec3f, float>(&inputs[7 * i], graph), expected);
            }
        }
        std::vector<float> on_lanes(expected.size());
        for (std::size_t k = 0; k < graphs; ++k) {
            const auto argument = [&](std::size_t first) { return strided(&inputs[first], count, 7 * sizeof(float)); };
            evaluate_batch(graph_term(round * graphs + k), strided(&on_lanes[3 * k], count, 3 * graphs * sizeof(float)),
                           image, argument(0), argument(3), argument(6));
        }
        CHECK(on_lanes == expected);
        for (const Runner& runner : runners()) {
            if (skipped(runner.missing())) continue;
            const std::string vector = vector_type(runner.language);
            Kernel kernel{.library = "", .body = "", .inputs = 7, .outputs = 3 * graphs, .picture = &picture};
            std::vector<std::string> paths;
            for (std::size_t k = 0; k < graphs; ++k) {
                const std::string name = "g" + std::to_string(k);
                kernel.library += emit(runner.language, {.prefix = name + '_'}, graph_term(round * graphs + k));
                kernel.body += declare(runner.language, vector, name);
                kernel.body += detail::fill(
                    "{0} = {0}_graph({2}, {1}(arg(0), arg(1), arg(2)), {1}(arg(3), arg(4), arg(5)), arg(6));\n",
                    {name, vector, picture_argument(runner.language)});
                add_paths<vec3f>(name, paths);
            }
            kernel.body += write_results(paths);
            const std::vector<float> results = runner.run(kernel, inputs);
            const auto wrong = static_cast<std::size_t>(std::ranges::mismatch(results, expected).in1 - results.begin());
            CHECK_MESSAGE(wrong == expected.size(), runner.name, " differs on\n",
                          emit(runner.language, graph_term(round * graphs + wrong / 3 % graphs)));
        }
    }
}

}  // namespace emit_random_graph_test
