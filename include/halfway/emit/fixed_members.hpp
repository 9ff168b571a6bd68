// Members of a material whose values are known when its shader is emitted.
#pragma once

#include "../core/convert.hpp"
#include "graph.hpp"
#include "text.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace halfway {

/// A member, such as "coat" or "coat.weight", and its value. One number stands for all of a vector's.
struct FixedMember {
    std::string name;
    std::vector<double> numbers;

    template <Value T>
    FixedMember(std::string member, const T& value) : name(std::move(member)) {
        detail::for_each_number(value, [&](auto number) { numbers.push_back(static_cast<double>(number)); });
    }
};

namespace detail {

inline std::size_t numbers_of(Type type) {
    std::size_t count = part_count(type) == 0 ? 1 : 0;
    for (std::size_t i = 0; i < part_count(type); ++i) count += numbers_of(part_type(type, i));
    return count;
}

inline NodePtr fixed_value(Type type, const std::vector<double>& numbers, std::size_t& next) {
    if (part_count(type) == 0) return make_literal(numbers[next++ % numbers.size()], type, true);
    std::vector<NodePtr> parts(part_count(type));
    for (std::size_t i = 0; i < parts.size(); ++i) parts[i] = fixed_value(part_type(type, i), numbers, next);
    return make_whole(type, std::move(parts));
}

/// A struct with the member at `path` replaced.
inline NodePtr with_member_fixed(const NodePtr& value, std::string_view path, const FixedMember& fixed,
                                 const std::string& owner) {
    const std::vector<std::string> names =
        value->type.kind == Kind::structure ? value->type.compound->field_names : std::vector<std::string>{};
    const std::string_view first = path.substr(0, path.find('.'));
    const auto index = static_cast<std::size_t>(std::find(names.begin(), names.end(), first) - names.begin());
    if (index == names.size())
        fail(owner + ": there is no member " + in_quotes(fixed.name) + " to fix" +
             (names.empty() ? "" : "; there are " + joined(names)));

    std::vector<NodePtr> parts(names.size());
    for (std::size_t i = 0; i < parts.size(); ++i)
        parts[i] = value->op == Op::construct ? value->operands[i] : make_member(value, i);
    const Type type = parts[index]->type;
    if (first.size() < path.size()) {
        parts[index] = with_member_fixed(parts[index], path.substr(first.size() + 1), fixed, owner);
    } else if (fixed.numbers.size() == numbers_of(type) || (fixed.numbers.size() == 1 && type.kind == Kind::vector)) {
        for (const double number : fixed.numbers) static_cast<void>(finite(number, owner));
        std::size_t next = 0;
        parts[index] = fixed_value(type, fixed.numbers, next);
    } else {
        fail(owner + ": " + in_quotes(fixed.name) + " holds " + std::to_string(numbers_of(type)) +
             " numbers, but is fixed with " + std::to_string(fixed.numbers.size()));
    }
    return make_node(Op::construct, value->type, std::move(parts));
}

}  // namespace detail
}  // namespace halfway
