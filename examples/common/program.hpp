// What every example program needs: flags, one-line errors, and files that are written whole or not at all.
#pragma once

#include <CLI/CLI.hpp>

#include <chrono>
#include <exception>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <string>
#include <string_view>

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

inline void write_whole(const std::filesystem::path& path, std::string_view bytes) {
    const std::filesystem::path part = path.string() + ".part";
    std::error_code error;
    const bool written = static_cast<bool>(std::ofstream(part, std::ios::binary) << bytes << std::flush);
    if (!written) error.assign(errno, std::generic_category());
    if (written) std::filesystem::rename(part, path, error);
    if (!written || error) {
        std::error_code ignored;
        std::filesystem::remove(part, ignored);
        throw std::runtime_error("cannot write " + path.string() + ": " + error.message());
    }
}

template <class Function>
double milliseconds(Function function) {
    const auto start = std::chrono::steady_clock::now();
    function();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}
