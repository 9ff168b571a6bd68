// Breaks long statements into lines.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace halfway::detail {

/// A statement breaks where it binds most loosely: before an operator, after a comma, or at last within brackets.
class Folder {
public:
    static std::string folded(std::string_view text) {
        Folder folder;
        for (std::size_t start = 0; start < text.size();) {
            const std::string_view line = text.substr(start, text.find('\n', start) - start);
            const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
            folder.line_start_ = folder.text_.size();
            if (line.substr(indent).starts_with("//")) {
                folder.text_ += line;
            } else {
                folder.add(line, indent + 4);
            }
            folder.text_ += '\n';
            start += line.size() + 1;
        }
        return std::move(folder.text_);
    }

private:
    static constexpr std::size_t width = 120, slack = 3;  // for brackets that close after a piece

    struct Separator {
        std::size_t level;
        std::string_view text;
    };
    static constexpr std::array<Separator, 9> separators{
        {{0, ", "}, {1, " ? "}, {1, " : "}, {2, " || "}, {2, " && "}, {3, " + "}, {3, " - "}, {4, " * "}, {4, " / "}}};

    [[nodiscard]] bool fits(std::string_view piece, std::size_t spare = 0) const {
        return text_.size() - line_start_ + piece.size() + spare <= width;
    }

    void start_line(std::size_t indent) {
        text_ += '\n';
        line_start_ = text_.size();
        text_.append(indent, ' ');
    }

    void add(std::string_view text, std::size_t indent) {
        if (fits(text, text.ends_with(';') ? 0 : slack)) {
            text_ += text;
            return;
        }
        const std::vector<std::string_view> pieces = pieces_of(text);
        if (pieces.size() == 1) {
            add_bracketed(text, indent);
            return;
        }
        add(pieces[0], indent + 4);
        for (std::size_t i = 1; i < pieces.size(); ++i) {
            const bool is_on_line = fits(pieces[i], slack) && text_.size() - line_start_ >= pieces[i - 1].size();
            if (!is_on_line) start_line(indent);
            add(pieces[i].substr(is_on_line ? 0 : 1), indent + 4);
        }
    }

    /// It opens the longest pair of brackets.
    void add_bracketed(std::string_view text, std::size_t indent) {
        std::size_t first = 0, size = 0, depth = 0, opened = 0;
        for (std::size_t i = 0; i < text.size(); ++i) {
            if (opens(text[i]) && depth == 0) opened = i + 1;
            if (closes(text[i]) && depth == 1 && i - opened > size) first = opened, size = i - opened;
            depth = after(text[i], depth);
        }
        text_ += text.substr(0, first);
        if (size > 0) {
            const bool is_call = first > 1 && text[first - 2] != ' ' && text[first - 2] != '(';
            if (is_call) start_line(indent);
            const std::string_view inside = text.substr(first, size);
            add(inside, is_call && !pieces_of(inside)[0].ends_with(',') ? indent + 4 : indent);
        }
        text_ += text.substr(first + size);
    }

    static bool opens(char letter) { return letter == '(' || letter == '[' || letter == '{'; }
    static bool closes(char letter) { return letter == ')' || letter == ']' || letter == '}'; }

    /// A line may close what an earlier one opened.
    static std::size_t after(char letter, std::size_t depth) {
        if (opens(letter)) return depth + 1;
        return closes(letter) && depth > 0 ? depth - 1 : depth;
    }

    /// Split at the loosest separators outside brackets. Each piece but the first starts with a space.
    static std::vector<std::string_view> pieces_of(std::string_view text) {
        std::vector<std::size_t> cuts;
        std::size_t loosest = separators.size(), depth = 0;
        for (std::size_t i = 0; i < text.size(); ++i) {
            depth = after(text[i], depth);
            for (const auto& [level, separator] : separators) {
                if (depth > 0 || level > loosest || !text.substr(i).starts_with(separator)) continue;
                if (level < loosest) cuts.clear();
                loosest = level;
                cuts.push_back(i + separator.find(' '));
            }
        }
        cuts.push_back(text.size());
        std::vector<std::string_view> pieces;
        for (std::size_t i = 0, start = 0; i < cuts.size(); start = cuts[i++])
            pieces.push_back(text.substr(start, cuts[i] - start));
        return pieces;
    }

    std::string text_;
    std::size_t line_start_ = 0;
};

}  // namespace halfway::detail
