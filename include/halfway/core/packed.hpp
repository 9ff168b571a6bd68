// A struct as the bytes of a GPU buffer.
#pragma once

#include "convert.hpp"
#include "layout.hpp"
#include "member_names.hpp"

#include <array>
#include <cstddef>

namespace halfway {
namespace detail {

/// Calls `visit(offset)` for each number in a T at `offset`, and returns the offset after it.
template <class T, class Visitor>
constexpr std::size_t lay_out(std::size_t offset, Visitor& visit) {
    static_assert(!Condition<T>,
                  "halfway: a condition has no layout in a buffer; store a scalar, and compare it with 0");
    if constexpr (Whole<T>) {
        if constexpr (Struct<T>) static_cast<void>(field_names<T>());  // a shader declares what the list says
        [&]<class... Parts>(TypeList<Parts...>) {
            ((offset = lay_out<Parts>(start_of(Shape<Parts>::kind, width_of<Parts>, Shape<T>::kind, offset), visit)),
             ...);
        }(PartTypes<T>{});
        return end_of(Shape<T>::kind, offset);
    } else {
        visit(offset);
        return offset + 1;
    }
}

template <Struct T>
struct Layout {
    std::array<std::size_t, numbers_in<T>()> offsets{};
    std::size_t size = 0;
};

template <Struct T>
inline constexpr Layout<T> layout_of = [] {
    Layout<T> layout;
    std::size_t count = 0;
    auto note = [&](std::size_t offset) { layout.offsets[count++] = offset; };
    if constexpr (is_allowed<T, vec3f>) layout.size = lay_out<T>(0, note);
    return layout;
}();

}  // namespace detail

/// The bytes that the emitted struct reads. Copy one, or an array of them, straight into a GPU buffer.
template <template <class> class Template>
    requires Struct<Template<vec3f>>
struct alignas(16) Packed {
    std::array<float, detail::layout_of<Template<vec3f>>.size> floats{};
};

/// Padding is zero, so equal values have equal bytes.
template <template <class> class Template, Vec3 V>
    requires Struct<Template<V>>
constexpr Packed<Template> pack(const Template<V>& value) {
    Packed<Template> bytes;
    const std::size_t* offset = detail::layout_of<Template<vec3f>>.offsets.data();
    if constexpr (detail::is_allowed<Template<vec3f>, vec3f>)
        detail::for_each_number(convert<vec3f>(value), [&](float number) { bytes.floats[*offset++] = number; });
    return bytes;
}

template <Vec3 V = vec3f, template <class> class Template>
constexpr Template<V> unpack(const Packed<Template>& bytes) {
    const std::size_t* offset = detail::layout_of<Template<vec3f>>.offsets.data();
    return convert<V>(detail::assemble<Template<vec3f>>([&] { return bytes.floats[*offset++]; }));
}

}  // namespace halfway
