#include "describe.hpp"

std::vector<Subject> library_materials() {
    std::vector<Subject> subjects;
    const auto add = [&]<class T>(const T& entry) {
        if constexpr (!halfway::AnyTerm<T>) subjects.push_back(describe(entry));
    };
    halfway::visit_library([&](const auto&... entries) { (add(entries), ...); });
    return subjects;
}
