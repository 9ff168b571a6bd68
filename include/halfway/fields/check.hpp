// What a batch verifies before it writes anything: that sizes agree, and that no output tramples an input.
#pragma once

#include "../core/member_names.hpp"
#include "derivation.hpp"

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

/// Made from the outputs, which set the number of points and must outlive it; then given each input.
template <std::size_t OutputCount>
class BatchCheck {
public:
    template <class Out>
    explicit BatchCheck(const Out& out) {
        add_outputs(out, "out", true);
        if (used_ == 0) fail("out has nothing to write to");
    }

    /// An input sets the number of points. There need be no output, and none may replace an input.
    template <class Out>
    BatchCheck(const Field& measure, std::string_view name, const Out& out, std::string_view out_name)
        : count_(measure.count), measure_(name), out_(out_name), may_replace_(false) {
        if (measure.is_constant() || count_ == any_count) fail(std::string(name) + " is a constant, and has no size");
        width_ = measure.width;
        add_outputs(out, out_name, false);
    }

    [[nodiscard]] std::size_t count() const { return count_; }

    template <class In>
    void input(const In& in, std::string_view owner) {
        for_each_field(in, {owner}, [&](const auto& field, const FieldName& name) {
            std::size_t strides = 0;  // the compiler often knows which fields are constants
            for (const Field& part : components_of(field)) strides |= part.stride;
            if (strides != 0) check(components_of(field), name);
        });
    }

private:
    /// The addresses of a field's first byte, and past its last.
    struct Extent {
        std::uintptr_t start, end;

        [[nodiscard]] bool meets(const Extent& other) const { return start < other.end && other.start < end; }
    };

    template <class Float>
    static std::uintptr_t address(const BasicField<Float>& field) {
        return reinterpret_cast<std::uintptr_t>(field.data);
    }

    template <class Float>
    static Extent extent_of(const BasicField<Float>& field) {
        const std::uintptr_t first = address(field);
        if (field.width == 0 || field.is_even()) [[likely]]
            return {first, first + (field.count - 1) * field.stride + field.coding.bytes};
        const std::uintptr_t last =
            first + (field.count / field.width - 1) * static_cast<std::uintptr_t>(std::intptr_t{field.pitch});
        return {std::min(first, last), std::max(first, last) + (field.width - 1) * field.stride + field.coding.bytes};
    }

    template <class Out>
    void add_outputs(const Out& out, std::string_view owner, bool sets_count) {
        for_each_field(out, {owner}, [&](const auto& field, const FieldName& name) {
            for (const Output& output : components_of(field)) {
                if (output.is_constant()) continue;
                if (used_ == 0 && sets_count) count_ = output.count;
                check_one(output, name, false);
                outputs_[used_++] = &output;
                if (count_ == 0) continue;
                all_ = {std::min(all_.start, extent_of(output).start), std::max(all_.end, extent_of(output).end)};
            }
        });
    }

    HALFWAY_NOINLINE void check(std::span<const Field> inputs, const FieldName& name) {
        for (const Field& input : inputs) {
            if (input.derivation != nullptr) [[unlikely]] {
                check(input.derivation->sources(), name);
            } else if (!input.is_constant()) {
                check_one(input, name, may_replace_);
            }
        }
    }

    template <class Float>
    void check_one(const BasicField<Float>& field, const FieldName& name, bool may_coincide) {
        if (field.count != count_) refuse_size(field, name);
        if (field.width != 0) {
            if (width_ != 0 && field.width != width_) refuse_size(field, name);
            width_ = field.width;
        }
        if (extent_of(field).meets(all_) && count_ != 0 && field.coding.is_stored())
            check_overlap(field, name, may_coincide);
    }

    HALFWAY_NOINLINE void check_overlap(const Field& field, const FieldName& name, bool may_coincide) const {
        for (std::size_t i = 0; i < used_; ++i) {
            if (collide(field, *outputs_[i], may_coincide)) refuse_overlap(name);
        }
    }

    [[noreturn]] HALFWAY_NOINLINE void refuse_size(const Field& field, const FieldName& name) const {
        if (field.count != count_) {
            fail(name.text() + " has " + std::to_string(field.count) + " points, but " + std::string(measure_) +
                 " has " + std::to_string(count_));
        }
        fail(name.text() + " has rows of " + std::to_string(field.width) + " points, but another field's have " +
             std::to_string(width_));
    }

    [[noreturn]] HALFWAY_NOINLINE void refuse_overlap(const FieldName& name) const {
        fail(name.text() + " overlaps " + std::string(out_) +
             (may_replace_ ? "; an output may replace an input only point for point" : ""));
    }

    // Each point is read before it is written, so the very same words are safe, and so are different members of a
    // struct.
    static bool collide(const Field& a, const Field& b, bool may_coincide) {
        const Field &first = address(a) < address(b) ? a : b, &second = address(a) < address(b) ? b : a;
        const std::size_t apart = address(second) - address(first);
        const auto is_clear = [&](std::size_t by) {
            return by >= first.coding.bytes && by + second.coding.bytes <= a.stride;
        };
        const bool is_in_step = a.steps_as(b);
        if (is_in_step && is_clear(apart)) return false;
        if (!extent_of(a).meets(extent_of(b))) return false;
        if (!is_in_step) return true;
        if (apart == 0) return !may_coincide && (a.coding.mask() & b.coding.mask()) != 0;
        return static_cast<std::size_t>(a.pitch < 0 ? -a.pitch : a.pitch) % a.stride != 0 ||
               !is_clear(apart % a.stride);
    }

    std::array<const Output*, OutputCount> outputs_;
    std::size_t used_ = 0;
    std::size_t count_ = 0;
    std::string_view measure_ = "out", out_ = "out";
    bool may_replace_ = true;
    std::uint32_t width_ = 0;
    Extent all_{UINTPTR_MAX, 0};
};

}  // namespace halfway::detail
