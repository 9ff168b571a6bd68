// Puts a graph in order, with each distinct operation once.
#pragma once

#include "constants.hpp"
#include "graph.hpp"
#include "text.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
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
    /// The `carried` steps of the loops whose turns change it.
    std::vector<std::size_t> loops{};
    std::size_t uses = 0;
};

/// Nodes that are to be read as others.
using Replacements = std::unordered_map<const Node*, NodePtr>;

/// The order follows operands from left to right, and so does not depend on the order in which C++ evaluated them.
class Schedule {
public:
    /// The parameters come first. A later step with no uses is dead.
    std::vector<Step> steps;
    std::vector<std::size_t> results;
    std::unordered_map<const Node*, std::size_t> step_of;
    /// Calls and tables are merged by name, so each of these must still be checked to be what its name stands for.
    std::vector<const Node*> references;

    /// `owner` says where the graph is from, such as `term "rim"`.
    Schedule(std::string owner, const std::vector<NodePtr>& parameters, const std::vector<NodePtr>& roots,
             Replacements replacements = {})
        : owner_(std::move(owner)), kept_(parameters), replacements_(std::move(replacements)) {
        for (const NodePtr& parameter : parameters) {
            require_identifier(parameter->text, owner_);
            step_of[parameter.get()] = steps.size();
            steps.push_back({parameter.get(), {}, parameter->text});
        }
        for (const NodePtr& root : roots) results.push_back(walk(root));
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
            } else if (const auto other = next == 0 ? replacements_.find(node) : replacements_.end();
                       other != replacements_.end()) {
                const std::size_t step = walk(other->second);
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

    std::size_t place(const Node& node) {
        if (node.op == Op::parameter) {
            fail(owner_ + ": it uses a traced value kept from another function; pass that value as a parameter");
        }
        Step step{&node, {}};
        step.operands.reserve(node.operands.size());
        for (const NodePtr& operand : node.operands) step.operands.push_back(step_of.at(operand.get()));

        if (node.op == Op::name || node.op == Op::hint) return label(step.operands[0], node);
        if (node.op == Op::member) {
            const Step& whole = steps[step.operands[0]];
            if (whole.node->op == Op::construct) return whole.operands[is_splat(*whole.node) ? 0 : node.index];
        }
        if (node.op == Op::call || node.op == Op::entry) references.push_back(&node);
        const auto [found, is_new] = step_by_key_.try_emplace(key_of(node, step.operands), steps.size());
        if (is_new) {
            step.loops = loops_of(step);
            steps.push_back(std::move(step));
        }
        return found->second;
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

    std::string owner_;
    std::vector<NodePtr> kept_;
    Replacements replacements_;
    std::unordered_map<std::string, std::size_t> step_by_key_;
};

}  // namespace halfway::detail
