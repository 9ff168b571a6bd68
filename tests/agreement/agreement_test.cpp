// Every term and material, on every back end, against its textbook formula. It prints the agreement table.
#include "../support/skip.hpp"
#include "subject.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <iomanip>
#include <sstream>

namespace {

namespace accuracy = halfway::accuracy;

/// By the bits, so that it holds under -ffast-math.
bool is_nan(double x) { return (std::bit_cast<std::uint64_t>(x) << 1U) > (std::uint64_t{0x7ff} << 53U); }

/// Under -ffast-math the promise is only that there is no NaN.
#ifdef __FAST_MATH__
constexpr bool checks_values = false;
#else
constexpr bool checks_values = true;
#endif

class Trial {
public:
    explicit Trial(const Subject& subject) : subject_(subject) {
        Random random(1);
        for (const bool extreme : {false, true}) {
            while (inputs_.size() < (extreme ? aimed_inputs + extreme_inputs : aimed_inputs) * subject.paths.size()) {
                (subject.is_material ? add_material_inputs : add_term_input)(subject.paths, random, extreme, inputs_);
            }
        }
        // A term that has no textbook formula here yet is held to its own definition in double.
        const auto reference = textbook(subject.name);
        expected_ = for_each_input(aimed_inputs, reference ? reference : subject.in_double);
    }

    [[nodiscard]] std::span<const float> inputs() const { return inputs_; }

    template <class Function>
    [[nodiscard]] Numbers for_each_input(std::size_t count, const Function& function) const {
        Numbers results;
        results.reserve(count * subject_.outputs);
        for (std::size_t i = 0; i < count; ++i) function(&inputs_[i * subject_.paths.size()], results);
        return results;
    }

    [[nodiscard]] Numbers bounds(const halfway::Accuracy& level) const {
        return for_each_input(aimed_inputs, [&](const float* in, Numbers& out) { subject_.bound(level, in, out); });
    }

    /// Checks the results, and returns the table's cell: the worst error as a share of its bound.
    template <class Number>
    [[nodiscard]] std::string judge(const std::string& back_end, const std::vector<Number>& results,
                                    const Numbers& bounds) const {
        INFO(subject_.name, " on ", back_end);
        REQUIRE(results.size() == (aimed_inputs + extreme_inputs) * subject_.outputs);
        const auto nan = std::ranges::find_if(results, is_nan);
        const bool has_nan = nan != results.end();
        CHECK_FALSE_MESSAGE(has_nan, "NaN from ", input_text(static_cast<std::size_t>(nan - results.begin())));

        double worst = 0;
        std::size_t where = 0;
        for (std::size_t i = 0; checks_values && i < expected_.size() && !is_nan(worst); ++i) {
            const double share = std::abs(results[i] - expected_[i]) / bounds[i];
            if (share > worst || is_nan(share)) {
                worst = share;
                where = i;
            }
        }
        CHECK_MESSAGE(worst <= 1, "got ", results[where], ", not ", expected_[where], " within ", bounds[where],
                      " from ", input_text(where));
        std::ostringstream cell;
        cell << std::fixed << std::setprecision(2) << worst << " | ";
        return cell.str();
    }

    /// The median bound as a share of the peak. It shows that few inputs hide behind being ill-conditioned.
    [[nodiscard]] std::string typical(const Numbers& limits) const {
        Numbers shares = bounds({.share = 1, .per_shininess = 0, .cosine = 0, .underflow = 1e-25});
        for (std::size_t i = 0; i < shares.size(); ++i) shares[i] = limits[i] / shares[i];
        const auto middle = shares.begin() + std::ssize(shares) / 2;
        std::ranges::nth_element(shares, middle);
        CHECK_MESSAGE(*middle < 2e-4, subject_.name, "'s bound is too loose to test anything");
        std::ostringstream cell;
        cell << std::scientific << std::setprecision(0) << *middle << " | ";
        return cell.str();
    }

private:
    [[nodiscard]] std::string input_text(std::size_t result) const {
        std::ostringstream text;
        text << std::setprecision(9);
        const std::size_t first = result / subject_.outputs * subject_.paths.size();
        for (std::size_t k = 0; k < subject_.paths.size() && first + k < inputs_.size(); ++k) {
            text << subject_.paths[k] << '=' << inputs_[first + k] << ' ';
        }
        return text.str();
    }

    const Subject& subject_;
    std::vector<float> inputs_;
    Numbers expected_;
};

void check_compile_time(const Subject& subject) {
    Numbers expected;
    Numbers bounds;
    const auto reference = textbook(subject.name);
    (reference ? reference : subject.in_double)(subject.constant_input.data(), expected);
    subject.bound(accuracy::wide, subject.constant_input.data(), bounds);
    REQUIRE(subject.constant_results.size() == expected.size());
    for (std::size_t i = 0; i < expected.size(); ++i) {
        CHECK_MESSAGE(std::abs(subject.constant_results[i] - expected[i]) <= bounds[i], subject.name,
                      " at compile time");
    }
}

void check_all(const std::vector<Subject>& subjects, bool in_shaders) {
    std::vector<Runner> available;
    std::string head = "| Definition | Inputs | Median bound | float | double | batch |";
    for (const Runner& runner : in_shaders ? runners() : std::vector<Runner>{}) {
        if (skipped(runner.missing())) continue;
        available.push_back(runner);
        head += ' ' + runner.name + " |";
    }
    std::cout << '\n' << head << "\n|---|";
    for (std::size_t i = 0; i < available.size() + 5; ++i) std::cout << "--:|";
    std::cout << '\n';

    for (const Subject& subject : subjects) {
        check_compile_time(subject);
        const Trial trial(subject);
        const Numbers bounds = trial.bounds(accuracy::cpu);
        constexpr std::size_t count = aimed_inputs + extreme_inputs;
        std::string row = "| `" + subject.name + "` | " + std::to_string(count) + " | " + trial.typical(bounds);
        row += trial.judge("float", trial.for_each_input(count, subject.in_float), bounds);
        row += trial.judge("double", trial.for_each_input(count, subject.in_double), trial.bounds(accuracy::wide));
        row += trial.judge("batch", subject.in_batch(trial.inputs()), bounds);
        const Numbers gpu_bounds = available.empty() ? Numbers{} : trial.bounds(accuracy::gpu);
        for (const Runner& runner : available) {
            row += trial.judge(runner.name, runner.run(subject.kernel(runner.language), trial.inputs()), gpu_bounds);
        }
        row.pop_back();
        std::cout << row << '\n' << std::flush;
    }
}

}  // namespace

TEST_CASE("terms agree") { check_all(library_terms(), HALFWAY_TEST_SHADERS); }
TEST_CASE("materials agree") { check_all(library_materials(), HALFWAY_TEST_SHADERS); }
TEST_CASE("users' definitions agree") { check_all(user_subjects(), HALFWAY_TEST_SHADERS); }
