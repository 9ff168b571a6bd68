// Presents fields of every form as planes, one block at a time, so that a kernel has one way to load and store.
#pragma once

#include "block.hpp"
#include "check.hpp"
#include "coded.hpp"
#include "field.hpp"
#include "prefetch.hpp"
#include "transpose.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>
#include <vector>

namespace halfway::detail {

/// `Capacity` floats for each point: inputs if Float is const, and outputs if not. No block is longer than `Length`.
template <class Arch, class Float, std::size_t Capacity, std::size_t Length = Block::usual>
class Channels {
public:
    using L = Lanes<Arch>;

    template <class... Values>
    explicit Channels(const Values&... values) {
        static_assert((numbers_in<Values>() + ...) == Capacity);
        (for_each_field(values, {}, [&](const auto& field, const FieldName&) { add(components_of(field)); }), ...);
    }
    Channels(const Channels&) = delete;
    Channels& operator=(const Channels&) = delete;
    ~Channels() = default;

    /// Lanes past the end of the block repeat its last point.
    HALFWAY_INLINE void seek(Block block) {
        block_ = block;
        if (block.count > L::size && !is_long_) [[unlikely]]
            lengthen();
        for (std::size_t i = 0; i < plane_count_; ++i) {
            now_[planes_[i].channel] = reinterpret_cast<Float*>(planes_[i].data + block.first * sizeof(float));
        }
        if (needs_staging()) stage();
    }

    [[nodiscard]] bool has_staged() const { return row_count_ > 0 || !coded_.empty(); }

    /// Asks for the memory that lies ahead of a run, in the fields that are neither planes nor constants.
    HALFWAY_INLINE void prefetch_staged(std::size_t offset) const { ahead_.prefetch_ahead_of(block_.first + offset); }

    /// Loads a value that starts at `channel`, for the run `offset` points into the block.
    template <class T>
    [[nodiscard]] HALFWAY_INLINE T read(std::size_t channel, std::size_t offset) const {
        return assemble<T>([&]() HALFWAY_INLINE_LAMBDA { return L::load(now_[channel++] + offset); });
    }

    /// The same, and asks for what lies ahead in planes. For other fields it asks for memory of our own, which costs
    /// less than telling them apart.
    template <class T>
    [[nodiscard]] HALFWAY_INLINE T stream(std::size_t channel, std::size_t offset) const {
        if constexpr (numbers_in<T>() > 32) {  // a large material, which is mostly constants
            for (std::size_t i = 0; i < plane_count_; ++i) prefetch_ahead(now_[planes_[i].channel], offset, L::size);
        } else if (plane_count_ > 0) {
            [&]<std::size_t... I>(std::index_sequence<I...>) HALFWAY_INLINE_LAMBDA {
                (prefetch_ahead(now_[channel + I], offset, L::size), ...);
            }(std::make_index_sequence<numbers_in<T>()>{});
        }
        return read<T>(channel, offset);
    }

    template <class T>
    HALFWAY_INLINE void write(const T& value, std::size_t offset) {
        std::size_t channel = 0;
        for_each_number(value, [&]<class Number>(const Number& number) HALFWAY_INLINE_LAMBDA {
            prefetch_ahead(now_[channel], offset, L::size);
            if constexpr (Condition<Number>) {
                L::select(number, 1, 0).store(now_[channel++] + offset);
            } else {
                number.store(now_[channel++] + offset);
            }
        });
    }

    /// Call once all of a block's runs are written.
    HALFWAY_INLINE void flush() {
        if (needs_staging()) unstage();
    }

private:
    using Byte = BasicField<Float>::Byte;
    static constexpr std::size_t register_size = Transpose<Arch>::size;
    static constexpr std::size_t pitch = Length;

    /// `width` floats side by side at each step, for as many channels.
    struct Source {
        Byte* data;
        std::size_t stride, count, channel, width;
    };

    void add(std::span<const BasicField<Float>> parts) {
        const auto follows = [&](std::size_t i) {
            return parts[i].stride == parts[0].stride && parts[i].is_plain() &&
                   address(parts[i].data) == address(parts[0].data) + i * sizeof(float);
        };
        const bool is_row =
            parts.size() == 3 && parts[0].stride >= 3 * sizeof(float) && follows(0) && follows(1) && follows(2);
        for (const BasicField<Float>& part : parts) {
            now_[used_] = staged(used_);
            if (part.is_constant()) {
                add_constant(part.constant);
            } else if (!part.is_plain()) [[unlikely]] {
                add_coded(part);
            } else if (part.is_plane()) {
                planes_[plane_count_++] = {part.data, part.stride, part.count, used_, 1};
            } else if (!is_row || &part == parts.data()) {
                rows_[row_count_++] = {part.data, part.stride, part.count, used_, is_row ? 3U : 1U};
            }
            ++used_;
        }
    }

    /// Equal constants share a plane, or together they would fill the cache.
    void add_constant(float value) {
        for (std::size_t i = 0; std::is_const_v<Float> && i < constant_count_; ++i) {
            if (std::bit_cast<std::uint32_t>(*staged(constants_[i])) != std::bit_cast<std::uint32_t>(value)) continue;
            now_[used_] = staged(constants_[i]);
            return;
        }
        L(value).store(staged(used_));
        constants_[constant_count_++] = used_;
    }

    /// Those that share a word end up side by side, so that it is fetched once.
    HALFWAY_NOINLINE void add_coded(const BasicField<Float>& part) {
        auto place = coded_.end();
        while (place != coded_.begin() && std::prev(place)->field.data != part.data) --place;
        coded_.insert(place == coded_.begin() ? coded_.end() : place, {part, used_});
    }

    static std::uintptr_t address(const std::byte* data) { return reinterpret_cast<std::uintptr_t>(data); }

    [[nodiscard]] float* staged(std::size_t channel) { return staged_.data() + channel * pitch; }
    [[nodiscard]] bool is_partial() const { return block_.count < L::size; }
    [[nodiscard]] bool needs_staging() const { return is_partial() || has_staged(); }

    /// A short batch needs constants for one run only, and nothing ahead.
    HALFWAY_NOINLINE void lengthen() {
        for (std::size_t i = 0; i < constant_count_; ++i)
            std::fill_n(staged(constants_[i]), pitch, *staged(constants_[i]));
        for (std::size_t i = 0; i < row_count_; ++i) ahead_.add(rows_[i].data, rows_[i].stride, L::size, Length);
        for (const Routed<Float>& coded : coded_) ahead_.add(coded.field, L::size, Length);
        is_long_ = true;
    }

    HALFWAY_NOINLINE HALFWAY_FLATTEN void stage() {
        for (std::size_t i = 0; is_partial() && i < plane_count_; ++i) {
            now_[planes_[i].channel] = staged(planes_[i].channel);
            if constexpr (std::is_const_v<Float>) gather(planes_[i]);
        }
        if constexpr (std::is_const_v<Float>) {
            for (std::size_t i = 0; i < row_count_; ++i) gather(rows_[i]);
            if (!coded_.empty()) Coded<Arch>::read(coded_, block_, staged_.data(), pitch);
        }
    }

    /// Transposing needs the 16 bytes from each row to be mapped, so it stops short of the field's last row.
    [[nodiscard]] std::size_t transposable(const Source& source) const {
        return source.stride < 3 * sizeof(float) ? 0 : std::min(block_.count, source.count - block_.first - 1);
    }

    void gather(const Source source) {
        const auto [first, count] = block_;
        const std::byte* const from = source.data + first * source.stride;
        float* const to = staged(source.channel);
        // A short run starts as its last point, so that a single one is loaded straight from that store.
        const std::size_t end = is_partial() ? count - 1 : count;
        for (std::size_t k = 0; is_partial() && k < source.width; ++k) {
            float last = 0;
            std::memcpy(&last, from + end * source.stride + k * sizeof(float), sizeof(float));
            L(last).store(to + k * pitch);
        }
        std::size_t done = 0;
        for (const std::size_t rows_allowed = transposable(source); done + register_size <= rows_allowed;
             done += register_size) {
            const std::byte* const rows = from + done * source.stride;
            source.width == 3 ? Transpose<Arch>::template to_planes<3>(rows, source.stride, to + done, pitch)
                              : Transpose<Arch>::template to_planes<1>(rows, source.stride, to + done, pitch);
        }
        for (std::size_t k = 0; done < end && k < source.width; ++k) {
            float* const plane = to + k * pitch;
            for (std::size_t i = done; i < end; ++i)
                std::memcpy(plane + i, from + i * source.stride + k * sizeof(float), sizeof(float));
        }
    }

    HALFWAY_NOINLINE HALFWAY_FLATTEN void unstage() {
        for (std::size_t i = 0; is_partial() && i < plane_count_; ++i) scatter(planes_[i]);
        for (std::size_t i = 0; i < row_count_; ++i) scatter(rows_[i]);
        if (!coded_.empty()) Coded<Arch>::write(coded_, block_, staged_.data(), pitch);
    }

    void scatter(const Source source) {
        const auto [first, count] = block_;
        std::byte* const to = source.data + first * source.stride;
        const float* const from = staged(source.channel);
        std::size_t done = 0;
        for (const std::size_t rows_allowed = source.width == 3 ? transposable(source) : 0;
             done + register_size <= rows_allowed; done += register_size) {
            Transpose<Arch>::to_rows(from + done, pitch, to + done * source.stride, source.stride);
        }
        for (std::size_t k = 0; k < source.width; ++k) {
            for (std::size_t i = done; i < count; ++i)
                std::memcpy(to + i * source.stride + k * sizeof(float), from + k * pitch + i, sizeof(float));
        }
    }

    alignas(L) std::array<float, Capacity * pitch> staged_;
    std::array<Float*, Capacity> now_;
    std::array<Source, Capacity> planes_;
    std::array<Source, Capacity> rows_;
    std::array<std::size_t, Capacity> constants_;
    std::vector<Routed<Float>> coded_;
    StagedMemory ahead_;
    std::size_t used_ = 0, plane_count_ = 0, row_count_ = 0, constant_count_ = 0;
    bool is_long_ = false;
    Block block_;
};

/// One run of a field that is not worth setting up Channels for.
template <class Arch>
HALFWAY_INLINE inline Lanes<Arch> load_run(const Field& field, Block run) {
    using L = Lanes<Arch>;
    if (field.is_constant()) return field.constant;
    if (!field.is_plain()) {
        std::array<float, Block::usual> plane;  // an applied field's lanes may be wider
        Coded<Arch>::read(std::array{Routed<const float>{field, 0}}, run, plane.data(), 0);
        return L::load(plane.data());
    }
    if (field.is_plane() && run.count == L::size) {
        prefetch_ahead(field.data, run.first, L::size);
        return L::load(reinterpret_cast<const float*>(field.data) + run.first);
    }
    Channels<Arch, const float, 1, L::size> channel(field);
    channel.seek(run);
    StagedMemory ahead;
    ahead.add(field, L::size, Block::usual);
    ahead.prefetch_ahead_of(run.first);
    return channel.template read<L>(0, 0);
}

}  // namespace halfway::detail
