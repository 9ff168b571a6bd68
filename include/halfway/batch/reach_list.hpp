// Some of a scene's lights, with the spheres that they reach, laid out so that lanes test many lights at once.
#pragma once

#include "../lanes/lanes.hpp"
#include "../lights/light_source.hpp"
#include "bounds.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <new>
#include <utility>
#include <vector>

namespace halfway::detail {

using LightIndex = std::uint32_t;

/// One bit for each light of a group.
using LightMarks = std::uint64_t;
inline constexpr std::size_t marked_group = 64;

template <Vec3 V>
struct Sphere {
    /// It holds every point that culling looks at.
    static constexpr float unlimited = 16 * farthest * farthest;

    V centre;
    scalar_t<V> radius_squared;
};

/// Aligns to a cache line. xsimd 8's own does not compile without exceptions.
template <class T>
struct LineAllocator {
    using value_type = T;
    static constexpr std::align_val_t line{64};

    LineAllocator() = default;
    template <class Other>
    LineAllocator(const LineAllocator<Other>& /*other*/) {}

    T* allocate(std::size_t count) { return static_cast<T*>(::operator new(count * sizeof(T), line)); }
    void deallocate(T* first, std::size_t /*count*/) { ::operator delete(first, line); }
    bool operator==(const LineAllocator&) const = default;
};

template <class Arch>
class ReachList {
public:
    using L = Lanes<Arch>;
    using W = basic_vec3<L>;

    explicit ReachList(std::size_t capacity) {
        const std::size_t padded = (capacity + marked_group - 1) / marked_group * marked_group;
        for (auto& plane : spheres_) plane.resize(padded);
        indices_.resize(padded);
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] const LightIndex* indices() const { return indices_.data(); }
    void clear() { size_ = 0; }

    void push_back(LightIndex index, const Sphere<vec3f>& sphere) {
        const std::array numbers{sphere.centre.x, sphere.centre.y, sphere.centre.z, sphere.radius_squared};
        for (std::size_t k = 0; k < numbers.size(); ++k) spheres_[k][size_] = numbers[k];
        indices_[size_++] = index;
    }

    /// Adds those that are marked, of the group that starts at `first` in another list.
    HALFWAY_INLINE void append(const ReachList& from, std::size_t first, LightMarks marks) {
        const auto plane = [&](std::size_t k) { return std::pair(&from.spheres_[k][first], &spheres_[k][size_]); };
        size_ += L::Math::compress(marks, plane(0), plane(1), plane(2), plane(3),
                                   std::pair(&from.indices_[first], &indices_[size_]));
    }

    /// One light's, in every lane.
    [[nodiscard]] HALFWAY_INLINE Sphere<W> sphere(std::size_t i) const {
        return {{spheres_[0][i], spheres_[1][i], spheres_[2][i]}, spheres_[3][i]};
    }

    [[nodiscard]] HALFWAY_INLINE LightMarks whole_group(std::size_t first) const {
        return UINT64_MAX >> (marked_group - std::min(marked_group, size_ - first));
    }

    /// Marks the lights of the group at `first` whose spheres pass a test.
    template <class Test>
    [[nodiscard]] HALFWAY_INLINE LightMarks mark(std::size_t first, Test test) const {
        LightMarks marks = 0;
        for (std::size_t i = 0; i < std::min(marked_group, size_ - first); i += L::size) {
            const auto load = [&](std::size_t k) HALFWAY_INLINE_LAMBDA { return L::load(&spheres_[k][first + i]); };
            marks |= test(Sphere<W>{{load(0), load(1), load(2)}, load(3)}).bits() << i;
        }
        return marks & whole_group(first);
    }

private:
    template <class T>
    using Plane = std::vector<T, LineAllocator<T>>;

    std::array<Plane<float>, 4> spheres_;
    Plane<LightIndex> indices_;
    std::size_t size_ = 0;
};

}  // namespace halfway::detail
