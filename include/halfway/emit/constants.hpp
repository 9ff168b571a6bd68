// What is known of a traced value before the shader runs.
#pragma once

#include "../core/error.hpp"
#include "graph.hpp"

#include <bit>
#include <cstdint>
#include <optional>

namespace halfway::detail {

/// By the bits, because -ffast-math removes std::isfinite. From this double up, a float rounds to infinity.
inline bool fits_float(double number) {
    constexpr auto overflow = std::bit_cast<std::uint64_t>(0x1.ffffffp127);
    return std::bit_cast<std::uint64_t>(number) << 1U < overflow << 1U;
}

inline float finite(double number, const std::string& owner) {
    if (!fits_float(number)) fail(owner + ": the literal " + std::to_string(number) + " is not finite as a float");
    return static_cast<float>(number);
}

/// The node that a value comes from, past names and past wholes that were built only to be taken apart.
inline const Node* origin_of(const Node* node) {
    if (is_label(*node)) return origin_of(node->operands[0].get());
    if (node->op != Op::member) return node;
    const Node* whole = origin_of(node->operands[0].get());
    if (whole->op != Op::construct) return node;
    return origin_of(whole->operands[is_splat(*whole) ? 0 : node->index].get());
}

/// A scalar or condition that is a finite constant, rounded as a shader would hold it.
inline std::optional<double> constant_of(const NodePtr& node) {
    const Node& origin = *origin_of(node.get());
    if (origin.op != Op::literal || !fits_float(origin.number)) return std::nullopt;
    const volatile auto rounded = static_cast<float>(origin.number);  // or fast maths would skip the rounding
    return static_cast<double>(rounded);
}

/// Whether it follows from a member that is fixed at emission.
inline bool is_fixed(const NodePtr& node) {
    const Node& origin = *origin_of(node.get());
    return origin.op == Op::literal && origin.index == 1;
}

}  // namespace halfway::detail
