#pragma once

#include <doctest/doctest.h>

#include <cstdlib>
#include <iostream>
#include <string>

/// Says that a test cannot run and why, unless `missing` is empty. With CI set, that is a failure.
inline bool skipped(const std::string& missing) {
    if (missing.empty()) return false;
    std::cout << "skipped: " << missing << '\n';
    const bool in_ci = std::getenv("CI") != nullptr;
    CHECK_FALSE_MESSAGE(in_ci, missing);
    return true;
}
