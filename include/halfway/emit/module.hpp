// Collects printed structs and functions: each once, after all that it uses.
#pragma once

#include "body_printer.hpp"
#include "folding.hpp"
#include "sections.hpp"
#include "struct_printer.hpp"

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <list>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace halfway::detail {

class Module {
public:
    Module(Style style, std::string already_there)
        : style_(std::move(style)), already_there_(std::move(already_there)) {}

    [[nodiscard]] const Style& style() const { return style_; }

    [[nodiscard]] std::string text() const {
        const std::string_view preamble = style_.spelling->preamble;
        return "// Emitted by halfway from C++ definitions: edit those, not this.\n" + std::string(preamble) + blocks_;
    }

    /// Each `add` returns the printed name.
    std::string add(Type type) {
        if (type.compound != nullptr && !structs_.contains(type.compound))
            add_blocks({printed(type)}, "struct " + in_quotes(type.compound->name));
        return style_.type_name(type);
    }

    std::string add(const Definition& definition) {
        std::string name = style_.global(definition.name);
        if (known_terms_.contains(definition.identity)) return name;

        const std::string owner = "term " + in_quotes(definition.name);
        require_identifier(definition.name, owner);
        std::vector<NodePtr> parameters;
        for (const Parameter& parameter : definition.parameters) {
            for (const NodePtr& earlier : parameters) {
                if (earlier->text == parameter.name)
                    fail(owner + ": two parameters are named " + in_quotes(parameter.name));
            }
            parameters.push_back(make_parameter(parameter));
        }
        const Body printed = body({owner, parameters, {definition.trace(parameters)}});
        add_blocks(
            {function(name, definition.summary.empty() ? "The term " + definition.name + '.' : definition.summary,
                      printed)},
            owner);
        costs_[definition.name] = printed.cost;
        if (definition.identity != nullptr) known_terms_.insert(definition.identity);
        return name;
    }

    /// A struct that is made up during emission.
    Type keep(Compound compound) { return {Kind::structure, 0, &made_.emplace_back(std::move(compound))}; }

    /// The next three add all that the text uses, and leave it to the caller to add the text.
    Named printed(Type type) {
        for (const Type part : type.compound->part_types) add(part);
        return {style_.type_name(type),
                structs_.try_emplace(type.compound, print_struct(type, style_)).first->second.text};
    }

    Body body(const Function& traced, const std::vector<std::string>& taken = {}) {
        std::vector<Named> sections;
        const Schedule schedule(traced, [&](const Node& section) { return outlined(section, traced, sections); });
        PrintedStructs used;
        for (const Step& step : schedule.steps) {
            const Type type = step.node->type;
            if (type.compound == nullptr || (step.uses == 0 && step.node->op != Op::parameter)) continue;
            add(type);
            used.try_emplace(type.compound, structs_.at(type.compound));
        }
        for (const Node* node : schedule.references) {
            if (schedule.steps[schedule.step_of.at(node)].uses == 0) continue;
            if (node->callee) {
                if (node->callee->trace) add(*node->callee);
            } else {
                const std::string owner = "table " + in_quotes(node->table->name);
                require_identifier(node->table->name, owner);
                add_blocks({{style_.global(node->table->name), print_table(*node->table, style_, owner)}}, owner);
            }
        }
        const Blocks blocks(schedule, costs_);
        Body printed = BodyPrinter(schedule, blocks, style_, used).print(taken);
        printed.sections = std::move(sections);
        return printed;
    }

    Named function(const std::string& name, const std::string& summary, const Function& traced) {
        return function(name, summary, body(traced));
    }

    /// Definitions that always come together share a guard.
    void add_blocks(const std::vector<Named>& definitions, const std::string& owner) {
        std::string block;
        std::unordered_map<std::string, std::string> added;
        const auto append = [&](const Named& definition) {
            const auto& [name, text, sections] = definition;
            const auto earlier = text_by_name_.find(name);
            const bool is_new = earlier == text_by_name_.end() && added.try_emplace(name, text).second;
            if (is_new) block += (block.empty() ? "" : "\n") + Folder::folded(text);
            if ((earlier == text_by_name_.end() ? added[name] : earlier->second) != text)
                fail(std::string(owner)
                         .append(": two different definitions would both be named ")
                         .append(name)
                         .append("; rename one"));
        };
        for (const Named& definition : definitions) {
            std::for_each(definition.sections.begin(), definition.sections.end(), append);
            append(definition);
        }
        text_by_name_.merge(added);
        if (already_there_.find(block) != std::string::npos) return;
        if (style_.spelling->preprocessor) {
            const std::string guard = guard_for(block);
            blocks_ += "\n#ifndef " + guard + "\n#define " + guard + '\n' + block + "#endif\n";
        } else {
            blocks_ += '\n' + block;
        }
    }

private:
    [[nodiscard]] std::string code_of(const std::string& name, const Body& printed) const {
        return signature(style_, printed.result_type, name, printed.parameters) + printed.statements +
               line("return " + printed.results[0] + ';') + "}\n";
    }

    Named function(const std::string& name, const std::string& summary, const Body& printed) {
        const std::string code = code_of(name, printed);
        return functions_[name] = {name, comment(summary) + code, printed.sections};
    }

    /// A call of the section, unless it is too short to be a new function, or its name is that of another.
    NodePtr outlined(const Node& node, const Function& caller, std::vector<Named>& sections) {
        constexpr std::ptrdiff_t fewest_statements = 3;
        if (caller.prefix.empty()) return node.operands[0];
        auto [inner, arguments] = section_of(node, caller);
        const Body printed = body(inner);
        // The topic comes last, or the `eval` of Gltf's coat would be that of a material named GltfCoat.
        const std::string job = compounded(node.text, node.topic);
        Definition callee{caller.prefix + '_' + job, {}, {}, {}};
        const std::string name = style_.global(callee.name);
        if (!functions_.contains(name)) {
            if (std::count(printed.statements.begin(), printed.statements.end(), ';') < fewest_statements)
                return node.operands[0];
            function(name, "A helper, which may change.", printed);
        }
        const Named& found = functions_.at(name);
        if (!found.text.ends_with(code_of(name, printed))) return node.operands[0];

        sections.insert(sections.end(), printed.sections.begin(), printed.sections.end());
        sections.push_back({name, found.text});
        for (const NodePtr& parameter : inner.parameters)
            callee.parameters.push_back({parameter->text, parameter->type});
        costs_[callee.name] = printed.cost;
        return make_node(Op::hint, node.type, {make_call(std::move(callee), node.type, std::move(arguments))},
                         node.topic.empty() ? job : node.topic);
    }

    // From the text (FNV-1a), so that two snippets share equal definitions, and unequal ones meet as a compile error.
    static std::string guard_for(const std::string& block) {
        std::uint64_t hash = 0xcbf29ce484222325;
        for (const char letter : block) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
        std::string guard = "HALFWAY_";
        for (unsigned shift = 60; shift >= 16; shift -= 4) guard += "0123456789ABCDEF"[(hash >> shift) & 15U];
        return guard;
    }

    Style style_;
    std::string already_there_;
    std::string blocks_;
    PrintedStructs structs_;
    std::list<Compound> made_;
    Costs costs_;
    std::unordered_set<const void*> known_terms_;
    std::unordered_map<std::string, std::string> text_by_name_;
    std::unordered_map<std::string, Named> functions_;  ///< all that were printed, whether added or not
};

}  // namespace halfway::detail
