// Puts a graph in order, with each distinct operation once.
#pragma once

#include "constants.hpp"
#include "graph.hpp"
#include "text.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace halfway::detail {

struct Step {
    const Node* node;
    std::vector<std::size_t> operands;  ///< earlier steps
    std::string_view name{};            ///< that the definition gave it
    std::string_view hint{};
    std::string_view topic{};  ///< empty if it serves several
    /// The `carried` steps of the loops whose turns change it.
    std::vector<std::size_t> loops{};
    std::size_t uses = 0;
};

/// What a step carries on: the left side of a sum or a product, or what a choice gives otherwise.
inline std::optional<std::size_t> start_of(const Step& step) {
    if (step.node->op == Op::select || step.node->op == Op::when) return step.operands[2];
    if (step.node->op == Op::symbol && step.operands.size() == 2) return step.operands[0];
    return std::nullopt;
}

/// Nodes that are to be read as others.
using Replacements = std::unordered_map<const Node*, NodePtr>;

/// A graph that is to be printed.
struct Function {
    std::string owner;  ///< where it is from, such as `term "rim"`
    std::vector<NodePtr> parameters, results;
    Replacements replacements{};
    std::string prefix{};  ///< of the names of its sections; without one they stay in it
    std::string topic{};   ///< of all of it, which no name need repeat
};

/// The order follows operands from left to right, and so does not depend on the order in which C++ evaluated them.
class Schedule {
public:
    /// The parameters come first. A later step with no uses is dead.
    std::vector<Step> steps;
    std::vector<std::size_t> results;
    std::unordered_map<const Node*, std::size_t> step_of;
    /// Calls and tables are merged by name, so each of these must still be checked to be what its name stands for.
    std::vector<const Node*> references;

    /// Gives what is to stand for a section: a call, or its operand.
    using ForSection = std::function<NodePtr(const Node&)>;

    explicit Schedule(Function function, ForSection for_section = {})
        : owner_(std::move(function.owner)),
          topic_(std::move(function.topic)),
          kept_(function.parameters),
          replacements_(std::move(function.replacements)),
          for_section_(std::move(for_section)) {
        for (const NodePtr& parameter : function.parameters) {
            require_identifier(parameter->text, owner_);
            step_of[parameter.get()] = steps.size();
            steps.push_back({parameter.get(), {}, parameter->text});
        }
        for (const NodePtr& root : function.results) results.push_back(walk(root));
        for (const std::size_t result : results) ++steps[result].uses;
        for (std::size_t i = steps.size(); i-- > 0;) {
            for (const std::size_t operand : steps[i].operands) steps[operand].uses += steps[i].uses > 0 ? 1U : 0U;
        }
    }

private:
    // Depth first, with a stack of our own: a chain may be 100,000 operations deep.
    std::size_t walk(const NodePtr& root) {
        kept_.push_back(root);
        std::vector<std::pair<const Node*, std::size_t>> pending{{root.get(), 0}};
        while (!pending.empty()) {
            auto& [node, next] = pending.back();
            if (next == 0 && step_of.contains(node)) {
                pending.pop_back();
            } else if (const NodePtr other = next == 0 ? stand_in_for(*node) : NodePtr()) {
                const std::size_t step = walk(other);
                step_of[node] = step;
                pending.pop_back();
            } else if (next < node->operands.size()) {
                pending.emplace_back(node->operands[next++].get(), 0);
            } else {
                const std::size_t step = place(*node);
                step_of[node] = step;
                pending.pop_back();
            }
        }
        return step_of.at(root.get());
    }

    [[nodiscard]] NodePtr stand_in_for(const Node& node) const {
        if (const auto other = replacements_.find(&node); other != replacements_.end()) return other->second;
        return node.op == Op::section && for_section_ ? for_section_(node) : NodePtr();
    }

    std::size_t place(const Node& node) {
        if (node.op == Op::parameter) {
            fail(owner_ + ": it uses a traced value kept from another function; pass that value as a parameter");
        }
        Step step{&node, {}};
        step.operands.reserve(node.operands.size());
        for (const NodePtr& operand : node.operands) step.operands.push_back(step_of.at(operand.get()));

        if (is_label(node)) return label(step.operands[0], node);
        if (node.op == Op::member) {
            const Step& whole = steps[step.operands[0]];
            if (whole.node->op == Op::construct) return whole.operands[is_splat(*whole.node) ? 0 : node.index];
        }
        if (node.op == Op::call || node.op == Op::entry) references.push_back(&node);
        const auto [found, is_new] = step_by_key_.try_emplace(key_of(node, step.operands), steps.size());
        step.topic = node.topic;
        if (!topic_.empty() && step.topic.starts_with(topic_))
            step.topic.remove_prefix(std::min(topic_.size() + 1, step.topic.size()));
        if (is_new) {
            step.loops = loops_of(step);
            steps.push_back(std::move(step));
            if (node.op == Op::repeat) found->second = first_loop_like(found->second);
        } else {
            narrow(steps[found->second].topic, step.topic);
        }
        return found->second;
    }

    /// To the words that the two start with.
    static void narrow(std::string_view& topic, std::string_view other) {
        while (!topic.empty() && other != topic && !other.starts_with(std::string(topic) + '_')) {
            const std::size_t last = topic.rfind('_');
            topic = topic.substr(0, last == std::string_view::npos ? 0 : last);
        }
    }

    using Pairs = std::unordered_map<std::size_t, std::size_t>;

    std::size_t first_loop_like(std::size_t loop) {
        for (const std::size_t earlier : loops_) {
            Pairs paired;
            if (!are_one_loop(loop, earlier, paired)) continue;
            // Its calls and tables were matched by name, and are still to be checked.
            for (const Node* node : references) {
                if (const auto pair = paired.find(step_of.at(node)); pair != paired.end()) step_of[node] = pair->second;
            }
            return earlier;
        }
        return loops_.emplace_back(loop);
    }

    /// Whether the two differ only in that each has its own variable. `paired` gets b's step for each of a's.
    [[nodiscard]] bool are_one_loop(std::size_t a, std::size_t b, Pairs& paired) const {
        const std::vector<std::size_t>& outer = steps[a].loops;
        if (outer != steps[b].loops) return false;
        for (std::vector<std::pair<std::size_t, std::size_t>> pending{{a, b}}; !pending.empty();) {
            const auto [x, y] = pending.back();
            pending.pop_back();
            const auto [pair, is_new] = paired.try_emplace(x, y);
            if (pair->second != y) return false;
            if (!is_new || x == y) continue;
            const Step &p = steps[x], &q = steps[y];
            const auto is_outer = [&](std::size_t step) {
                return std::find(outer.begin(), outer.end(), step) != outer.end();
            };
            if (p.node->op == Op::parameter || is_outer(x) || is_outer(y) || p.operands.size() != q.operands.size() ||
                key_of(*p.node, {}) != key_of(*q.node, {}))
                return false;
            for (std::size_t k = 0; k < p.operands.size(); ++k) pending.emplace_back(p.operands[k], q.operands[k]);
        }
        return true;
    }

    std::size_t label(std::size_t index, const Node& node) {
        require_identifier(node.text, owner_);
        Step& step = steps[index];
        // A constant needs no local, and a loop names its own variables.
        const bool is_given =
            step.node->op == Op::literal || step.node->op == Op::carried || step.node->op == Op::counter;
        std::string_view& label = node.op == Op::name && !is_given ? step.name : step.hint;
        if (label.empty()) label = node.text;
        return index;
    }

    [[nodiscard]] std::vector<std::size_t> loops_of(const Step& step) const {
        if (step.node->op == Op::carried) return {steps.size()};
        std::vector<std::size_t> loops;
        for (const std::size_t operand : step.operands) {
            for (const std::size_t loop : steps[operand].loops) {
                const bool ends_here = step.node->op == Op::repeat && loop == step.operands[2];
                if (!ends_here && std::find(loops.begin(), loops.end(), loop) == loops.end()) loops.push_back(loop);
            }
        }
        return loops;
    }

    [[nodiscard]] std::string key_of(const Node& node, const std::vector<std::size_t>& operands) const {
        std::string key{static_cast<char>(node.op), static_cast<char>(node.type.kind),
                        static_cast<char>(node.type.width)};
        if (node.op == Op::literal)
            return key + std::to_string(std::bit_cast<std::uint32_t>(finite(node.number, owner_)));
        key += std::to_string(node.op == Op::carried ? steps.size() : node.index) + node.text;
        if (node.callee) key += node.callee->name;
        if (node.table) key += node.table->name;
        if (node.type.compound != nullptr) key += ' ' + node.type.compound->name;
        for (const std::size_t operand : operands) key.append(",").append(std::to_string(operand));
        return key;
    }

    std::string owner_, topic_;
    std::vector<NodePtr> kept_;
    Replacements replacements_;
    ForSection for_section_;
    std::vector<std::size_t> loops_;
    std::unordered_map<std::string, std::size_t> step_by_key_;
};

}  // namespace halfway::detail
