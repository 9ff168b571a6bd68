// What to call a value that its definition left unnamed: after where it goes, or else after what it is made of.
#pragma once

#include "schedule.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace halfway::detail {

class Nouns {
public:
    explicit Nouns(const Schedule& schedule) : steps_(schedule.steps), nouns_(steps_.size()) {
        for (std::size_t i = 0; i < steps_.size(); ++i) {
            const Step& step = steps_[i];
            for (std::size_t k = 0; k < step.operands.size() && step.uses > 0; ++k) {
                if (std::string& role = nouns_[step.operands[k]].role; role.empty()) role = role_in(*step.node, k);
            }
            Noun& noun = nouns_[i];
            noun.full = std::string(step.name.empty() ? step.hint : step.name);
            if (noun.full.empty()) noun.full = own_name(step);
            noun.is_own = !noun.full.empty();
            noun.subject = noun.is_own ? noun.full : subject_of(step);
            if (!noun.is_own) noun.full = described(step);
            if (!noun.is_own && (noun.full.size() > longest || !has_plain_operands(step))) noun.full = summary_of(step);
            noun.namesake = i;
        }
        find_namesakes();
    }

    /// The first of its names that is free in a scope, whose own topic need not be repeated.
    std::string take(std::size_t index, Scope& scope, const Style& style, std::string_view scope_topic = {}) const {
        const Noun& noun = nouns_[nouns_[index].namesake];
        const Step& step = steps_[nouns_[index].namesake];
        const bool is_given = !step.name.empty();
        std::string best = best_for(noun.namesake);
        const std::string topic = step.topic.empty() ? "" : std::string(step.topic) + '_';
        const bool is_shared = topics_.contains(best) && topics_.at(best).size() > 1;
        const bool needs_topic = (is_shared && step.topic != scope_topic) || !scope.is_free(style.legal(best));
        if (needs_topic && !best.starts_with(topic)) best = topic + best;
        if (scope.is_free(style.legal(best))) return scope.unique(style.legal(best));

        const std::string of_first = step.operands.empty() ? "" : best + '_' + nouns_[step.operands[0]].subject;
        const std::string other = noun.is_own ? of_first : topic + summary_of(step);
        for (const std::string& name : {is_given ? "" : topic + noun.full, is_given ? "" : topic + noun.role,
                                        is_given ? "" : other, "next_" + best, "last_" + best}) {
            const bool fits = !name.empty() && !name.ends_with('_') && name.size() <= 2 * longest;
            if (fits && name == style.legal(name) && scope.is_free(name)) return scope.unique(name);
        }
        return scope.unique(style.legal(best));
    }

    /// Whether one local can hold both in turn.
    [[nodiscard]] bool are_alike(std::size_t earlier, std::size_t later) const {
        const std::string_view name = steps_[nouns_[earlier].namesake].name;
        return nouns_[earlier].namesake == nouns_[later].namesake ||
               (!name.empty() && name == steps_[nouns_[later].namesake].name);
    }

private:
    static constexpr std::size_t longest = 32;

    struct Noun {
        std::string full;     ///< such as "scaled_depth"; empty for a constant
        std::string subject;  ///< the named value that it chiefly comes from, such as "depth"
        std::string role;     ///< the parameter or field that it first goes to
        bool is_own = false;
        std::size_t namesake = 0;  ///< itself, or the step that it is only the start of
    };

    void find_namesakes() {
        for (std::size_t i = steps_.size(); i-- > 0;) {
            const std::optional<std::size_t> start = start_of(steps_[i]);
            const bool goes_on = start && (steps_[i].node->op != Op::symbol || is_sum(*steps_[i].node));
            if (goes_on && steps_[i].uses > 0 && steps_[*start].uses == 1 && steps_[*start].name.empty() &&
                steps_[*start].node->type == steps_[i].node->type)
                nouns_[*start].namesake = nouns_[i].namesake;
            if (steps_[i].uses > 0) topics_[best_for(i)].insert(steps_[i].topic);
        }
    }

    [[nodiscard]] std::string best_for(std::size_t step) const {
        const Noun& noun = nouns_[step];
        const std::string& best = noun.is_own || noun.role.empty() ? noun.full : noun.role;
        return best.empty() ? "number" : best;
    }

    static std::string role_in(const Node& user, std::size_t position) {
        if (user.op == Op::call && user.callee->parameters[position].name.size() > 1)
            return user.callee->parameters[position].name;
        if (user.op == Op::construct && user.type.kind == Kind::structure)
            return user.type.compound->field_names[position];
        return {};
    }

    [[nodiscard]] std::string own_name(const Step& step) const {
        const Node& node = *step.node;
        if (node.op == Op::call) return node.callee->name;
        if (node.op == Op::counter) return "i";
        if (node.op == Op::carried || node.op == Op::repeat) return "carried";
        if (node.op == Op::entry) return "entry";
        if (node.op == Op::member && steps_[step.operands[0]].node->type.kind == Kind::structure)
            return steps_[step.operands[0]].node->type.compound->field_names[node.index];
        if (node.op != Op::builtin || (node.text != "dot" && node.text != "cross")) return {};
        const std::string &a = nouns_[step.operands[0]].full, &b = nouns_[step.operands[1]].full;
        if (a.empty() || b.empty() || a.size() + b.size() > longest - 8) return {};
        return a == b ? a + "_squared" : a + '_' + node.text + '_' + b;
    }

    [[nodiscard]] std::string subject_of(const Step& step) const {
        const bool is_choice = step.node->op == Op::select || step.node->op == Op::when;
        for (std::size_t k = 0; k < step.operands.size(); ++k) {
            const std::string& subject =
                nouns_[step.operands[(k + (is_choice ? 1 : 0)) % step.operands.size()]].subject;
            if (!subject.empty()) return subject;
        }
        return {};
    }

    /// Only names and constants are spelled out: "a_plus_b_times_c" would mislead.
    [[nodiscard]] bool has_plain_operands(const Step& step) const {
        const bool is_choice = step.node->op == Op::select || step.node->op == Op::when;
        for (std::size_t k = is_choice ? 1 : 0; k < step.operands.size(); ++k) {
            if (!nouns_[step.operands[k]].is_own && !nouns_[step.operands[k]].full.empty()) return false;
        }
        return true;
    }

    /// Such as "depth_product".
    [[nodiscard]] std::string summary_of(const Step& step) const {
        const Node& node = *step.node;
        const std::string subject = subject_of(step);
        if (subject.empty()) return {};
        if (node.type.kind == Kind::condition) return subject + "_test";
        if (node.op == Op::select || node.op == Op::when) return "gated_" + subject;
        if (node.text == "min" || node.text == "max" || node.text == "clamp") return "held_" + subject;
        if (node.text == "reflect") return "reflected_" + subject;
        if (node.op == Op::builtin) return subject + '_' + node.text;
        if (node.op != Op::symbol) return subject + (node.type.kind == Kind::scalar ? "_part" : "_parts");
        constexpr std::array endings{"_sum", "_difference", "_product", "_ratio"};
        return step.operands.size() == 1 ? "minus_" + subject
                                         : subject + endings[std::string_view("+-*/").find(node.text)];
    }

    [[nodiscard]] std::string described(const Step& step) const {
        const Node& node = *step.node;
        const auto operand = [&](std::size_t k) {
            return k < step.operands.size() ? nouns_[step.operands[k]].full : "";
        };
        const std::string a = operand(0), b = operand(1), either = a.empty() ? b : a;
        if (subject_of(step).empty()) return {};
        switch (node.op) {
            case Op::symbol: return of_operator(step, a, b);
            case Op::select:
            case Op::when: return of_choice(a, b, operand(2));
            case Op::builtin:
                if (node.text == "min" || node.text == "max" || node.text == "clamp")
                    return node.text != "clamp" && !a.empty() && !b.empty() && a != b ? node.text + '_' + a + '_' + b
                                                                                      : "held_" + subject_of(step);
                return (node.text == "reflect" ? "reflected" : node.text) + '_' + either;
            case Op::member:
                return a + '_' +
                       (node.operands[0]->type.kind == Kind::vector ? std::string(1, "xyzw"[node.index]) : "item");
            case Op::element: return a + "_item";
            default: return subject_of(step) + (node.type.kind == Kind::vector ? "_vector" : "_parts");
        }
    }

    static std::string of_choice(const std::string& condition, const std::string& a, const std::string& b) {
        if (a.empty() && b.empty()) return "if_" + condition;
        if (a.empty() || b.empty() || a == b) return "gated_" + (a.empty() ? b : a);
        return a + "_or_" + b;
    }

    [[nodiscard]] std::string of_operator(const Step& step, const std::string& a, const std::string& b) const {
        const std::string& symbol = step.node->text;
        if (step.operands.size() == 1) return (symbol == "!" ? "not_" : "minus_") + a;
        const auto is = [&](std::size_t k, double number) {
            const Node& side = *steps_[step.operands[k]].node;
            return side.op == Op::literal && side.number == number;
        };
        if (symbol == "*" && step.operands[0] == step.operands[1]) return a + "_squared";
        if (symbol == "/" && a.empty()) return "inverse_" + b;
        if (symbol == "-" && is(0, 1)) return "one_minus_" + b;
        if (symbol == "+" && is(1, 1)) return a + "_plus_one";
        if ((a.empty() || b.empty() || a == b) && step.node->type.kind != Kind::condition)
            return (symbol == "*" || symbol == "/" ? "scaled_" : "offset_") + (a.empty() ? b : a);

        constexpr std::string_view words =
            "+ plus - minus * times / over < below <= at_most > above >= at_least == is != is_not && and || or ";
        const std::size_t start = (' ' + std::string(words)).find(' ' + symbol + ' ') + symbol.size() + 1;
        const auto side = [&](std::size_t k, const std::string& noun) {
            const std::string_view number = is(k, 0) ? "zero" : "limit";
            return noun.empty() ? std::string(number) : noun;
        };
        return side(0, a) + '_' + std::string(words.substr(start, words.find(' ', start) - start)) + '_' + side(1, b);
    }

    const std::vector<Step>& steps_;
    std::vector<Noun> nouns_;
    std::unordered_map<std::string, std::unordered_set<std::string_view>> topics_;  ///< that want each name
};

}  // namespace halfway::detail
