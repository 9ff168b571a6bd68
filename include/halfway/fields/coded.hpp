// Stages a block of any field in a plane of floats, and back. StridedFloats does the plain forms itself, and faster.
#pragma once

#include "../lanes/transpose.hpp"
#include "block.hpp"
#include "codec.hpp"
#include "derivation.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

namespace halfway::detail {

/// Planes lie `pitch` floats apart.
template <class Arch>
class Coded {
public:
    /// Lanes past the end of the block repeat its last point.
    HALFWAY_NOINLINE static void read(std::span<const Routed<const float>> list, Block block, float* planes,
                                      std::size_t pitch) {
        Words words;
        const std::byte* gathered = nullptr;
        for (std::size_t i = 0; i < list.size(); ++i) {
            const Field& field = list[i].field;
            float* const plane = planes + list[i].plane * pitch;
            if (field.coding.is_stored()) {
                if (i == 0 || !share_words(field, list[i - 1].field)) gathered = nullptr;
                if (is_srgb_in_quads(field, block)) {
                    const std::byte* const codes = field.data + block.first * quad + field.coding.shift / 8;
                    Codec<Arch>::template from_srgb<quad>(codes, block.count, plane);
                } else {
                    if (gathered == nullptr) gathered = gather(field, block, words);
                    Codec<Arch>::decode(field.coding, gathered, padded(block), plane);
                }
                if (field.constant != 0) Codec<Arch>::skew_srgb(field.constant, padded(block), plane);
            } else if (field.coding.encoding == Encoding::derived) {
                const auto together = Derivation::leading(list.subspan(i));
                field.derivation->evaluate(block, together, planes, pitch);
                i += together.size() - 1;
            } else {
                centers(field, block, plane);
            }
        }
        for (std::size_t i = 0; block.count < padded(block) && i < list.size(); ++i) {
            float* const plane = planes + list[i].plane * pitch;
            std::fill(plane + block.count, plane + padded(block), plane[block.count - 1]);
        }
    }

    HALFWAY_NOINLINE static void write(std::span<const Routed<float>> list, Block block, const float* planes,
                                       std::size_t pitch) {
        Words words;
        std::fill_n(words.begin(), padded(block), 0.F);
        for (std::size_t i = 0; i < list.size(); ++i) {
            const Output& field = list[i].field;
            if (field.coding.bits < 8 * field.coding.bytes && (i == 0 || !share_words(field, list[i - 1].field)))
                std::memmove(words.data(), gather(field, block, words), padded(block) * sizeof(float));
            Codec<Arch>::encode(field.coding, planes + list[i].plane * pitch, padded(block), words.data());
            if (i + 1 == list.size() || !share_words(field, list[i + 1].field)) scatter(field, block, words);
        }
    }

private:
    using L = Lanes<Arch>;
    using Words = std::array<float, Block::longest>;  ///< only their bits count
    static constexpr std::size_t word = sizeof(float), quad = 4 * word, register_size = Transpose<Arch>::size;

    static std::size_t padded(Block block) { return (block.count + L::size - 1) / L::size * L::size; }

    /// Such codes are looked up one by one, and so need not be gathered first.
    static bool is_srgb_in_quads(const Field& field, Block block) {
        return field.coding.encoding == Encoding::srgb && field.stride == quad && field.is_even() &&
               block.count == padded(block);
    }

    template <class Float>
    static bool share_words(const BasicField<Float>& a, const BasicField<Float>& b) {
        return a.data == b.data && a.coding.bytes == b.coding.bytes && a.steps_as(b);
    }

    /// Calls `visit(first, done, count)` for each part of the block whose words lie at even steps.
    template <class Float, class Visitor>
    static void for_each_stretch(const BasicField<Float>& field, Block block, Visitor visit) {
        if (field.is_even()) return visit(field.data + block.first * field.stride, 0, block.count);
        auto row = static_cast<std::ptrdiff_t>(block.first / field.width);
        for (std::size_t done = 0, column = block.first % field.width; done < block.count; ++row, column = 0) {
            const std::size_t count = std::min<std::size_t>(block.count - done, field.width - column);
            visit(field.data + row * field.pitch + column * field.stride, done, count);
            done += count;
        }
    }

    /// Returns the block's words side by side: in the field itself if they lie so.
    template <class Float>
    HALFWAY_FLATTEN static const std::byte* gather(const BasicField<Float>& field, Block block, Words& words) {
        const auto* side_by_side = reinterpret_cast<const std::byte*>(words.data());
        const std::size_t stride = field.stride, bytes = field.coding.bytes;
        std::fill(words.data() + block.count, words.data() + padded(block), 0.F);
        for_each_stretch(field, block, [&](const std::byte* from, std::size_t done, std::size_t count) {
            float* const to = words.data() + done;
            if (bytes == word && stride == word && count == padded(block)) {
                side_by_side = from;
            } else if (bytes == word && stride == word) {
                std::memcpy(to, from, count * word);
            } else if (bytes == word) {
                // Transposing loads 16 bytes from each word, so enough points must follow the last. Past the block, an
                // output's may be another thread's.
                const std::size_t left = std::is_const_v<Float> && field.is_even() ? field.count - block.first : count;
                const std::size_t allowed = std::min(count, left - std::min(left, (12 + stride - 1) / stride));
                std::size_t i = 0;
                for (; i + register_size <= allowed; i += register_size)
                    Transpose<Arch>::template to_planes<1>(from + i * stride, stride, to + i, 0);
                for (; i < count; ++i) std::memcpy(to + i, from + i * stride, word);
            } else {
                for (std::size_t i = 0; i < count; ++i) {
                    const auto low = std::to_integer<std::uint32_t>(from[i * stride]);
                    const std::uint32_t code = low | std::to_integer<std::uint32_t>(from[i * stride + bytes - 1]) << 8U;
                    std::memcpy(to + i, &code, word);
                }
            }
        });
        return side_by_side;
    }

    static void scatter(const Output& field, Block block, const Words& words) {
        const std::size_t stride = field.stride, bytes = field.coding.bytes;
        for_each_stretch(field, block, [&](std::byte* to, std::size_t done, std::size_t count) {
            const auto copy = [&](auto size) {
                for (std::size_t i = 0; i < count; ++i) std::memcpy(to + i * stride, &words[done + i], sizeof(size));
            };
            if (bytes == word && stride == word) {
                std::memcpy(to, &words[done], count * word);
            } else if (bytes == word) {
                copy(std::uint32_t{});
            } else {
                bytes == 2 ? copy(std::uint16_t{}) : copy(std::uint8_t{});
            }
        });
    }

    HALFWAY_FLATTEN static void centers(const Field& field, Block block, float* plane) {
        const bool is_column = field.coding.encoding == Encoding::column;
        const std::size_t rows = is_column ? 1 : field.count / field.width;
        const auto height = static_cast<float>(rows);
        const float step = 1 / (is_column ? static_cast<float>(field.width) : height);
        std::size_t row = block.first / field.width, column = block.first % field.width;
        // A run that passes the end of a row is written over by the next row's, so the plane has room for one more.
        std::array<float, Block::longest + L::size> room;
        float* const to = field.width - column >= block.count ? plane : room.data();
        for (std::size_t done = 0; done < block.count; ++row, column = 0) {
            const std::size_t count = std::min<std::size_t>(block.count - done, field.width - column);
            if (is_column) {
                L center = L::counting() + (static_cast<float>(column) + 0.5F);
                for (std::size_t i = 0; i < count; i += L::size, center += L::size)
                    (center * step).store(to + done + i);
            } else {
                const float down = static_cast<float>(row) + 0.5F;
                const L center = (field.pitch < 0 ? height - down : down) * step;
                for (std::size_t i = 0; i < count; i += L::size) center.store(to + done + i);
            }
            done += count;
        }
        if (to != plane) std::copy_n(to, block.count, plane);
    }
};

}  // namespace halfway::detail
