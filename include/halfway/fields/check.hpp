// What a batch verifies before it writes anything: that sizes agree, and that no output tramples an input.
#pragma once

#include "../core/member_names.hpp"
#include "field.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace halfway::detail {

/// Such as "material" and "diffuse".
struct FieldName {
    std::string_view owner;
    std::string_view field{};

    [[nodiscard]] std::string text() const { return std::string(owner).append(field.empty() ? "" : ".").append(field); }
};

/// Calls `visit(field, name)` for each Field or Field3 in `value`, in order.
template <class T, class Visitor>
void for_each_field(const T& value, const FieldName& name, Visitor visit) {
    if constexpr (Struct<T>) {
        std::size_t i = 0;
        visit_fields(value, [&](const auto&... field) {
            (for_each_field(field, {name.owner, field_names<T>()[i++]}, visit), ...);
        });
    } else if constexpr (Whole<T> && !Vec3OrField<T>) {
        Shape<T>::apart(value, [&](const auto&... part) { (for_each_field(part, name, visit), ...); });
    } else if constexpr (!AnyImage<T>) {
        visit(value, name);
    }
}

template <class Float>
std::span<const BasicField<Float>> components_of(const BasicField<Float>& field) {
    return {&field, 1};
}

template <class Float>
std::span<const BasicField<Float>> components_of(const BasicField3<Float>& field) {
    return field.components;
}

/// Made from the outputs, which set the number of points; then given each input.
template <std::size_t OutputCount>
class BatchCheck {
public:
    template <class Out>
    explicit BatchCheck(const Out& out) {
        for_each_field(out, {"out"}, [&](const auto& field, const FieldName& name) {
            for (const Output& component : components_of(field)) {
                if (component.is_constant()) continue;
                if (used_ == 0) count_ = component.count;
                check(component, name, false);
                outputs_[used_++] = component;
                low_ = std::min(low_, start(component));
                high_ = std::max(high_, end(component));
            }
        });
        if (used_ == 0) fail("out has nothing to write to");
    }

    [[nodiscard]] std::size_t count() const { return count_; }

    template <class In>
    void input(const In& in, std::string_view owner) const {
        for_each_field(in, {owner}, [&](const auto& field, const FieldName& name) {
            for (const Field& component : components_of(field)) {
                if (!component.is_constant()) check(component, name, true);
            }
        });
    }

private:
    static std::uintptr_t start(const Field& field) { return reinterpret_cast<std::uintptr_t>(field.data); }
    static std::uintptr_t end(const Field& field) {
        return start(field) + (field.count - 1) * field.stride + sizeof(float);
    }

    void check(const Field& field, const FieldName& name, bool may_coincide) const {
        if (field.count != count_) {
            fail(name.text() + " has " + std::to_string(field.count) + " points, but out has " +
                 std::to_string(count_));
        }
        if (count_ == 0 || end(field) <= low_ || start(field) >= high_) return;
        for (std::size_t i = 0; i < used_; ++i) {
            if (collide(field, outputs_[i], may_coincide)) {
                fail(name.text() + " overlaps out; an output may replace an input only point for point");
            }
        }
    }

    // Each point is read before it is written, so the very same floats are safe, and so are different members of a
    // struct.
    static bool collide(const Field& a, const Field& b, bool may_coincide) {
        if (end(a) <= start(b) || end(b) <= start(a)) return false;
        if (a.stride != b.stride) return true;
        if (start(a) == start(b)) return !may_coincide;
        std::size_t apart = std::max(start(a), start(b)) - std::min(start(a), start(b));
        if (apart >= a.stride) apart %= a.stride;
        return apart < sizeof(float) || a.stride - apart < sizeof(float);
    }

    std::array<Field, OutputCount> outputs_;
    std::size_t used_ = 0;
    std::size_t count_ = 0;
    std::uintptr_t low_ = UINTPTR_MAX;
    std::uintptr_t high_ = 0;
};

}  // namespace halfway::detail
