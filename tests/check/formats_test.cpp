// Each format against its definition, code by code; rows; and fields that are terms.
#include "../support/checks.hpp"
#include "../support/random.hpp"

#include <halfway/batch.hpp>

#include <glm/gtc/matrix_transform.hpp>

#include <cstdint>
#include <cstring>
#include <functional>
#include <vector>

namespace check_formats_test {
namespace {

using namespace halfway;
using Bytes = std::vector<std::uint8_t>;

constexpr auto same = term<"same", "x">([]<Scalar S>(S x) { return x; });
constexpr auto same_vector = term<"same_vector", "v">([]<Vec3 V>(V v) { return v; });

double unorm(std::uint32_t code, int bits) { return code / (std::ldexp(1, bits) - 1); }
double snorm(std::uint32_t code, int bits) {
    const double half = std::ldexp(1, bits - 1);
    return std::fmax((code < half ? code : code - 2 * half) / (half - 1), -1);
}
double srgb(std::uint32_t code, int /*bits*/) {
    return code <= 10 ? code / 255.0 / 12.92 : std::pow((code / 255.0 + 0.055) / 1.055, 2.4);
}
/// An exponent of 31 is taken as any other, which gives a number too large for the format.
double small_float(std::uint32_t code, int bits) {
    const int digits = bits == 16 ? 10 : bits - 5, exponent = static_cast<int>(code >> digits) & 31;
    const double fraction = std::ldexp(code & ((1U << digits) - 1), -digits);
    return (code >> 15 != 0 ? -1 : 1) *
           (exponent == 0 ? std::ldexp(fraction, -14) : std::ldexp(1 + fraction, exponent - 15));
}

/// One channel, by where its bits lie in the texel.
struct Case {
    Format format;
    std::size_t bytes, channel;
    int first, bits;
    double (*value)(std::uint32_t, int);

    /// All but the infinities, the NaNs, and those whose value another has too.
    [[nodiscard]] std::vector<std::uint32_t> codes() const {
        std::vector<std::uint32_t> all;
        const bool is_signed = value == snorm || (value == small_float && bits == 16);
        for (std::uint32_t code = 0; code < 1U << bits; ++code) {
            if ((!is_signed || code != 1U << (bits - 1)) && std::abs(value(code, bits)) < 65536) all.push_back(code);
        }
        return all;
    }

    void put(Bytes& memory, std::size_t texel, std::uint32_t code) const {
        std::uint64_t word = 0;
        std::memcpy(&word, &memory[texel * bytes], bytes);
        word = (word & ~(((1ULL << bits) - 1) << first)) | std::uint64_t{code} << first;
        std::memcpy(&memory[texel * bytes], &word, bytes);
    }
};

std::vector<Case> cases() {
    using enum Format;
    return {{r8, 1, 0, 0, 8, unorm},
            {rg8, 2, 1, 8, 8, unorm},
            {rgb8, 3, 2, 16, 8, unorm},
            {srgb8, 3, 1, 8, 8, srgb},
            {rgba8, 4, 0, 0, 8, unorm},
            {rgba8, 4, 3, 24, 8, unorm},
            {srgba8, 4, 2, 16, 8, srgb},
            {srgba8, 4, 3, 24, 8, unorm},
            {bgra8, 4, 0, 16, 8, unorm},
            {sbgra8, 4, 2, 0, 8, srgb},
            {sbgra8, 4, 3, 24, 8, unorm},
            {rg8_snorm, 2, 1, 8, 8, snorm},
            {rgba8_snorm, 4, 2, 16, 8, snorm},
            {rgb10a2, 4, 2, 20, 10, unorm},
            {rgb10a2, 4, 3, 30, 2, unorm},
            {rg11b10f, 4, 0, 0, 11, small_float},
            {rg11b10f, 4, 1, 11, 11, small_float},
            {rg11b10f, 4, 2, 22, 10, small_float},
            {r16, 2, 0, 0, 16, unorm},
            {rg16, 4, 1, 16, 16, unorm},
            {rgba16, 8, 2, 32, 16, unorm},
            {rg16_snorm, 4, 0, 0, 16, snorm},
            {rgba16_snorm, 8, 3, 48, 16, snorm},
            {r16f, 2, 0, 0, 16, small_float},
            {rg16f, 4, 1, 16, 16, small_float},
            {rgba16f, 8, 3, 48, 16, small_float}};
}

std::uint32_t stored(Format format, float value) {
    std::uint32_t word = 0;
    evaluate_batch(same, texels(&word, 1, format).channel(0), value);
    return word;
}

float loaded(Format format, std::uint32_t word) {
    std::array<float, 1> value{};
    evaluate_batch(same, value, texels(&word, 1, format).channel(0));
    return value[0];
}

}  // namespace

TEST_CASE("every code reads as its value, and what is within 0.4 of a step of it is written as that code") {
    Random random(1);
    for (const Case& of : cases()) {
        INFO(std::string(detail::texel_layout(of.format).name), " channel ", of.channel);
        const std::vector<std::uint32_t> codes = of.codes();
        Bytes memory(codes.size() * of.bytes);
        for (std::uint8_t& byte : memory) byte = static_cast<std::uint8_t>(random.below(256));
        Bytes written = memory;
        for (std::size_t i = 0; i < codes.size(); ++i) of.put(memory, i, codes[i]);

        std::vector<float> values(codes.size());
        evaluate_batch(same, values, texels(memory.data(), codes.size(), of.format).channel(of.channel));
        std::size_t misread = 0;
        for (std::size_t i = 0; i < codes.size(); ++i) {
            const double exact = of.value(codes[i], of.bits);
            misread += gap(values[i], exact) <= (std::abs(exact) == 1 ? 0 : 1.2e-7 * std::abs(exact)) ? 0U : 1U;
            const std::size_t other = random.one_in(2) ? i + 1 : i - 1;
            const double next = other < codes.size() ? of.value(codes[other], of.bits) : exact;
            if (exact * next > 0) values[i] = static_cast<float>(exact + 0.4 * (next - exact));
        }
        CHECK(misread == 0);
        evaluate_batch(same, texels(written.data(), codes.size(), of.format).channel(of.channel), values);
        CHECK(written == memory);
    }
}

TEST_CASE("the ends of each range") {
    CHECK(stored(Format::rgba8, -3) == 0);
    CHECK(stored(Format::rgba8, 1e30F) == 255);
    CHECK(stored(Format::srgba8, 7) == 255);
    CHECK(stored(Format::rg16_snorm, -7) == 0x8001);
    CHECK(loaded(Format::rg16_snorm, 0x8000) == -1);
    CHECK(stored(Format::r16f, -1e9F) == 0xFBFF);
    CHECK(stored(Format::r16f, 2049) == 0x6800);  // ties go to the even code
    CHECK(stored(Format::r16f, 2051) == 0x6802);
    CHECK(stored(Format::rg11b10f, -1) == 0);
    CHECK(stored(Format::rg11b10f, 1e9F) == 0x7BF);
    CHECK(stored(Format::d24s8, 1) == 0xFFFFFF);
    CHECK(loaded(Format::d24s8, 0xFFFFFE) == 1 - 0x1p-24F);
    CHECK(loaded(Format::d24s8, 0x12FFFFFF) == 1);
    CHECK(gap(loaded(Format::s8d24, 0x400000FF), 0x400000 / 16777215.0) < 3e-8);

    // Infinities and NaNs pass through, here without ever being floats that fast maths may see.
    const std::array<std::uint16_t, 3> odd{0x7C00, 0xFC00, 0x7E00};
    std::array<std::uint32_t, 3> words{};
    std::array<std::uint16_t, 3> again{};
    evaluate_batch(same, texels(words.data(), 3, Format::r32f), texels(odd.data(), 3, Format::r16f));
    evaluate_batch(same, texels(again.data(), 3, Format::r16f), texels(words.data(), 3, Format::r32f));
    CHECK(words == std::array<std::uint32_t, 3>{0x7F800000, 0xFF800000, 0x7FC00000});
    CHECK(again == odd);

    std::array<std::uint8_t, 4> normal{0, 255, 191, 9};
    std::array<vec3f, 1> expanded{};
    evaluate_batch(same_vector, expanded, texels(normal.data(), 1, Format::rgba8).expanded());
    CHECK(gap(expanded[0], vec3d{-1, 1, 127 / 255.0}) < 1e-7);
    evaluate_batch(same_vector, texels(normal.data(), 1, Format::rgba8).expanded(), vec3f{1, -0.6F, -1});
    CHECK(normal == std::array<std::uint8_t, 4>{255, 51, 0, 9});
}

TEST_CASE("rows have a pitch, either way up, and what lies between is left alone") {
    for (const Rows rows : {Rows{1, 300, 24}, Rows{37, 9, 640, true}, Rows{200, 3, 3216}, Rows{64, 4, 0, true}}) {
        const std::size_t count = rows.width * rows.height, pitch = (rows.pitch > 0 ? rows.pitch : rows.width * 16) / 4;
        std::vector<float> memory(pitch * (rows.height - 1) + 4 * rows.width, -1), expected = memory;
        std::vector<vec3f> colors(count), again(count);
        std::vector<vec2f> centers(count);
        constexpr auto same_pair = term<"same_pair", "uv">([]<Vec3 V>(vec2_t<V> uv) { return uv; });
        evaluate_batch(same_pair, output_members(centers), pixel_centers(rows));
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t column = i % rows.width,
                              row = rows.flipped ? rows.height - 1 - i / rows.width : i / rows.width;
            colors[i] = vec3f{0, 0.25F, 0.5F} + static_cast<float>(i);
            std::memcpy(&expected[row * pitch + 4 * column], &colors[i], sizeof(vec3f));
            REQUIRE(gap(centers[i].x, (static_cast<double>(column) + 0.5) / static_cast<double>(rows.width)) < 2e-7);
            REQUIRE(gap(centers[i].y, (static_cast<double>(row) + 0.5) / static_cast<double>(rows.height)) < 2e-7);
        }
        evaluate_batch(same_vector, texels(memory, rows, Format::rgba32f), colors);
        CHECK(memory == expected);
        evaluate_batch(same_vector, again, texels(memory, rows, Format::rgba32f));
        CHECK(again == colors);
    }
}

TEST_CASE("each kind of depth gives back the point that was projected") {
    const glm::dmat4 view = lookAt(glm::dvec3(1, 2, 3), glm::dvec3(0), glm::dvec3(0, 1, 0));
    const glm::dvec4 point(0.3, -0.4, -2, 1);
    const auto round_trip = [&](const auto& formula, const glm::dmat4& projection, bool is_gl) {
        const glm::dvec4 clip = projection * view * point, window = clip / clip.w * 0.5 + 0.5;
        return gap(
            formula(unprojection(inverse(projection * view)), glm::dvec2(window), is_gl ? window.z : clip.z / clip.w),
            glm::dvec3(point));
    };
    glm::dmat4 endless = glm::perspectiveRH_ZO(1.0, 1.5, 1.0, 2.0);
    endless[2][2] = 0, endless[3][2] = 0.1;
    CHECK(round_trip(position_from_gl_depth, glm::perspectiveRH_NO(1.0, 1.5, 0.1, 100.0), true) < 1e-12);
    CHECK(round_trip(position_from_gl_depth, glm::orthoRH_NO(-3.0, 3.0, -2.0, 2.0, 0.1, 100.0), true) < 1e-12);
    CHECK(round_trip(position_from_depth, glm::perspectiveRH_ZO(1.0, 1.5, 0.1, 100.0), false) < 1e-12);
    CHECK(round_trip(position_from_depth, glm::perspectiveRH_ZO(1.0, 1.5, 100.0, 0.1), false) < 1e-12);
    CHECK(round_trip(position_from_depth, endless, false) < 1e-12);
    CHECK(gap(position_from_depth(unprojection(inverse(endless)), vec2d{0.5, 0.5}, 0) / 1e12, vec3d{0, 0, -1}) < 1e-12);
}

TEST_CASE("terms apply to fields and to one another, and a normal survives 32 bits") {
    Random random(1);
    std::vector<vec3f> normals(1001), decoded(normals.size());
    for (vec3f& normal : normals) normal = convert<vec3f>(random.direction());
    std::vector<std::uint32_t> words(normals.size());
    const auto packed = texels(words.data(), words.size(), Format::rg16_snorm);
    evaluate_batch(octahedral_encode, packed, normals);

    const auto unpacked = applied(octahedral_decode, packed);
    const auto grey = applied(same_vector, Field3{0.5F, 0.5F, 1});
    const auto mapped = applied(mapped_normal, grey, unpacked, glm::vec4{1, 0, 0, 1}, 1);
    const auto& [x, y, z] = mapped.fields().components;
    evaluate_batch(same_vector, decoded, Field3(std::array{z, x, y}));
    for (std::size_t i = 0; i < normals.size(); ++i)
        REQUIRE(gap(decoded[i], vec3f{normals[i].z, normals[i].x, normals[i].y}) < 7e-5);
    static_assert(!std::convertible_to<decltype(applied(octahedral_decode, packed)), Field3>, "it would dangle");
}

#ifdef __cpp_exceptions
TEST_CASE("sizes and formats that disagree are refused by name") {
    Bytes bytes(48);
    std::vector<float> floats(12), fewer(11);
    const auto refused = [](const std::function<void()>& mistake, const char* text) {
        CHECK_MESSAGE(has(refusal(mistake), text), refusal(mistake));
    };
    const auto image = texels(bytes, {4, 3}, Format::rgba8);
    refused([&] { texels(bytes, {4, 3}, Format::rgba16f); }, "4 by 3 texels in Format::rgba16f take 96 bytes, but 48");
    refused([&] { texels(floats, {4, 3}, Format::srgba8); }, "Format::srgba8 are not of the floats");
    refused([&] { texels(bytes.data(), {4, 3, 15}, Format::rgba8); }, "a pitch of 15 bytes");
    refused([&] { texels(bytes.data(), 4, Format::rgba16, 4); }, "a stride of 4 bytes");
    refused([&] { texels(bytes.data(), {SIZE_MAX, 2}, Format::r8); }, "more than memory holds");
    refused([&] { texels(bytes.data(), 4, Format{99}); }, "no Format numbered 99");
    refused([&] { evaluate_batch(same, floats, image); }, "rgba8: one number is wanted");
    refused([&] { evaluate_batch(same, floats, image.channel(4)); }, "no channel 4");
    refused([&] { evaluate_batch(same_vector, image, texels(bytes, {4, 3}, Format::rg16)); },
            "rg16: 3 channels are wanted");
    refused([&] { evaluate_batch(same, image.channel(0), texels(floats, {3, 4}, Format::r32f)); },
            "x has rows of 3 points");
    refused([&] { evaluate_batch(same_vector, image, texels(bytes, {4, 3, 0, true}, Format::rgba8)); },
            "v overlaps out");
    refused([&] { applied(range_window, floats, fewer); }, "range_window's inverse_range has 11 points");
    const auto copied = applied(same, fewer);
    refused([&] { evaluate_batch(same, floats, copied); }, "x has 11 points, but out has 12");
    CHECK(bytes == Bytes(48));
}
#endif

}  // namespace check_formats_test
