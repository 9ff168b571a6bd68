// Decides which steps of a schedule are printed inside which `if` or loop.
#pragma once

#include "schedule.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <unordered_map>
#include <vector>

namespace halfway::detail {

/// About how many operations on scalars each function takes, by name.
using Costs = std::unordered_map<std::string, std::size_t>;

/// A block is named by the `when` or `repeat` step that opens it. A step sinks into the innermost block that holds all
/// its uses, and then rises out of each loop that does not change it.
class Blocks {
public:
    static constexpr std::size_t outermost = SIZE_MAX;

    Blocks(const Schedule& schedule, const Costs& costs)
        : steps_(schedule.steps),
          home_(steps_.size(), unset),
          depth_(steps_.size(), 0),
          cost_(steps_.size(), 0),
          leaves_(steps_.size()) {
        for (const std::size_t result : schedule.results) home_[result] = outermost;
        for (std::size_t i = steps_.size(); i-- > 0;) {
            if (steps_[i].uses > 0) settle(i);
        }
        for (std::size_t i = 0; i < steps_.size(); ++i) {
            if (steps_[i].uses > 0) (home_[i] == outermost ? total_cost_ : cost_[home_[i]]) += cost_of(i, costs);
        }
    }

    /// Whether a step is printed as statements around others. A `when` with little to skip is a plain choice.
    [[nodiscard]] bool opens_block(std::size_t step) const {
        constexpr std::size_t worth_a_branch = 12;
        const Node& node = *steps_[step].node;
        return node.op == Op::repeat ||
               (node.op == Op::when && (cost_[step] >= worth_a_branch || node.type.kind > Kind::vector));
    }

    [[nodiscard]] std::size_t home_of(std::size_t step) const {
        std::size_t block = home_[step];
        while (block != outermost && !opens_block(block)) block = home_[block];
        return block;
    }

    /// Whether it rose out of a loop, and so must not be printed where it is used.
    [[nodiscard]] bool left_a_loop(std::size_t step) const { return leaves_[step]; }
    [[nodiscard]] std::size_t total_cost() const { return total_cost_; }

private:
    static constexpr std::size_t unset = SIZE_MAX - 1;

    /// All the step's users come later, so they are settled.
    void settle(std::size_t i) {
        const Step& step = steps_[i];
        for (std::size_t block = home_[i]; block != outermost; block = home_[block]) {
            if (steps_[block].node->op != Op::repeat) continue;
            if (std::find(step.loops.begin(), step.loops.end(), steps_[block].operands[2]) != step.loops.end()) break;
            home_[i] = home_[block];
            leaves_[i] = true;
        }
        depth_[i] = depth_of(home_[i]) + 1;
        for (std::size_t k = 0; k < step.operands.size(); ++k) {
            const bool is_inside = step.node->op == Op::repeat ? k > 0 : step.node->op == Op::when && k == 1;
            std::size_t& home = home_[step.operands[k]];
            home = common(home, is_inside ? i : home_[i]);
        }
    }

    [[nodiscard]] std::size_t depth_of(std::size_t block) const { return block == outermost ? 0 : depth_[block]; }

    [[nodiscard]] std::size_t common(std::size_t a, std::size_t b) const {
        if (a == unset) return b;
        while (a != b) {
            std::size_t& deeper = depth_of(a) > depth_of(b) ? a : b;
            deeper = home_[deeper];
        }
        return a;
    }

    /// GPUs do these at a quarter of the rate of the rest.
    [[nodiscard]] static bool is_slow(const Node& node) {
        return node.text == "/" || node.text == "sqrt" || node.text == "rsqrt" || node.text == "exp2" ||
               node.text == "log2";
    }

    [[nodiscard]] std::size_t cost_of(std::size_t i, const Costs& costs) const {
        constexpr std::size_t of_memory = 24;
        const Node& node = *steps_[i].node;
        const std::size_t each = is_slow(node) ? 4 : 1;
        switch (node.op) {
            case Op::call: return costs.at(node.callee->name);
            case Op::repeat: return cost_[i] * node.index;
            case Op::entry: return of_memory / 4;
            case Op::builtin:
                if (node.text == "look_up") return of_memory;
                return each * std::max<std::size_t>(node.operands[0]->type.width, 1);
            case Op::symbol:
            case Op::select:
            case Op::when: return cost_[i] + each * std::max<std::size_t>(node.type.width, 1);
            default: return 0;
        }
    }

    const std::vector<Step>& steps_;
    std::vector<std::size_t> home_, depth_, cost_;
    std::vector<bool> leaves_;
    std::size_t total_cost_ = 0;
};

}  // namespace halfway::detail
