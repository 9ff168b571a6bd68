// Scalars, vectors and structs as flat lists of numbers.
#pragma once

#include <halfway/halfway.hpp>

#include <string>
#include <vector>

/// Appends the numbers in `value`.
template <class Number, class T>
void flatten(const T& value, std::vector<Number>& numbers) {
    if constexpr (halfway::Struct<T>) {
        halfway::detail::visit_fields(value, [&](const auto&... field) { (flatten(field, numbers), ...); });
    } else if constexpr (halfway::Vec3<T>) {
        numbers.insert(numbers.end(),
                       {static_cast<Number>(value.x), static_cast<Number>(value.y), static_cast<Number>(value.z)});
    } else {
        numbers.push_back(static_cast<Number>(value));
    }
}

/// Builds a T from the numbers or fields that `next` points to, and moves it on.
template <class T, class Source>
constexpr T take(Source& next) {
    if constexpr (halfway::Struct<T>) {
        return [&]<class... Members>(halfway::detail::TypeList<Members...>) {
            return T{take<Members>(next)...};
        }(halfway::detail::FieldTypes<T>{});
    } else if constexpr (halfway::Vec3OrField<T>) {
        next += 3;
        return halfway::detail::make_vector<T>(next[-3], next[-2], next[-1]);
    } else {
        return static_cast<T>(*next++);
    }
}

/// Appends a shader expression for each number in a T called `name`, such as "light.position.x".
template <class T>
void add_paths(const std::string& name, std::vector<std::string>& paths) {
    if constexpr (halfway::Struct<T>) {
        std::size_t i = 0;
        [&]<class... Members>(halfway::detail::TypeList<Members...>) {
            (add_paths<Members>(name + '.' + std::string(T::fields::names[i++]), paths), ...);
        }(halfway::detail::FieldTypes<T>{});
    } else if constexpr (halfway::Vec3<T>) {
        paths.insert(paths.end(), {name + ".x", name + ".y", name + ".z"});
    } else {
        paths.push_back(name);
    }
}
