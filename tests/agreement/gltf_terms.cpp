#include "../support/checks.hpp"
#include "describe.hpp"

#include <halfway/gltf.hpp>

TEST_CASE("terms of glTF agree") {
    std::vector<Subject> subjects;
    const auto add = [&]<class T>(const T& entry) {
        if constexpr (halfway::AnyTerm<T>) subjects.push_back(describe(entry));
    };
    halfway::visit_gltf_library([&](const auto&... entries) { (add(entries), ...); });
    check_all(subjects);
}
