// The types of values, as the emitter sees them.
#pragma once

#include "../core/convert.hpp"
#include "../core/member_names.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

namespace halfway::detail {

struct Compound;

struct Type {
    Kind kind = Kind::scalar;
    std::size_t width = 0;               ///< of a vector
    const Compound* compound = nullptr;  ///< for a struct or an array

    bool operator==(const Type&) const = default;
};

/// A struct. An array is one too, around its items: not every language can return or nest a bare one.
struct Compound {
    std::string name;
    std::vector<std::string> field_names;  ///< none for an array
    std::vector<Type> part_types;
    bool is_stored = true;  ///< it has a layout in a buffer
    std::string summary{};
};

inline Type part_type(Type whole, std::size_t index) {
    if (whole.compound != nullptr) return whole.compound->part_types[index];
    return whole.kind == Kind::matrix ? Type{Kind::vector, 3} : Type{};
}

inline std::size_t part_count(Type type) {
    if (type.compound != nullptr) return type.compound->part_types.size();
    return type.kind == Kind::matrix ? 3 : type.width;
}

/// Such as "Vec3Array9".
inline std::string array_name(Type item, std::size_t size) {
    std::string name = item.kind == Kind::condition ? "Bool" : "Float";
    if (item.kind == Kind::vector) name = "Vec" + std::to_string(item.width);
    if (item.kind == Kind::matrix) name = "Mat3";
    return (item.compound != nullptr ? item.compound->name : name) + "Array" + std::to_string(size);
}

inline Compound make_compound(std::string name, std::vector<std::string> field_names, std::vector<Type> part_types) {
    const bool is_stored = std::all_of(part_types.begin(), part_types.end(), [](Type part) {
        return part.kind != Kind::condition && (part.compound == nullptr || part.compound->is_stored);
    });
    if (field_names.empty()) name = array_name(part_types[0], part_types.size());
    return {std::move(name), std::move(field_names), std::move(part_types), is_stored};
}

template <class T>
Type type_of();

template <class... Types>
std::vector<Type> types_in(TypeList<Types...> /*list*/) {
    return {type_of<Types>()...};
}

/// T is in terms of vec3f, so that there is one for each shape.
template <class T>
const Compound& compound_of() {
    static const Compound compound = [] {
        if constexpr (!is_allowed<T, vec3f>) {
            return Compound{};
        } else if constexpr (Struct<T>) {
            const auto& names = field_names<T>();
            return make_compound(std::string(T::fields::name.view()), {names.begin(), names.end()},
                                 types_in(PartTypes<T>{}));
        } else {
            return make_compound({}, {}, types_in(PartTypes<T>{}));
        }
    }();
    return compound;
}

template <class T>
Type type_of() {
    if constexpr (Shape<T>::kind >= Kind::array) {
        return {Shape<T>::kind, 0, &compound_of<Rebound<T, vec3f>>()};
    } else {
        return {Shape<T>::kind, width_of<T>};
    }
}

}  // namespace halfway::detail
