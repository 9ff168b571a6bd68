// Values beyond scalars and 3-vectors, on every back end, against numbers that are worked out by hand.
#include "../support/everywhere.hpp"

#include <halfway/image.hpp>

#include <numeric>

namespace agreement_values_test {
namespace {

using namespace halfway;

/// The term must give exactly these numbers, everywhere.
template <class T, class... Args>
void expect_numbers(const Numbers& expected, const T& formula, const Args&... args) {
    std::vector<float> input;
    (flatten(args, input), ...);
    on_each_back_end(subject_of(formula), input, [&](const std::string& back_end, const Numbers& results) {
        CHECK_MESSAGE(results == expected, name_of(formula), " on ", back_end);
    });
}

template <Vec3OrField V>
struct Decal {
    scalar_t<V> opacity;
    vec2_t<V> offset;
    mat3_t<V> basis;
    std::array<vec4_t<V>, 2> tints;
    std::array<scalar_t<V>, 2> weights;

    using fields = Fields<"Decal", "opacity", "offset", "basis", "tints", "weights">;
};

template <Vec3OrField V>
struct Flagged {
    scalar_t<V> size;
    condition_t<V> is_large = false;

    using fields = Fields<"Flagged", "size", "is_large">;
};

#define EIGHT(each, p) each(p##0), each(p##1), each(p##2), each(p##3), each(p##4), each(p##5), each(p##6), each(p##7)
#define SIXTY_FOUR(each)                                                                                            \
    EIGHT(each, a), EIGHT(each, b), EIGHT(each, c), EIGHT(each, d), EIGHT(each, e), EIGHT(each, p), EIGHT(each, g), \
        EIGHT(each, h)
#define PLAIN(name) name
#define QUOTED(name) #name

template <Vec3OrField V>
struct Wide {
    scalar_t<V> SIXTY_FOUR(PLAIN);

    using fields = Fields<"Wide", SIXTY_FOUR(QUOTED)>;
};

constexpr auto squares = constant_table<"squares">(std::array{0, 1, 4, 9, 16});
constexpr auto corners =
    constant_table<"corners", 2>(std::array<vec2f, 6>{{{0, 1}, {2, 1}, {4, 3}, {6, 3}, {8, 7}, {10, 15}}});

constexpr auto flagged = term<"flagged", "x", "wanted">(
    []<Vec3 V>(V x, condition_t<V> wanted) { return Flagged<V>{x.x, wanted && x.x > 2}; });
constexpr auto is_large = term<"is_large", "thing">([]<Vec3 V>(Flagged<V> thing) { return thing.is_large; });

constexpr auto textured = term<"textured", "picture", "uv", "level">(
    []<Vec3 V>(image_t<V> picture, vec2_t<V> uv, scalar_t<V> level) { return math::look_up(picture, uv, level); });

}  // namespace

TEST_CASE("2- and 4-vectors") {
    constexpr auto mixed = term<"mixed", "a", "b">([]<Vec3 V>(vec2_t<V> a, vec4_t<V> b) {
        const vec2_t<V> held = math::clamp(a * 2 - 1, 0, 4);
        return math::max(vec4_t<V>{b.xyz() * held.x, math::dot(a, held)}, -b) + math::dot(b, b);
    });
    expect_numbers({33, 32, 39, 42}, mixed, vec2f{2, 2}, vec4f{1, -2, 3, 4});
}

TEST_CASE("a matrix is its columns") {
    constexpr auto product = term<"product", "m", "v">([]<Vec3 V>(mat3_t<V> m, V v) {
        return std::array{m * v, math::transpose(m) * v, (m * m)[2], splat<V>(math::determinant(m))};
    });
    expect_numbers({741, 852, 1063, 321, 654, 1087, 109, 134, 169, -3, -3, -3}, product,
                   mat3f{{1, 2, 3}, {4, 5, 6}, {7, 8, 10}}, vec3f{1, 10, 100});
}

TEST_CASE("structs hold each kind of value, and may have 64 fields") {
    constexpr auto moved = term<"moved", "decal">([]<Vec3 V>(Decal<V> decal) {
        return Decal<V>{decal.weights[1],
                        -decal.offset,
                        math::transpose(decal.basis),
                        {decal.tints[1], decal.tints[0]},
                        {decal.opacity, decal.basis[2].x}};
    });
    expect_numbers(
        {22, -2, -3, 4, 7, 10, 5, 8, 11, 6, 9, 12, 17, 18, 19, 20, 13, 14, 15, 16, 1, 10}, moved,
        Decal<vec3f>{
            1, {2, 3}, {{4, 5, 6}, {7, 8, 9}, {10, 11, 12}}, {{{13, 14, 15, 16}, {17, 18, 19, 20}}}, {21, 22}});

    Numbers counting(64);
    std::iota(counting.begin(), counting.end(), 1);
    const double* next = counting.data();
    const auto wide = take<Wide<vec3f>>(next);
    expect_numbers({64 * 100 + 17 - 1},
                   term<"ends", "wide">([]<Vec3 V>(Wide<V> all) { return all.h7 * 100 + all.c0 - all.a0; }), wide);
    CHECK(pack(wide).floats[63] == 64);
}

TEST_CASE("conditions are parameters, members and results, and compare vectors by component") {
    constexpr auto compared = term<"compared", "a", "b">([]<Vec3 V>(V a, V b) {
        const auto truth = [](const auto& condition) { return math::select(condition, scalar_t<V>(1), 0); };
        return std::array{math::select(a < b || math::equal(a, 5), a, -b), math::select(!(a >= 2) && b > 0, 1, b),
                          V{truth(math::any(a > b)), truth(math::all(a <= b)), truth(is_large(flagged(b, a.x < 2)))}};
    });
    expect_numbers({1, 5, -2, 1, 4, 2, 1, 0, 1}, compared, vec3f{1, 5, 3}, vec3f{3, 4, 2});

    const std::array wanted{1.F, 0.F, 2.F};
    std::array<float, 3> sizes{}, flags{};
    evaluate_batch(flagged, {sizes, flags}, vec3f{3, 0, 0}, wanted);
    CHECK(flags == std::array{1.F, 0.F, 1.F});
    static_assert(is_large(flagged(vec3f{3, 0, 0}, true)) && !is_large(flagged(vec3f{3, 0, 0}, false)));
}

TEST_CASE("a table is indexed and interpolated, and held at its ends") {
    constexpr auto read = term<"read", "x">(
        []<Scalar S>(S x) { return basic_vec4<S>{squares.at(x * 4), squares(x), corners(x, x).x, corners(1, x).y}; });
    expect_numbers({4, 6.5, 6.25, 6}, read, 0.625F);
    expect_numbers({0, 0, 0, 1}, read, -3.F);
    expect_numbers({16, 16, 10, 15}, read, 1e30F);
}

/// Its numbers count up from 0.
template <class Entry>
constexpr auto counting = [] {
    float next = 0;
    return constant_table<"counting">(detail::assemble<std::array<Entry, 9>>([&] { return next++; }));
}();

TEST_CASE_TEMPLATE("each lane reads its own entries, of any width, up to the table's last", Entry, float, vec2f, vec3f,
                   vec4f) {
    constexpr auto read = term<"read", "index">(
        []<Scalar S>(S index) { return std::array{counting<Entry>.at(index), counting<Entry>(index / 8)}; });
    constexpr int width = detail::numbers_in<Entry>();
    std::vector<float> indices;
    Numbers expected;
    for (int lane = 0; lane < 70; ++lane) {
        const double index = lane * 7 % 17 / 2.0;
        indices.push_back(static_cast<float>(index));
        for (const double place : {std::floor(index), index}) {
            for (int k = 0; k < width; ++k) expected.push_back(place * width + k);
        }
    }
    on_the_cpu(back_ends_of(read), indices, [&](const std::string& back_end, const Numbers& results) {
        CHECK_MESSAGE(results == expected, back_end);
    });
}

TEST_CASE("loops carry a value, nest, and index arrays") {
    constexpr auto horner = term<"horner", "factors", "x">([]<Scalar S>(std::array<S, 4> factors, S x) {
        const S value = math::repeat<4>(S(0), [&](S sum, S i) { return sum * x + math::at(factors, i); });
        const auto triangle = math::repeat<3>(basic_vec2<S>{0, 1}, [&](basic_vec2<S> pair, S i) {
            return basic_vec2<S>{math::repeat<2>(pair.x, [&](S sum, S j) { return sum + i * j + x * x; }),
                                 pair.y + pair.x};
        });
        return basic_vec4<S>{value, triangle.x, triangle.y, math::at(factors, x - 8.5F) + math::at(factors, x)};
    });
    expect_numbers({1234, 603, 602, 6}, horner, std::array{1.F, 2.F, 3.F, 4.F}, 10.F);
}

TEST_CASE("`when` does no work on lanes that all agree") {
    int calls = 0;
    const auto lazy =
        term<"lazy", "x">([&]<Scalar S>(S x) { return math::when(x > 0, [&] { return ++calls, x * 2; }, -1); });
    std::vector<float> values(1000, -3);
    values[500] = 4;
    evaluate_batch(lazy, values, values);
    CHECK(calls == 1);
    CHECK((values[499] == -1 && values[500] == 8));
}

TEST_CASE("GLM's vectors and matrices convert at the edge") {
    constexpr auto turned = term<"turned", "m", "v", "uv">(
        []<Vec3 V>(mat3_t<V> m, vec4_t<V> v, vec2_t<V> uv) { return vec4_t<V>{m * v.xyz(), uv.y}; });
    const glm::mat3 m(1, 2, 3, 4, 5, 6, 7, 8, 10);
    const glm::vec4 result = turned(m, glm::vec4(1, 10, 100, 0), glm::vec2(0, 9));
    CHECK(result == glm::vec4(m * glm::vec3(1, 10, 100), 9));
    const glm::mat3 back = math::transpose(m);
    CHECK(back == glm::transpose(m));
    CHECK(
        Decal<glm::vec3>{.opacity = 1, .offset = glm::vec2(1, 2), .basis = m, .tints = {}, .weights = {}}.basis[2].z ==
        10);

    const std::vector<glm::vec2> uvs{{0, 1}, {2, 3}};
    std::vector<glm::vec4> results(2);
    evaluate_batch(turned, output_members(results), constant_fields(m), glm::vec4(0, 1, 0, 0), members(uvs));
    CHECK(results[1] == glm::vec4(4, 5, 6, 3));
}

TEST_CASE("the bound of a look-up grows with the range of the texels that it blends") {
    const auto bound = [](const Accuracy& level, std::array<float, 4> texels) {
        const std::array levels{ImageLevel(texels, 2, 2, 1)};
        return tolerance(level, textured, ImageView(levels), vec2d{0.5, 0.5}, 0).x;
    };
    // At a saddle a slip of the place changes nothing, but rounded weights do.
    CHECK(std::abs(bound(accuracy::gpu, {0, 2, 2, 0}) - (3 * 2 / 256.0 + 1 / 2048.0 + 2e-5)) < 1e-6);
    CHECK(std::abs(bound(accuracy::gpu, {1, 1, 1, 1}) - (1 / 2048.0 + 2e-5)) < 1e-6);
    CHECK(std::abs(bound(accuracy::cpu, {0, 2, 2, 0}) - 1e-5) < 1e-6);
}

TEST_CASE("an image is filtered as a GPU does it, and the bound allows for its 8 bits") {
    const Picture picture = random_picture();
    const auto levels = picture.levels();
    const ImageView image = view_of(levels);
    const auto red = [&](std::size_t level, std::size_t column, std::size_t row) {
        return static_cast<double>(levels[level].texel(column, row).x);
    };
    CHECK(textured(image, vec2d{2.5 / 8, 1.5 / 4}, 0).x == red(0, 2, 1));
    CHECK(textured(image, vec2d{-3, 7}, -1).x == (red(0, 0, 3) + red(0, 7, 3)) / 2);
    CHECK(textured(image, vec2d{0.25, 0.25}, 1.25).x == 0.75 * (red(1, 0, 0) + red(1, 1, 0)) / 2 + 0.25 * red(2, 0, 0));

    Random random(1);
    std::vector<vec3f> places(2001);
    for (vec3f& place : places) place = {random.real(-2, 3), random.real(-0.3, 1.3), random.real(-0.5, 2.5)};
    const auto judge = [&](const std::string& back_end, const Accuracy& level, const std::vector<float>& results) {
        double worst = 0, widest = 0;
        for (std::size_t i = 0; i < places.size(); ++i) {
            const vec2d uv(vec2f{places[i].x, places[i].y});
            const vec4d bound = tolerance(level, textured, image, uv, places[i].z);
            const float* next = &results[4 * i];
            const vec4d share = (take<vec4d>(next) - textured(image, uv, places[i].z)) / bound;
            worst = std::max({worst, gap(share.xyz(), 0), gap(share.w, 0)});
            widest = std::max(widest, bound.x);
        }
        CHECK_MESSAGE(worst <= 1, back_end);
        CHECK(widest < (3 * 4 + 4 / 8.0) * level.filter + 2e-4);  // texels lie between 0 and 4
    };
    std::vector<float> results(4 * places.size()), inputs;
    const Field3 place(places);
    const auto out = describing::columns(std::span(results), 4);
    evaluate_batch(textured, {out[0], out[1], out[2], out[3]}, image,
                   vec2_t<Field3>{place.components[0], place.components[1]}, place.components[2]);
    judge("a batch", accuracy::cpu, results);

    for (const vec3f& at : places) flatten(at, inputs);
    for (const Runner& runner : runners()) {
        if (skipped(runner.missing())) continue;
        const Language language = runner.language;
        const std::string body = declare(language, describing::type_name<vec4f>(language), "texel") +
                                 "texel = hw_textured(" + picture_argument(language) + ", " +
                                 describing::type_name<vec2f>(language) + "(arg(0), arg(1)), arg(2));\n" +
                                 write_results({"texel.x", "texel.y", "texel.z", "texel.w"});
        judge(runner.name, accuracy::gpu,
              runner.run(
                  {.library = emit(language, textured), .body = body, .inputs = 3, .outputs = 4, .picture = &picture},
                  inputs));
    }
}

#ifdef __cpp_exceptions
TEST_CASE("an image whose sizes disagree is refused") {
    const std::vector<float> floats(12);
    CHECK(has(refusal([&] { return ImageLevel(floats, 2, 2); }), "2 by 2 texels and 4 channels was given 12 floats"));
    CHECK(has(refusal([&] { return ImageLevel(floats, 0, 2); }), "sides of 1 to 65536"));
    CHECK(has(refusal([] { return ImageView(View<ImageLevel>{}); }), "at least one level"));
}
#endif

static_assert([] {
    constexpr std::array floats{1.F, 3.F};
    const std::array levels{ImageLevel(floats, 2, 1, 1)};
    return textured(ImageView(levels), vec2f{0.5, 0.5}, 0) == vec4f{2, 0, 0, 1};
}());

}  // namespace agreement_values_test
