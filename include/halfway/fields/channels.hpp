// Presents fields of every form as planes, one block at a time, so that a kernel has one way to load and store.
#pragma once

#include "block.hpp"
#include "check.hpp"
#include "coded.hpp"
#include "field.hpp"
#include "prefetch.hpp"
#include "strided_floats.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

namespace halfway::detail {

/// `Capacity` floats for each point: inputs if Float is const, and outputs if not. No block is longer than `Length`.
template <class Arch, class Float, std::size_t Capacity, std::size_t Length = Block::usual>
class Channels {
public:
    using L = Lanes<Arch>;

    /// It keeps the fields' addresses, and so takes no temporary.
    template <class... Values>
        requires(std::is_lvalue_reference_v<Values> && ...)
    explicit Channels(Values&&... values) {
        static_assert((numbers_in<std::remove_cvref_t<Values>>() + ...) == Capacity);
        std::size_t channel = 0;
        const auto keep = [&](const auto& field, const FieldName&) {
            for (const BasicField<Float>& part : components_of(field)) fields_[channel++] = &part;
        };
        (for_each_field(values, {}, keep), ...);
    }
    Channels(const Channels&) = delete;
    Channels& operator=(const Channels&) = delete;
    ~Channels() = default;

    /// Lanes past the end of the block repeat its last point.
    HALFWAY_INLINE void seek(Block block) {
        block_ = block;
        if (is_partial()) [[unlikely]]
            return stage_part();
        if (block.count > ready_for_) [[unlikely]]
            prepare();
        for (std::size_t i = 0; i < plane_count_; ++i) {
            now_[planes_[i].channel] = reinterpret_cast<Float*>(planes_[i].floats.data + block.first * sizeof(float));
        }
        if (has_staged()) stage();
    }

    /// Known once a block is sought.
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
        if (is_partial()) [[unlikely]]
            return unstage_part();
        if (has_staged()) unstage();
    }

private:
    static constexpr std::size_t pitch = Length;
    static constexpr bool is_input = std::is_const_v<Float>;

    /// One run, for the many members that are left out.
    alignas(L) static constexpr std::array<float, L::size> zeros{};

    using Floats = StridedFloats<Arch, Float, pitch>;

    struct Source {
        Floats floats;
        std::size_t channel;
    };

    static Floats floats_of(const BasicField<Float>& field, std::size_t width = 1) {
        return {field.data, field.stride, field.count, width};
    }

    /// Sorts the fields by form. A batch that is shorter than a run is spared this.
    HALFWAY_NOINLINE void plan() {
        for (std::size_t k = 0; k < Capacity; ++k) now_[k] = staged(k);
        for (std::size_t k = 0; k < Capacity; ++k) {
            const BasicField<Float>& field = *fields_[k];
            if (field.is_constant()) {
                add_constant(k);
            } else if (!field.is_plain()) {
                add_coded(k);
            } else if (field.is_plane()) {
                planes_[plane_count_++] = {floats_of(field), k};
            } else {
                const std::size_t width = starts_triple(k) ? 3 : 1;
                rows_[row_count_++] = {floats_of(field, width), k};
                k += width - 1;
            }
        }
        ready_for_ = L::size;
    }

    [[nodiscard]] bool starts_triple(std::size_t channel) const {
        const BasicField<Float>& first = *fields_[channel];
        const auto follows = [&](std::size_t i) {
            const BasicField<Float>& next = *fields_[channel + i];
            return next.stride == first.stride && next.is_plain() &&
                   address(next.data) == address(first.data) + i * sizeof(float);
        };
        return channel + 2 < Capacity && first.stride >= 3 * sizeof(float) && follows(1) && follows(2);
    }

    /// Equal constants share a plane, or together they would fill the cache.
    void add_constant(std::size_t channel) {
        if constexpr (is_input) {
            const float value = fields_[channel]->constant;
            for (std::size_t i = 0; i < constant_count_; ++i) {
                if (std::bit_cast<std::uint32_t>(*staged(constants_[i])) != std::bit_cast<std::uint32_t>(value))
                    continue;
                now_[channel] = staged(constants_[i]);
                return;
            }
            L(value).store(staged(channel));
            constants_[constant_count_++] = channel;
        }
    }

    /// Those that share a word end up side by side, so that it is fetched once.
    HALFWAY_NOINLINE void add_coded(std::size_t channel) {
        const BasicField<Float>& field = *fields_[channel];
        auto place = coded_.end();
        while (place != coded_.begin() && std::prev(place)->field.data != field.data) --place;
        coded_.insert(place == coded_.begin() ? coded_.end() : place, {field, channel});
    }

    static std::uintptr_t address(const std::byte* data) { return reinterpret_cast<std::uintptr_t>(data); }

    [[nodiscard]] float* staged(std::size_t channel) { return staged_.data() + channel * pitch; }
    [[nodiscard]] bool is_partial() const { return block_.count < L::size; }

    /// A batch of one run needs its constants no longer than that, and nothing ahead.
    HALFWAY_NOINLINE void prepare() {
        if (ready_for_ == 0) plan();
        if (block_.count <= L::size) return;
        for (std::size_t i = 0; i < constant_count_; ++i)
            std::fill_n(staged(constants_[i]), pitch, *staged(constants_[i]));
        for (std::size_t i = 0; i < row_count_; ++i)
            ahead_.add(rows_[i].floats.data, rows_[i].floats.stride, L::size, Length);
        for (const Routed<Float>& coded : coded_) ahead_.add(coded.field, L::size, Length);
        ready_for_ = Length;
    }

    /// Each source is copied, as the compiler cannot tell that no store changes it.
    HALFWAY_NOINLINE HALFWAY_FLATTEN void stage() {
        if constexpr (is_input) {
            for (std::size_t i = 0; i < row_count_; ++i)
                Floats(rows_[i].floats).gather(block_, staged(rows_[i].channel));
            if (!coded_.empty()) Coded<Arch>::read(coded_, block_, staged_.data(), pitch);
        }
    }

    /// Straight from the fields, as only coded ones need a plan.
    HALFWAY_NOINLINE HALFWAY_FLATTEN void stage_part() {
        const Block block = block_;  // which no store can change
        const bool has_constants = ready_for_ > 0;
        bool has_coded = false;
        for (std::size_t k = 0; k < Capacity; ++k) {
            const BasicField<Float>& field = *fields_[k];
            if (field.is_constant()) {
                if (has_constants) continue;
                if constexpr (is_input) {
                    now_[k] = zeros.data();
                    if (std::bit_cast<std::uint32_t>(field.constant) == 0) continue;
                    L(field.constant).store(staged(k));
                }
            } else if (!field.is_plain()) {
                has_coded = true;
            } else if constexpr (is_input) {
                floats_of(field).gather_part(block, staged(k));
            }
            now_[k] = staged(k);
        }
        if (!has_coded) return;
        if (ready_for_ == 0) plan();
        if constexpr (is_input) Coded<Arch>::read(coded_, block_, staged_.data(), pitch);
    }

    HALFWAY_NOINLINE HALFWAY_FLATTEN void unstage_part() {
        for (std::size_t k = 0; k < Capacity; ++k) {
            const BasicField<Float>& field = *fields_[k];
            if (!field.is_constant() && field.is_plain()) floats_of(field).scatter(block_, staged(k));
        }
        if (!coded_.empty()) Coded<Arch>::write(coded_, block_, staged_.data(), pitch);
    }

    HALFWAY_NOINLINE HALFWAY_FLATTEN void unstage() {
        for (std::size_t i = 0; i < row_count_; ++i) Floats(rows_[i].floats).scatter(block_, staged(rows_[i].channel));
        if (!coded_.empty()) Coded<Arch>::write(coded_, block_, staged_.data(), pitch);
    }

    alignas(L) std::array<float, Capacity * pitch> staged_;
    std::array<const BasicField<Float>*, Capacity> fields_;
    std::array<Float*, Capacity> now_;
    std::array<Source, Capacity> planes_;
    std::array<Source, Capacity> rows_;
    std::array<std::size_t, Capacity> constants_;
    std::vector<Routed<Float>> coded_;
    StagedMemory ahead_;
    std::size_t plane_count_ = 0, row_count_ = 0, constant_count_ = 0;
    std::size_t ready_for_ = 0;  ///< the longest block that the plan serves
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
