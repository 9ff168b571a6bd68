// Presents fields of every form as planes, one run of lanes at a time, so that a kernel has one way to load and store.
#pragma once

#include "check.hpp"
#include "field.hpp"
#include "lanes.hpp"
#include "transpose.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

namespace halfway::detail {

/// `Capacity` floats for each point: inputs if Float is const, and outputs if not.
template <class Arch, class Float, std::size_t Capacity>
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

    /// Moves to `count` points from `first`. Lanes past the count repeat the last point.
    HALFWAY_INLINE void seek(std::size_t first, std::size_t count) {
        first_ = first;
        count_ = count;
        for (std::size_t i = 0; i < plane_count_; ++i) {
            const Source& plane = planes_[i];
            now_[plane.channel] = reinterpret_cast<Float*>(plane.data + first * sizeof(float));
            prefetch(plane.data, (first + prefetch_distance) * sizeof(float), L::size * sizeof(float));
        }
        if (count < L::size || row_count_ > 0) stage();
    }

    /// Loads a number, vector or struct from the next channels.
    template <class T>
    HALFWAY_INLINE T read(std::size_t& channel) const {
        if constexpr (Struct<T>) {
            return read_members<T>(channel, FieldTypes<T>{});
        } else if constexpr (Vec3<T>) {
            return read_members<T>(channel, TypeList<L, L, L>{});
        } else {
            return L::load(now_[channel++]);
        }
    }

    template <class T>
    HALFWAY_INLINE void write(const T& value) {
        std::size_t channel = 0;
        store(value, channel);
        if (count_ < L::size || row_count_ > 0) flush();
    }

private:
    using Byte = typename BasicField<Float>::Byte;
    static constexpr std::size_t register_size = Transpose<Arch>::size;
    static constexpr std::size_t prefetch_distance = 128;  // points

    /// `width` floats side by side at each step, for as many channels.
    struct Source {
        Byte* data;
        std::size_t stride, count, channel, width;
        bool prefetched;
    };

    void add(std::span<const BasicField<Float>> parts) {
        const auto follows = [&](std::size_t i) {
            return parts[i].stride == parts[0].stride &&
                   address(parts[i].data) == address(parts[0].data) + i * sizeof(float);
        };
        const bool is_row = parts.size() == 3 && parts[0].stride >= 3 * sizeof(float) && follows(1) && follows(2);
        for (const BasicField<Float>& part : parts) {
            now_[used_] = staged_[used_].data();
            if (part.is_constant()) {
                L(part.constant).store(staged_[used_].data());
            } else if (part.stride == sizeof(float)) {
                planes_[plane_count_++] = {part.data, part.stride, part.count, used_, 1, false};
            } else if (!is_row || &part == parts.data()) {
                const Source row{part.data, part.stride, part.count, used_, is_row ? 3U : 1U, !shares_struct(part)};
                rows_[row_count_++] = row;
            }
            ++used_;
        }
    }

    [[nodiscard]] bool shares_struct(const BasicField<Float>& part) const {
        return std::any_of(rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(row_count_),
                           [&](const Source& row) {
                               return row.stride == part.stride &&
                                      address(part.data) + row.stride - address(row.data) < 2 * row.stride;
                           });
    }

    static std::uintptr_t address(const std::byte* data) { return reinterpret_cast<std::uintptr_t>(data); }

    // The hardware's prefetcher does not keep up with sixteen streams. A hint past the end of a range reads nothing.
    HALFWAY_INLINE static void prefetch([[maybe_unused]] const std::byte* data, [[maybe_unused]] std::size_t offset,
                                        [[maybe_unused]] std::size_t bytes) {
#if defined(__GNUC__) || defined(__clang__)
        constexpr std::size_t cache_line = 64;
        for (std::size_t done = 0; done < bytes; done += cache_line) {
            // NOLINTNEXTLINE(performance-no-int-to-ptr): pointer arithmetic may not leave the range
            __builtin_prefetch(reinterpret_cast<const void*>(address(data) + offset + done),
                               std::is_const_v<Float> ? 0 : 1);
        }
#endif
    }

    HALFWAY_NOINLINE HALFWAY_FLATTEN void stage() {
        for (std::size_t i = 0; count_ < L::size && i < plane_count_; ++i) {
            now_[planes_[i].channel] = staged_[planes_[i].channel].data();
            if constexpr (std::is_const_v<Float>) gather(planes_[i]);
        }
        for (std::size_t i = 0; i < row_count_; ++i) {
            const Source& row = rows_[i];
            constexpr std::size_t widest_prefetched = 128;  // beyond it, most cache lines hold nothing of ours
            if (row.prefetched && row.stride <= widest_prefetched) {
                prefetch(row.data, (first_ + prefetch_distance) * row.stride, L::size * row.stride);
            }
            if constexpr (std::is_const_v<Float>) gather(row);
        }
    }

    void gather(const Source& source) {
        const std::byte* from = source.data + first_ * source.stride;
        float* const to = staged_[source.channel].data();
        if (count_ == L::size && first_ + count_ < source.count && source.stride >= 3 * sizeof(float)) {
            for (std::size_t i = 0; i < L::size; i += register_size, from += register_size * source.stride) {
                source.width == 3 ? Transpose<Arch>::template to_planes<3>(from, source.stride, to + i, L::size)
                                  : Transpose<Arch>::template to_planes<1>(from, source.stride, to + i, L::size);
            }
            return;
        }
        for (std::size_t k = 0; k < source.width; ++k, from += sizeof(float)) {
            float* const plane = staged_[source.channel + k].data();
            float last = 0;
            std::memcpy(&last, from + (count_ - 1) * source.stride, sizeof(float));
            L(last).store(plane);
            for (std::size_t i = 0; i < count_; ++i) std::memcpy(plane + i, from + i * source.stride, sizeof(float));
        }
    }

    HALFWAY_NOINLINE HALFWAY_FLATTEN void flush() {
        for (std::size_t i = 0; count_ < L::size && i < plane_count_; ++i) scatter(planes_[i]);
        for (std::size_t i = 0; i < row_count_; ++i) scatter(rows_[i]);
    }

    void scatter(const Source source) {
        std::byte* to = source.data + first_ * source.stride;
        const std::size_t count = count_;
        if (count == L::size && source.width == 3) {
            for (std::size_t i = 0; i < L::size; i += register_size, to += register_size * source.stride) {
                Transpose<Arch>::to_rows(staged_[source.channel].data() + i, L::size, to, source.stride);
            }
            return;
        }
        for (std::size_t k = 0; k < source.width; ++k, to += sizeof(float)) {
            const float* const plane = staged_[source.channel + k].data();
            for (std::size_t i = 0; i < count; ++i) std::memcpy(to + i * source.stride, plane + i, sizeof(float));
        }
    }

    template <class T, class... Members>
    HALFWAY_INLINE T read_members(std::size_t& channel, TypeList<Members...> /*types*/) const {
        return T{read<Members>(channel)...};
    }

    template <class T>
    HALFWAY_INLINE void store(const T& value, std::size_t& channel) {
        if constexpr (Struct<T>) {
            visit_fields(value, [&](const auto&... field) { (store(field, channel), ...); });
        } else if constexpr (Vec3<T>) {
            store(value.x, channel);
            store(value.y, channel);
            store(value.z, channel);
        } else {
            value.store(now_[channel++]);
        }
    }

    alignas(L) std::array<std::array<float, L::size>, Capacity> staged_;
    std::array<Float*, Capacity> now_;
    std::array<Source, Capacity> planes_;
    std::array<Source, Capacity> rows_;
    std::size_t used_ = 0, plane_count_ = 0, row_count_ = 0;
    std::size_t first_ = 0, count_ = 0;
};

}  // namespace halfway::detail
