// Every term and material, on every back end, against its textbook formula. It prints the agreement table.
#include "../support/checks.hpp"
#include "../support/skip.hpp"
#include "trial.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

namespace {

void check_compile_time(const Subject& subject) {
    Numbers expected, tolerances;
    textbook(subject.name)(subject.constant_input.data(), expected);
    subject.tolerance(halfway::accuracy::wide, subject.constant_input.data(), tolerances);
    const auto allowances = Conditioning(subject).at(subject.constant_input.data(), double_limits);
    REQUIRE(subject.constant_results.size() == expected.size());
    for (std::size_t i = 0; i < expected.size(); ++i) {
        CHECK_MESSAGE(
            std::abs(subject.constant_results[i] - expected[i]) <= std::fmin(tolerances[i], allowances[i].bound),
            subject.name, " at compile time");
    }
}

/// The tolerance of each result that is not negligible, as a share of it, in rising order.
Numbers relative_tolerances(const Expectation& expectation) {
    Numbers shares;
    for (std::size_t i = 0; i < expectation.values.size(); ++i) {
        if (const double size = std::abs(expectation.values[i]); size > 1e-6)
            shares.push_back(expectation.tolerances[i] / size);
    }
    std::ranges::sort(shares);
    return shares;
}

/// Checks a subject on every back end, and returns its row of the table.
std::string checked_row(const Subject& subject, const std::vector<Runner>& available) {
    check_compile_time(subject);
    const Trial trial(subject);
    std::ostringstream errors;
    errors << std::scientific << std::setprecision(0);
    const auto judge = [&](const std::string& back_end, const auto& results, Expectation& expectation) {
        const Verdict verdict = trial.judge({results.begin(), results.end()}, expectation);
        CHECK_MESSAGE(verdict.fault.empty(), subject.name, " on ", back_end, ": ", verdict.rejected, " rejected and ",
                      verdict.past_bound, " past the bound; ", verdict.fault);
        errors << ' ' << verdict.error << " |";
    };

    Expectation floats = trial.for_floats(), doubles = trial.for_doubles();
    judge("float", trial.in_float(), floats);
    judge("double", trial.in_double(), doubles);
    judge("batch", subject.in_batch(trial.inputs()), floats);
    if (!available.empty()) {
        Expectation shaders = trial.for_shaders(floats);
        for (const Runner& runner : available)
            judge(runner.name, runner.run(subject.kernel(runner.language), trial.inputs()), shaders);
    }

    const double ill = trial.ill_conditioned(floats);
    CHECK_MESSAGE(ill < 0.75, subject.name, " has too few well-conditioned inputs to test anything");
    const Numbers shares = relative_tolerances(floats);
    const double median = shares[shares.size() / 2];
    const double caught = static_cast<double>(std::ranges::lower_bound(shares, 0.001) - shares.begin()) /
                          static_cast<double>(shares.size());
    CHECK_MESSAGE((median < 2e-4 && (subject.is_material || caught >= 0.9)), subject.name, "'s tolerance is too wide");
    std::ostringstream row;
    row << std::setprecision(0) << "| `" << subject.name << "` | " << std::scientific << median << " | " << std::fixed
        << 100 * caught << "% | " << 100 * ill << "% |" << errors.str();
    return row.str();
}

}  // namespace

void check_all(const std::vector<Subject>& subjects) {
    std::vector<Runner> available;
    std::string head = "| Definition | Median tolerance | Catches 0.1% | Ill-conditioned | float | double | batch |";
    for (const Runner& runner : runners()) {
        if (skipped(runner.missing())) continue;
        available.push_back(runner);
        head += ' ' + runner.name + " |";
    }
    std::cout << '\n' << head << "\n|---|";
    for (std::size_t i = 0; i < available.size() + 6; ++i) std::cout << "--:|";
    std::cout << '\n';
    for (const Subject& subject : subjects) std::cout << checked_row(subject, available) << '\n' << std::flush;
}

TEST_CASE("terms agree") { check_all(library_terms()); }
TEST_CASE("materials agree") { check_all(library_materials()); }
TEST_CASE("users' definitions agree") { check_all(user_subjects()); }

TEST_CASE("a definition that cancels does not widen its own bound") {
    const Subject subject = cancelling_ggx();
    const Trial trial(subject);
    Expectation expectation = trial.for_floats();
    CHECK(trial.judge(trial.in_float(), expectation).past_bound > 1000);
}

#ifdef __cpp_exceptions
TEST_CASE("a definition with no reference, or with a parameter of no known domain, is an error") {
    CHECK(has(refusal([] { return textbook("sparkle"); }), R"(no reference for "sparkle")"));
    Random random(1);
    std::vector<float> inputs;
    for (const bool extreme : {false, true}) {
        CHECK(has(refusal([&] { add_term_input({"gloss"}, random, extreme, inputs); }), R"(no domain for "gloss")"));
        CHECK(has(refusal([&] { add_term_input({"t.x", "t.y", "t.z"}, random, extreme, inputs); }),
                  R"(no domain for "t")"));
    }
}
#endif
