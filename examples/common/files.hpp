// Paths, and files that are written whole or not at all.
#pragma once

#include <filesystem>
#include <fstream>
#include <locale>
#include <random>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

/// A path's ending in lower case, such as ".png".
inline std::string ending_of(const std::filesystem::path& path) {
    std::string ending = path.extension().string();
    for (char& letter : ending) letter = std::tolower(letter, std::locale::classic());
    return ending;
}

/// A plain file is replaced in one step, and keeps its permissions. A link, pipe or device is written through.
inline void write_whole(const std::filesystem::path& path, std::string_view bytes) {
    namespace fs = std::filesystem;
    const auto write = [&](const fs::path& to) {
        if (!(std::ofstream(to, std::ios::binary) << bytes << std::flush))
            throw std::system_error(errno, std::generic_category());
    };
    fs::path part;
    try {
        const fs::file_status status = fs::symlink_status(path);
        if (fs::exists(status) && (!fs::is_regular_file(status) || fs::hard_link_count(path) > 1)) {
            write(path);
            return;
        }
        part = path.string() + '.' + std::to_string(std::random_device()()) + ".part";
        write(part);
        if (fs::exists(status)) fs::permissions(part, status.permissions());
        fs::rename(part, path);
    } catch (const std::system_error& error) {
        std::error_code ignored;
        fs::remove(part, ignored);
        throw std::runtime_error("cannot write " + path.string() + ": " + error.code().message());
    }
}
