// How bad input is reported at run time.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>

namespace halfway::detail {

/// Throws std::invalid_argument; with exceptions off, prints the same message and aborts.
[[noreturn]] inline void fail(const std::string& cause) {
    const std::string message = "halfway: " + cause;
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    throw std::invalid_argument(message);
#else
    static_cast<void>(std::fprintf(stderr, "%s\n", message.c_str()));
    std::abort();
#endif
}

}  // namespace halfway::detail
