// A material in steps stays in memory from run to run, so that what is constant in it is loaded and settled once.
#pragma once

#include "../fields/field.hpp"
#include "../lobes/steps.hpp"

#include <array>
#include <cstddef>
#include <optional>

namespace halfway::detail {

/// Any other material is loaded for each run.
template <template <class> class M, Vec3 W>
struct HeldMaterial {
    explicit HeldMaterial(const M<Field3>& /*fields*/) {}
};

template <class M>
struct SettledOf {
    using Type = std::nullptr_t;
};

template <template <class> class M, Vec3 W>
    requires requires { M<W>::first_settled_number; }
struct SettledOf<M<W>> {
    using Type = M<W>::template settled_type<W>;
};

/// Its members are numbers and vectors alone.
template <template <class> class M, Vec3 W>
    requires InSteps<M<W>>
struct HeldMaterial<M, W> {
    explicit HeldMaterial(const M<Field3>& fields) {
        std::size_t k = 0;
        for_each_number(fields, [&](const Field& field) {
            if (!field.is_constant()) varying_[varying_count_++] = k;
            set(k++, field.constant);
        });
    }

    /// For a run, from the `Channels` in which it starts at `channel`.
    template <class Inputs>
    [[nodiscard]] HALFWAY_INLINE const M<W>& load(const Inputs& inputs, std::size_t channel, std::size_t offset) {
        for (std::size_t i = 0; i < varying_count_; ++i)
            set(varying_[i], inputs.template stream<L>(channel + varying_[i], offset));
        return material_;
    }

    /// Of what was last loaded.
    [[nodiscard]] HALFWAY_INLINE auto lobe_steps(const W& n, const W& v) {
        if constexpr (requires { M<W>::first_settled_number; }) {
            if (!settled_ || (varying_count_ > 0 && varying_[varying_count_ - 1] >= M<W>::first_settled_number))
                settle();
            return material_.lobe_steps(*settled_, n, v);  // NOLINT(bugprone-unchecked-optional-access): just settled
        } else {
            return material_.lobe_steps(n, v);
        }
    }

private:
    using L = scalar_t<W>;
    static constexpr std::size_t count = numbers_in<M<W>>();
    static_assert(sizeof(M<W>) == count * sizeof(L));

    HALFWAY_INLINE void set(std::size_t number, const L& to) {
        to.store(reinterpret_cast<float*>(&material_) + number * L::size);
    }

    HALFWAY_NOINLINE HALFWAY_FLATTEN void settle() { settled_.emplace(material_); }

    M<W> material_;
    std::optional<typename SettledOf<M<W>>::Type> settled_;
    std::array<std::size_t, count> varying_;
    std::size_t varying_count_ = 0;
};

}  // namespace halfway::detail
