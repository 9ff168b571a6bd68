// What every example program needs: flags, one-line errors and a clock.
#pragma once

#include "files.hpp"

#include <CLI/CLI.hpp>

#include <chrono>
#include <exception>
#include <iostream>

/// Parses the flags, then returns what `run` returns. Any error becomes one line and the exit status 1.
template <class Function>
int run_program(CLI::App& app, int argc, char** argv, Function run) {
    try {
        app.parse(argc, argv);
        return run();
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const std::exception& error) {
        std::cerr << app.get_name() << ": " << error.what() << '\n';
        return 1;
    }
}

template <class Function>
double milliseconds(Function function) {
    const auto start = std::chrono::steady_clock::now();
    function();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}
