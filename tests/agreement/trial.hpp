// One subject's inputs, and the verdict on a back end's results for them.
#pragma once

#include "conditioning.hpp"

/// What a back end must give for the aimed inputs.
struct Expectation {
    const Numbers* inputs;
    Limits limits;
    Numbers values;             ///< by the textbook
    Numbers wider, tolerances;  ///< by the definition in a wider type, as a user would check it
    /// For each input; found when it is first asked for, as most results are too close to need it.
    std::vector<std::vector<Allowance>> allowances;
};

struct Verdict {
    std::string fault;           ///< empty if every result is within the textbook's bound and within `tolerance`
    double error = 0;            ///< the worst at a well-conditioned point, as a share of the peak
    std::size_t rejected = 0;    ///< by `tolerance`
    std::size_t past_bound = 0;  ///< of the textbook
};

class Trial {
public:
    explicit Trial(const Subject& subject);

    [[nodiscard]] std::span<const float> inputs() const { return inputs_; }
    [[nodiscard]] Numbers in_float() const;
    [[nodiscard]] Numbers in_double() const;

    [[nodiscard]] Expectation for_floats() const;
    [[nodiscard]] Expectation for_doubles() const;
    [[nodiscard]] Expectation for_shaders(const Expectation& for_floats) const;

    [[nodiscard]] Verdict judge(const Numbers& results, Expectation& expectation) const;

    /// The share of ill-conditioned results, for every tenth input.
    [[nodiscard]] double ill_conditioned(Expectation& expectation) const;

private:
    [[nodiscard]] Numbers tolerances(const halfway::Accuracy& level, const Numbers& inputs) const;
    [[nodiscard]] Expectation expectation(const halfway::Accuracy& level, const Limits& limits,
                                          const Numbers& inputs) const;
    [[nodiscard]] const Allowance& allowance(Expectation& expectation, std::size_t result) const;
    [[nodiscard]] std::string input_text(std::size_t result) const;

    const Subject& subject_;
    Conditioning conditioning_;
    std::vector<float> inputs_;
    Numbers widened_, exact_;
};
