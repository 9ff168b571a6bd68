#include "routes.hpp"

#include <cstdlib>
#include <cstring>
#include <fstream>
#include <random>
#include <sstream>
#include <stdexcept>

namespace {

std::string shell_word(const std::string& text) {
    std::string word = "'";
    for (const char letter : text) word += letter == '\'' ? "'\\''" : std::string(1, letter);
    return word + "' ";
}

}  // namespace

Scratch::Scratch()
    : folder_(std::filesystem::temp_directory_path() / ("halfway-" + std::to_string(std::random_device()()))) {
    std::filesystem::create_directory(folder_);
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(const std::string& name, const std::string& text) const {
    return write(name, std::as_bytes(std::span(text)));
}

std::string Scratch::write(const std::string& name, std::span<const std::byte> bytes) const {
    std::ofstream(path(name), std::ios::binary).write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
    return path(name);
}

std::string file_text(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

std::vector<float> Scratch::read_floats(const std::string& name) const {
    const std::string bytes = read(name);
    std::vector<float> floats(bytes.size() / sizeof(float));
    std::memcpy(floats.data(), bytes.data(), floats.size() * sizeof(float));
    return floats;
}

void Scratch::run(const std::vector<std::string>& command) const {
    std::string line;
    for (const std::string& word : command) line += shell_word(word);
    line += "> " + shell_word(path("log")) + "2>&1";
    // NOLINTNEXTLINE(bugprone-command-processor): each word is quoted
    if (std::system(line.c_str()) != 0) throw std::runtime_error(command[0] + " failed:\n" + read("log"));
}
