// Traces a term and puts its graph in order, with each distinct operation once.
#pragma once

#include "graph.hpp"
#include "text.hpp"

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
    std::string_view name{};
    std::size_t uses = 0;
};

/// The order follows operands from left to right, and so does not depend on the order in which C++ evaluated them.
class Schedule {
public:
    /// The parameters come first.
    std::vector<Step> steps;
    std::size_t result = 0;

    explicit Schedule(const Definition& definition) : owner_("term " + in_quotes(definition.name)) {
        require_identifier(definition.name, owner_);
        for (std::size_t i = 0; i < definition.parameter_names.size(); ++i) {
            const std::string_view name = definition.parameter_names[i];
            require_identifier(name, owner_);
            for (const Step& earlier : steps) {
                if (earlier.name == name) fail(owner_ + ": two parameters are named " + in_quotes(name));
            }
            parameters_.push_back(make_indexed(Op::parameter, definition.parameter_types[i], {}, i));
            step_of_[parameters_.back().get()] = i;
            steps.push_back({parameters_.back().get(), {}, name});
        }
        root_ = definition.trace(definition.term.get(), parameters_);
        walk();
        result = step_of_.at(root_.get());
        ++steps[result].uses;
    }

    /// Calls that were merged by name. Each must still be checked to be the same term.
    std::vector<const Definition*> callees;

private:
    // Depth first, with a stack of our own: a chain may be 100,000 operations deep.
    void walk() {
        std::vector<std::pair<const Node*, std::size_t>> pending{{root_.get(), 0}};
        while (!pending.empty()) {
            auto& [node, next] = pending.back();
            if (next == 0 && step_of_.contains(node)) {
                pending.pop_back();
            } else if (next < node->operands.size()) {
                pending.emplace_back(node->operands[next++].get(), 0);
            } else {
                step_of_[node] = place(*node);
                pending.pop_back();
            }
        }
    }

    std::size_t place(const Node& node) {
        if (node.op == Op::parameter) {
            fail(owner_ + ": it uses a traced value kept from another function; pass that value as a parameter");
        }
        std::vector<std::size_t> operands;
        operands.reserve(node.operands.size());
        for (const NodePtr& operand : node.operands) operands.push_back(step_of_.at(operand.get()));
        if (node.op == Op::name) {
            require_identifier(node.text, owner_);
            if (steps[operands[0]].name.empty()) steps[operands[0]].name = node.text;
            return operands[0];
        }
        if (node.op == Op::call) callees.push_back(node.callee.get());

        const auto [found, is_new] = step_by_key_.try_emplace(key_of(node, operands), steps.size());
        if (is_new) {
            for (const std::size_t operand : operands) ++steps[operand].uses;
            steps.push_back({&node, std::move(operands)});
        }
        return found->second;
    }

    [[nodiscard]] std::string key_of(const Node& node, const std::vector<std::size_t>& operands) const {
        std::string key{static_cast<char>(node.op), static_cast<char>(node.index)};
        key += node.op == Op::call ? node.callee->name : node.text;
        if (node.type.structure != nullptr) key += node.type.structure->name;
        if (node.op == Op::literal) key += shortest(finite(node.number));
        for (const std::size_t operand : operands) key.append(",").append(std::to_string(operand));
        return key;
    }

    // By the bits, because -ffast-math removes std::isfinite. From this double up, a float rounds to infinity.
    [[nodiscard]] float finite(double number) const {
        constexpr auto overflow = std::bit_cast<std::uint64_t>(0x1.ffffffp127);
        if (std::bit_cast<std::uint64_t>(number) << 1U >= overflow << 1U) {
            fail(owner_ + ": the literal " + std::to_string(number) + " is not finite as a float");
        }
        return static_cast<float>(number);
    }

    std::string owner_;
    std::vector<NodePtr> parameters_;
    NodePtr root_;
    std::unordered_map<const Node*, std::size_t> step_of_;
    std::unordered_map<std::string, std::size_t> step_by_key_;
};

}  // namespace halfway::detail
