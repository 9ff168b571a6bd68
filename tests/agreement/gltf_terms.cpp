#include "describe.hpp"

#include <halfway/gltf.hpp>

std::vector<Subject> gltf_terms() {
    std::vector<Subject> subjects;
    const auto add = [&]<class T>(const T& entry) {
        if constexpr (halfway::AnyTerm<T>) subjects.push_back(describe(entry));
    };
    halfway::visit_gltf_library([&](const auto&... entries) { (add(entries), ...); });
    return subjects;
}
