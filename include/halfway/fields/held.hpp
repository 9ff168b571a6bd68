// A large value on lanes that stays in memory from run to run, so that its constants are not loaded again.
#pragma once

#include "field.hpp"

#include <array>
#include <cstddef>

namespace halfway::detail {

/// T holds numbers alone: no conditions.
template <class T>
class Held {
public:
    explicit Held(const Rebound<T, Field3>& fields) {
        std::size_t k = 0;
        for_each_number(fields, [&](const Field& field) {
            if (!field.is_constant()) varying_[varying_count_++] = k;
            set(k++, field.constant);
        });
    }

    /// For a run, from the `Channels` in which it starts at `channel`.
    template <class Inputs>
    [[nodiscard]] HALFWAY_INLINE const T& at(const Inputs& inputs, std::size_t channel, std::size_t offset) {
        for (std::size_t i = 0; i < varying_count_; ++i)
            set(varying_[i], inputs.template stream<L>(channel + varying_[i], offset));
        return value_;
    }

private:
    using L = ScalarFor<T>;
    static constexpr std::size_t count = numbers_in<T>();
    static_assert(sizeof(T) == count * sizeof(L));

    HALFWAY_INLINE void set(std::size_t number, const L& to) {
        to.store(reinterpret_cast<float*>(&value_) + number * L::size);
    }

    T value_;
    std::array<std::size_t, count> varying_;
    std::size_t varying_count_ = 0;
};

}  // namespace halfway::detail
