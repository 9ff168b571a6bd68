// Cuts a graph in two: what a first function can work out, and what must wait for the arguments of later ones.
#pragma once

#include "module.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <unordered_set>
#include <vector>

namespace halfway::detail {

/// The struct that carries, from the first function to the later ones, each value that they need of it.
class Stages {
public:
    Stages(std::string owner, std::vector<NodePtr> early, const std::vector<NodePtr>& late,
           const std::vector<NodePtr>& roots, const std::vector<NodePtr>& wanted = {})
        : owner_(std::move(owner)),
          early_(std::move(early)),
          whole_({owner_, both(early_, late), both(wanted, roots)}),
          is_late_(whole_.steps.size()),
          is_constant_(whole_.steps.size()) {
        const std::vector<Step>& steps = whole_.steps;
        for (std::size_t i = 0; i < steps.size(); ++i) {
            const std::vector<std::size_t>& operands = steps[i].operands;
            const bool is_parameter = steps[i].node->op == Op::parameter;
            is_late_[i] = is_parameter ? i >= early_.size()
                                       : std::any_of(operands.begin(), operands.end(),
                                                     [&](std::size_t k) { return is_late_[k]; });
            is_constant_[i] = !is_parameter && std::all_of(operands.begin(), operands.end(),
                                                           [&](std::size_t k) { return is_constant_[k]; });
        }
        for (std::size_t k = 0; k < wanted.size(); ++k) carried_.push_back(whole_.results[k]);
        std::vector<bool> is_needed(steps.size());
        for (const std::size_t result : whole_.results) is_needed[result] = true;
        std::vector<std::size_t> found;
        for (std::size_t i = steps.size(); i-- > 0;) {
            if (!is_needed[i] || is_constant_[i]) continue;
            if (can_be_carried(i)) {
                if (std::find(carried_.begin(), carried_.end(), i) == carried_.end()) found.push_back(i);
            } else {
                for (const std::size_t operand : steps[i].operands) is_needed[operand] = true;
            }
        }
        carried_.insert(carried_.end(), found.rbegin(), found.rend());
        for (const NodePtr& root : both(wanted, roots)) keep(root);
    }

    /// Declares the struct. It ends with a field for each of the late parameters in `sums`, which starts at 0.
    Type declare(Module& module, const std::string& name, const std::string& summary,
                 const std::vector<NodePtr>& sums = {}) {
        Compound compound{name, {}, {}, false, summary};
        const Nouns nouns(whole_);
        Scope scope;
        for (const NodePtr& sum : sums) scope.claim(sum->text);
        std::vector<NodePtr> values;
        for (const std::size_t step : carried_) {
            compound.field_names.push_back(nouns.take(step, scope, module.style()));
            values.push_back(labelled_[step]);
        }
        for (const NodePtr& sum : sums) {
            compound.field_names.push_back(sum->text);
            values.push_back(make_whole(sum->type, std::vector(sum->type.width, make_literal(0))));
        }
        if (values.empty()) {  // no language takes an empty struct
            compound.field_names.emplace_back("unused");
            values.push_back(make_literal(0));
        }
        for (const NodePtr& value : values) compound.part_types.push_back(value->type);
        const Type type = module.keep(std::move(compound));
        first_result_ = make_node(Op::construct, type, std::move(values));
        sums_ = sums;
        return type;
    }

    [[nodiscard]] Function first() const { return {owner_, early_, {first_result_}}; }

    /// A later function, whose first parameter is the struct. If there is a `handed` value, its second stands for that.
    [[nodiscard]] Function later(const std::string& name, const std::vector<NodePtr>& parameters,
                                 const std::vector<NodePtr>& roots, const std::string& prefix = {},
                                 const NodePtr& handed = {}) const {
        const NodePtr given = make_parameter({name, first_result_->type});
        Replacements replacements;
        for (const auto& [node, step] : whole_.step_of) {
            const auto field =
                static_cast<std::size_t>(std::find(carried_.begin(), carried_.end(), step) - carried_.begin());
            if (field < carried_.size()) {
                replacements[node] = make_member(given, field);
            } else if (handed && step == whole_.step_of.at(handed.get())) {
                replacements[node] = parameters[0];
            } else if (node->op == Op::member && origin_of(node) != node) {
                // It was taken from a whole that was only put together, whose other parts may not be carried.
                replacements[node] = NodePtr(given, origin_of(node));
            }
        }
        for (std::size_t k = 0; k < sums_.size(); ++k)
            replacements[sums_[k].get()] = make_member(given, carried_.size() + k);
        return {owner_, both({given}, parameters), roots, std::move(replacements), prefix};
    }

private:
    static std::vector<NodePtr> both(std::vector<NodePtr> a, const std::vector<NodePtr>& b) {
        a.insert(a.end(), b.begin(), b.end());
        return a;
    }

    [[nodiscard]] bool can_be_carried(std::size_t i) const {
        const Step& step = whole_.steps[i];
        return !is_late_[i] && step.loops.empty() && step.node->op != Op::section && !is_free(*step.node);
    }

    /// Finds a node for each step, and one that keeps its name if there is one.
    void keep(const NodePtr& root) {
        labelled_.resize(whole_.steps.size());
        for (std::vector<NodePtr> pending{root}; !pending.empty();) {
            const NodePtr node = std::move(pending.back());
            pending.pop_back();
            if (!seen_.insert(node.get()).second) continue;
            NodePtr& kept = labelled_[whole_.step_of.at(node.get())];
            if (!kept || (node->op == Op::name && kept->op != Op::name)) kept = node;
            pending.insert(pending.end(), node->operands.begin(), node->operands.end());
        }
    }

    std::string owner_;
    std::vector<NodePtr> early_;
    Schedule whole_;
    std::vector<bool> is_late_, is_constant_;
    std::vector<std::size_t> carried_;  ///< steps of `whole_`
    std::vector<NodePtr> labelled_, sums_;
    std::unordered_set<const Node*> seen_;
    NodePtr first_result_;
};

}  // namespace halfway::detail
