// Takes a section of a graph out of it, as a function of its own.
#pragma once

#include "schedule.hpp"

#include <algorithm>
#include <iterator>
#include <string>
#include <unordered_set>
#include <vector>

namespace halfway::detail {

struct Section {
    Function function;
    std::vector<NodePtr> arguments;
};

/// Whether a section has no need to be handed it, even if it was made before.
inline bool is_made_again(const Node& node) {
    return is_label(node) || node.op == Op::parameter || node.op == Op::literal || node.op == Op::member ||
           is_free(node);
}

/// The name that a node passes to its operands, if it was given `name`.
inline std::string name_below(const Node& node, const std::string& name) {
    if (!is_label(node)) return {};
    return name.empty() ? node.text : name;
}

/// It takes those of the caller's parameters that it reads, and then each value that was worked out before it began.
inline Section section_of(const Node& section, const Function& caller) {
    Function inner{caller.owner, {}, section.operands, {}, caller.prefix, section.topic};
    std::vector<NodePtr> given, stand_ins;
    std::unordered_set<const Node*> seen;
    std::vector<std::pair<NodePtr, std::string>> pending{{section.operands[0], {}}};
    while (!pending.empty()) {
        auto [node, name] = std::move(pending.back());
        pending.pop_back();
        if (!seen.insert(node.get()).second) continue;
        if (const auto other = caller.replacements.find(node.get()); other != caller.replacements.end()) {
            inner.replacements.insert(*other);
            pending.emplace_back(other->second, name);
        } else if (node->serial >= section.index || is_made_again(*node)) {
            const std::string passed = name_below(*node, name);
            for (std::size_t k = node->operands.size(); k-- > 0;) pending.emplace_back(node->operands[k], passed);
        } else {
            if (name.empty()) name = node->callee ? node->callee->name : "given";
            inner.replacements[node.get()] = stand_ins.emplace_back(make_parameter({name, node->type}));
            given.push_back(node);
        }
    }
    std::copy_if(caller.parameters.begin(), caller.parameters.end(), std::back_inserter(inner.parameters),
                 [&](const NodePtr& parameter) { return seen.contains(parameter.get()); });
    std::vector<NodePtr> arguments = inner.parameters;
    arguments.insert(arguments.end(), given.begin(), given.end());
    inner.parameters.insert(inner.parameters.end(), stand_ins.begin(), stand_ins.end());
    return {std::move(inner), std::move(arguments)};
}

}  // namespace halfway::detail
