// The functions that a material gives a shader, as an engine calls them.
#include "../support/coated.hpp"
#include "../support/everywhere.hpp"

namespace emit_materials_test {
namespace {

using namespace halfway;

/// Declares `up`, (arg(1), arg(1), arg(2)), a `surface` that faces it, a `count` of arg(0), and an `answer`.
std::string setting(Language language) {
    const std::string vector = vector_type(language);
    return declare(language, "hw_Surface", "surface") + declare(language, vector, "up") +
           declare(language, vector, "answer") + declare(language, integer_type(language), "count") +
           "count = " + integer_type(language) + "(arg(0));\nup = " + vector +
           "(arg(1), arg(1), arg(2));\nsurface.position = up - up;\nsurface.normal = up;\n";
}

std::string answer() { return write_results({"answer.x", "answer.y", "answer.z"}); }

bool takes_pointer(Language language) { return language == Language::msl || language == Language::cuda; }

/// The shader's own `hw_load_light`.
std::string loader(Language language) {
    if (takes_pointer(language)) return "";
    if (language == Language::wgsl)
        return "fn hw_load_light(index: i32, position: vec3f) -> hw_Light { return lights[index]; }\n";
    return "hw_Light hw_load_light(int index, " + vector_type(language) + " position) { return lights[index]; }\n";
}

constexpr vec3f source{3, 0, 4};

std::vector<Block> three_lights() {
    const std::vector lights{pack(point_light(source, vec3f{25, 0, 0})),
                             pack(directional_light(source, vec3f{0, 1, 0})),
                             pack(spot_light(source, -source, vec3f{0, 0, 25}, 0.25, 0.5))};
    const std::vector materials{pack(BlinnPhong<vec3f>{
        .ambient = {1, 1, 1}, .diffuse = {0.5, 0.5, 0.5}, .specular = {0.25, 0.25, 0.25}, .shininess = 2})};
    return {block_of<BlinnPhong>("materials", materials), block_of<Light>("lights", lights)};
}

/// The kernel shades with none, one and all of `three_lights`.
void check_three_lights(const Runner& runner, const Kernel& kernel) {
    const auto results = runner.run(kernel, std::array<float, 9>{0, 0, 1, 1, 0, 1, 3, 0, 1});
    const std::array expected{0.0, 0.0, 1.0, 0.625, 0.0, 1.0, 0.625, 0.625, 1.625};
    for (std::size_t i = 0; i < expected.size(); ++i) CHECK(gap(results[i], expected[i]) < 2e-5);
}

}  // namespace

TEST_CASE("shading from uploaded bytes, with a count of lights chosen at run time") {
    on_each_runner([&](const Runner& runner) {
        // A structured buffer is no array, so HLSL takes it through `load_lights`.
        for (const bool storage : {false, runner.language != Language::hlsl}) {
            const std::string body = setting(runner.language) +
                                     "answer = hw_blinn_phong_shade(materials[0], surface, up, up, lights, count);\n" +
                                     answer();
            check_three_lights(runner, {emit(runner.language, {.max_lights = 3}, emitted<BlinnPhong>), body, 3, 3,
                                        three_lights(), storage});
        }
    });
}

TEST_CASE("one's own loop begins a point once, adds each light and finishes") {
    on_each_runner([&](const Runner& runner) {
        Emitter emitter(runner.language);
        const MaterialNames names = emitter.add(emitted<BlinnPhong>);
        const std::string loop =
            detail::fill(detail::spelling_of(runner.language).loop, {"i", "0", "i < count", "i++"});
        const std::string body = setting(runner.language) + declare(runner.language, names.shading, "shading") +
                                 "shading = " + names.begin + "(materials[0], surface, up);\n" + loop +
                                 "shading = " + names.add_light + "(shading, lights[i]); }\nanswer = " + names.finish +
                                 "(shading, up);\n" + answer();
        check_three_lights(runner, {emitter.text(), body, 3, 3, three_lights()});
    });
}

TEST_CASE("one's own loop may change a light's incidence") {
    on_each_runner([&](const Runner& runner) {
        Emitter emitter(runner.language);
        const MaterialNames names = emitter.add(emitted<BlinnPhong>);
        const std::string loop =
            detail::fill(detail::spelling_of(runner.language).loop, {"i", "0", "i < count", "i++"});
        // Each light is added twice, at half its strength.
        const std::string add = "shading = " + names.add_incidence + "(shading, falling, lights[i]);\n";
        const std::string body = setting(runner.language) + declare(runner.language, names.shading, "shading") +
                                 declare(runner.language, "hw_Incidence", "falling") + "shading = " + names.begin +
                                 "(materials[0], surface, up);\n" + loop + "falling = " + names.incidence +
                                 "(lights[i], shading.position);\nfalling.strength *= 0.5f;\n" + add + add +
                                 "}\nanswer = " + names.finish + "(shading, up);\n" + answer();
        check_three_lights(runner, {emitter.text(), body, 3, 3, three_lights()});
    });
}

TEST_CASE("the ready-made loop reads a buffer of any length in place, and keeps faint lamps beside a sun") {
    const std::vector materials{pack(Phong<vec3f>{.diffuse = {1, 1, 1}})};
    on_each_runner([&](const Runner& runner) {
        const bool has_storage = runner.name != "GLSL 330" && runner.name != "GLSL ES";
        const std::size_t count = has_storage ? 10'000 : 200;
        std::vector lights(count, pack(directional_light(vec3f{0, 0, 1}, vec3f{3e-3F, 1, 0})));
        lights.back() = pack(directional_light(vec3f{0, 0, 1}, vec3f{1e5F, 1, 0}));
        const std::string list = takes_pointer(runner.language) ? "lights, count" : "count";
        const Kernel kernel{emit(runner.language, {.load_lights = true}, emitted<Phong>),
                            setting(runner.language) + "answer = hw_phong_shade(materials[0], surface, up, up, " +
                                list + ");\n" + answer(),
                            3,
                            3,
                            {block_of<Phong>("materials", materials), block_of<Light>("lights", lights)},
                            true,
                            nullptr,
                            loader(runner.language)};
        const auto results = runner.run(kernel, std::array{static_cast<float>(count), 0.F, 1.F, 4.F, 0.F, 1.F});
        CHECK(gap(results[0], 1e5 + 3e-3 * static_cast<double>(count - 1)) < 2e-5 * 1e5);
        CHECK(gap(results[1] / static_cast<float>(count), 1) < 2e-5);
        CHECK(gap(results[4], 4) < 1e-4);
    });
}

TEST_CASE("a shader makes the lights that C++ makes") {
    constexpr vec3d at{1, 2, 3}, aim{0, 3, 4}, color{4, 5, 6};
    std::vector<std::string> paths;
    add_paths<Light<vec3f>>("made", paths);
    Numbers expected;
    for (const Light<vec3d>& light :
         {Light<vec3d>{.position = at, .kind = 0, .color = color},
          Light<vec3d>{.position = at, .color = color, .attenuation = {0, 0, 1}, .inverse_range = 0.125},
          Light<vec3d>{at, 2, color, 1, color, 0, aim / 5, std::cos(0.5), 1 / (std::cos(0.25) - std::cos(0.5))},
          Light<vec3d>{
              at, 1, color, 1, {0, 0, 1}, 0, aim / 5, std::cos(0.002), 1 / (std::cos(0.001) - std::cos(0.002))}})
        flatten(light, expected);
    on_each_runner([&](const Runner& runner) {
        const Language language = runner.language;
        const auto vector = [&](const char* name, const char* numbers) {
            return declare(language, vector_type(language), name) + name + " = arg(0) * " + vector_type(language) +
                   numbers + ";\n";
        };
        std::string body = declare(language, "hw_Light", "made") + vector("at", "(1, 2, 3)") +
                           vector("aim", "(0, 3, 4)") + vector("shine", "(4, 5, 6)");
        std::size_t next = 0;
        for (const char* call :
             {"hw_directional_light(at, shine)", "hw_point_light(at, shine, 8 * arg(0))",
              "hw_with_attenuation(hw_spot_light(at, aim, shine, arg(0) / 4, arg(0) / 2, arg(1)), shine)",
              "hw_spot_light(at, aim, shine, arg(0) / 1000, arg(0) / 500, arg(1))"}) {
            body += std::string("made = ") + call + ";\n";
            for (const std::string& path : paths) body += "r[" + std::to_string(next++) + "] = " + path + ";\n";
        }
        if (language == Language::essl) {  // which turns no integer into a float
            for (const std::string number : {"8 *", "/ 4", "/ 2", "/ 1000", "/ 500"})
                body.insert(body.find(number) + (number[0] == '8' ? 1 : number.size()), ".0");
        }
        const auto results =
            runner.run({emit(language, emitted<Light>), body, 2, expected.size()}, std::array{1.F, 0.F});
        for (std::size_t i = 0; i < expected.size(); ++i)
            CHECK_MESSAGE(gap(results[i], expected[i]) <= 1e-6 * std::abs(expected[i]), paths[i % paths.size()]);
        CHECK(results[expected.size() - 2] <= std::cos(0.002));  // or the axis would be dim
    });
}

TEST_CASE("a coat that is fixed at 0 prints no coat, and fixed members are not read") {
    const auto bare = with_fixed(emitted<Coated>, {{"coat", 0}}, "Bare");
    CHECK(has(emit(Language::glsl, emitted<Coated>), "ggx"));
    for (const std::string& text : {emit(Language::glsl, bare), emit(Language::glsl, scattering_of(bare))}) {
        for (const char* word : {"ggx", "facet", "specular_sum", "material.coat", "material.roughness"})
            CHECK_MESSAGE(!has(text, word), word);
    }

    const Coated<vec3f> material{{0.5, 0.25, 1}, 1, 0.5};
    const Light<vec3f> light = point_light(source, vec3f{25, 25, 25});
    const Surface<vec3f> surface{.normal = {0, 0, 1}};
    const auto satin = with_fixed(emitted<Coated>, {{"color", vec3f{1, 0, 0}}, {"roughness", 0.75}}, "Satin");
    for (const auto& [name, same] :
         {std::pair{"coated", material}, {"bare", {material.color, 0}}, {"satin", {{1, 0, 0}, 1, 0.75}}}) {
        const std::string call =
            std::string("answer = hw_") + name + "_direct(materials[0], surface, up, lights[count]);\n";
        const vec3f expected = direct(same, surface, surface.normal, light);
        on_each_runner([&](const Runner& runner) {
            const auto results = runner.run(
                {emit(runner.language, emitted<Coated>, bare, satin),
                 setting(runner.language) + call + answer(),
                 3,
                 3,
                 {block_of<Coated>("materials", {pack(material)}), block_of<Light>("lights", {pack(light)})}},
                std::array{0.F, 0.F, 1.F});
            CHECK(gap(vec3f{results[0], results[1], results[2]}, expected) < 1e-5);
        });
    }
}

TEST_CASE("a metal with no glow keeps no diffuse sum, and reads neither member") {
    const std::string text =
        emit(Language::glsl, with_fixed(emitted<MetallicRoughness>, {{"metallic", 1}, {"emissive", 0}}, "Metal"));
    CHECK(has(text, "specular_sum"));
    for (const char* word : {"diffuse_sum", "material.metallic", "material.emissive"})
        CHECK_MESSAGE(!has(text, word), word);
}

TEST_CASE("a member that cannot be fixed is named") {
    const auto mistake = [](const FixedMember& member) {
        return refusal([&] { return emit(Language::glsl, with_fixed(emitted<Coated>, {member})); });
    };
    CHECK(has(mistake({"cote", 0}), R"(no member "cote" to fix; there are color, coat, roughness)"));
    CHECK(has(mistake({"coat.weight", 0}), R"(no member "coat.weight")"));
    CHECK(has(mistake({"coat", vec3f{}}), R"("coat" holds 1 numbers, but is fixed with 3)"));
    CHECK(has(mistake({"coat", 1e300}), "not finite"));
    CHECK(has(refusal([] { return emit(Language::glsl, emitted<Coated>, with_fixed(emitted<Coated>, {{"coat", 0}})); }),
              "two different definitions"));
}

}  // namespace emit_materials_test
