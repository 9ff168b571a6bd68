#include "trial.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

namespace {

constexpr std::size_t all_inputs = aimed_inputs + extreme_inputs;

template <class Number, class Function>
Numbers for_each_input(const Subject& subject, const std::vector<Number>& inputs, std::size_t count,
                       const Function& function) {
    Numbers results;
    results.reserve(count * subject.outputs);
    for (std::size_t i = 0; i < count; ++i) function(&inputs[i * subject.paths.size()], results);
    return results;
}

}  // namespace

Trial::Trial(const Subject& subject) : subject_(subject), conditioning_(subject) {
    Random random(1);
    for (const bool extreme : {false, true}) {
        while (inputs_.size() < (extreme ? all_inputs : aimed_inputs) * subject.paths.size()) {
            (subject.is_material ? add_material_inputs : add_term_input)(subject.paths, random, extreme, inputs_);
        }
    }
    widened_.assign(inputs_.begin(), inputs_.end());
    exact_ = exact_inputs(subject.paths, inputs_);
}

Numbers Trial::in_float() const { return for_each_input(subject_, inputs_, all_inputs, subject_.in_float); }
Numbers Trial::in_double() const { return for_each_input(subject_, exact_, all_inputs, subject_.in_double); }

Expectation Trial::for_floats() const { return expectation(halfway::accuracy::cpu, float_limits, widened_); }
Expectation Trial::for_doubles() const { return expectation(halfway::accuracy::wide, double_limits, exact_); }

Expectation Trial::for_shaders(const Expectation& for_floats) const {
    return {&widened_,
            shader_limits,
            for_floats.values,
            for_floats.wider,
            tolerances(halfway::accuracy::gpu, widened_),
            std::vector<std::vector<Allowance>>(aimed_inputs)};
}

Numbers Trial::tolerances(const halfway::Accuracy& level, const Numbers& inputs) const {
    return for_each_input(subject_, inputs, aimed_inputs,
                          [&](const double* in, Numbers& out) { subject_.tolerance(level, in, out); });
}

Expectation Trial::expectation(const halfway::Accuracy& level, const Limits& limits, const Numbers& inputs) const {
    return {
        &inputs,
        limits,
        for_each_input(subject_, inputs, aimed_inputs, textbook(subject_.name)),
        for_each_input(subject_, inputs, aimed_inputs, &inputs == &exact_ ? subject_.in_widest : subject_.in_double),
        tolerances(level, inputs),
        std::vector<std::vector<Allowance>>(aimed_inputs)};
}

const Allowance& Trial::allowance(Expectation& expectation, std::size_t result) const {
    const std::size_t input = result / subject_.outputs;
    std::vector<Allowance>& found = expectation.allowances[input];
    if (found.empty())
        found = conditioning_.at(&(*expectation.inputs)[input * subject_.paths.size()], expectation.limits);
    return found[result % subject_.outputs];
}

Verdict Trial::judge(const Numbers& results, Expectation& expectation) const {
    if (results.size() != all_inputs * subject_.outputs) return {.fault = "the wrong count of results"};
    if (const auto nan = std::ranges::find_if(results, [](double x) { return std::isnan(x); }); nan != results.end())
        return {.fault = "NaN from " + input_text(static_cast<std::size_t>(nan - results.begin()))};

    Verdict verdict;
    double worst = 1;
    for (std::size_t i = 0; i < expectation.values.size(); ++i) {
        const auto share_of = [&](double expected, double bound, const char* name) {
            const double share = std::abs(results[i] - expected) / bound;
            if (!(share <= worst)) {
                worst = std::fmax(share, worst);
                std::ostringstream text;
                text << std::setprecision(9) << "got " << results[i] << ", not " << expected << " within " << name
                     << bound << ", from " << input_text(i);
                verdict.fault = text.str();
            }
            return share;
        };
        verdict.rejected +=
            share_of(expectation.wider[i], expectation.tolerances[i], "the tolerance of ") <= 1 ? 0U : 1U;
        const double expected = expectation.values[i], error = std::abs(results[i] - expected);

        const double least_peak = std::fmax(std::abs(expected), subject_.is_material ? 0 : 1);
        if (error <= std::fmin(verdict.error, expectation.limits.share) * least_peak) continue;
        const auto& [peak, bound, is_well_conditioned] = allowance(expectation, i);
        verdict.past_bound += share_of(expected, bound, "the textbook's ") <= 1 ? 0U : 1U;
        if (is_well_conditioned && peak > 1e-25) verdict.error = std::fmax(verdict.error, error / peak);
    }
    return verdict;
}

double Trial::ill_conditioned(Expectation& expectation) const {
    double count = 0, ill = 0;
    for (std::size_t input = 0; input < aimed_inputs; input += 10) {
        for (std::size_t k = 0; k < subject_.outputs; ++k, ++count)
            ill += allowance(expectation, input * subject_.outputs + k).is_well_conditioned ? 0 : 1;
    }
    return ill / count;
}

std::string Trial::input_text(std::size_t result) const {
    std::ostringstream text;
    text << std::setprecision(9);
    const std::size_t first = result / subject_.outputs * subject_.paths.size();
    for (std::size_t k = 0; k < subject_.paths.size(); ++k)
        text << subject_.paths[k] << '=' << inputs_[first + k] << ' ';
    return text.str();
}
