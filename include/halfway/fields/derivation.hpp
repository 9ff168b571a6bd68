// What a batch knows of a field that is a term applied to others.
#pragma once

#include "../check/accuracy.hpp"
#include "field.hpp"

#include <array>
#include <cstddef>
#include <span>

namespace halfway::detail {

struct Block;

/// A field, and the plane that it is staged in.
template <class Float>
struct Routed {
    BasicField<Float> field;
    std::size_t plane;
};

/// Some points, in rising order and all within one block's length.
struct Picks {
    static constexpr std::size_t most = 32;

    std::array<std::size_t, most> points;
    std::size_t count = 0;
};

/// The parts of a `Bounded` for each pick. The last is repeated to the end.
struct BoundedPlane {
    std::array<double, Picks::most> value, slip, noise;
};

class Derivation {
public:
    using Wanted = std::span<const Routed<const float>>;

    Derivation(const Derivation&) = delete;
    Derivation& operator=(const Derivation&) = delete;

    [[nodiscard]] virtual std::span<const Field> sources() const = 0;
    virtual void evaluate(const Block& block, Wanted wanted, float* planes, std::size_t pitch) const = 0;
    virtual void bound(const Picks& picks, const Accuracy& level, Wanted wanted, BoundedPlane* planes) const = 0;

    /// The fields at the start of a list that one evaluation serves.
    static Wanted leading(Wanted list) {
        std::size_t count = 1;
        while (count < list.size() && list[count].field.derivation == list[0].field.derivation &&
               list[count].field.coding.shift > list[count - 1].field.coding.shift)
            ++count;
        return list.first(count);
    }

protected:
    Derivation() = default;
    ~Derivation() = default;
};

}  // namespace halfway::detail
