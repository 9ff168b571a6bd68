// Its own program, because it replaces operator new.
#include "../support/points.hpp"

#include <cstdlib>
#include <new>

namespace {
std::size_t allocated = 0;
}

HALFWAY_NOINLINE void* operator new(std::size_t size) {
    allocated += size;
    return std::malloc(size);
}
HALFWAY_NOINLINE void operator delete(void* memory) noexcept { std::free(memory); }
HALFWAY_NOINLINE void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

HALFWAY_NOINLINE void* operator new(std::size_t size, std::align_val_t alignment) {
    allocated += size;
    return std::aligned_alloc(static_cast<std::size_t>(alignment), size);
}
HALFWAY_NOINLINE void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { std::free(memory); }

TEST_CASE("checking a frame takes no more memory as the frame grows") {
    Random random(1);
    const auto lights = random_lights(random, 2);
    const auto bytes_for = [&](std::size_t point_count) {
        auto points = random_points(random, point_count);
        const std::size_t before = allocated;
        const auto report =
            check_frame(materials_of(points), surfaces_of(points), halfway::Scene<glm::vec3>{.lights = lights},
                        halfway::member(points, &Point::color));
        CHECK(report.wrong == point_count);
        return allocated - before;
    };
    CHECK(bytes_for(160'000) == bytes_for(10'000));
}

TEST_CASE("memory grows with the lights, and never with the points") {
    Random random(1);
    const auto bytes_for = [&](std::size_t point_count, std::size_t light_count, double range) {
        auto points = random_points(random, point_count);
        const std::vector lights(
            light_count, halfway::point_light(halfway::vec3f{}, halfway::vec3f{}, halfway::inverse_square(range)));
        const std::size_t before = allocated;
        shade_batch(materials_of(points), surfaces_of(points), halfway::Scene<halfway::vec3f>{.lights = lights},
                    halfway::member(points, &Point::color));
        return allocated - before;
    };
    CHECK(bytes_for(100'000, 8, 0) == 0);
    CHECK(bytes_for(100'000, 1000, 0.01) == bytes_for(1000, 1000, 0.01));
    CHECK(bytes_for(1000, 1000, 0.01) < 200 * 1000);
}
