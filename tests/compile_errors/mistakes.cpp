// Each macro turns on one mistake, whose message the test reads. With none, this compiles.
#include <halfway/emit.hpp>

namespace {

struct Rgba {
    float x, y, z, w;
};

template <class V>
struct Swapped {
    halfway::scalar_t<V> roughness, metallic;
    using fields = halfway::Fields<"Swapped", "metallic", "roughness">;
};

struct Counted {
    int count;
};

template <class V>
struct Holder {
    V color;
    Counted counted;
    using fields = halfway::Fields<"Holder", "color", "counted">;
};

template <class V>
struct Switched {
    halfway::condition_t<V> is_on;
    using fields = halfway::Fields<"Switched", "is_on">;
};

/// No mistake: a list may give other names, and a struct may have a destructor.
template <class V>
struct Renamed {
    V base_color;
    constexpr ~Renamed() { base_color = {}; }
    using fields = halfway::Fields<"Renamed", "albedo">;
};
static_assert(sizeof(halfway::Packed<Renamed>) == 16);

}  // namespace

int main() {
    using namespace halfway;
#ifdef BRANCH
    emit(Language::glsl, term<"sign_of", "x">([]<Scalar S>(S x) {
             if (x > 0) return x;
             return -x;
         }));
#elifdef NO_VEC3
    lambert(Rgba{}, Rgba{});
#elifdef TYPE_OF_PARAMETER
    term<"f", "v", "c">([]<Vec3 V>(V v, Counted) { return v; })(vec3f{}, 1);
#elifdef TYPE_OF_PARAMETER_EMITTED
    emit(Language::glsl, term<"f", "v", "c">([]<Vec3 V>(V v, Counted) { return v; }));
#elifdef TYPE_OF_MEMBER
    term<"f", "holder">([]<Vec3 V>(Holder<V> holder) { return holder.color; })(Holder<vec3f>{});
#elifdef TYPE_OF_MEMBER_EMITTED
    emit(Language::glsl, emitted<Holder>);
#elifdef TYPE_OF_MEMBER_PACKED
    pack(Holder<vec3f>{});
#elifdef TYPE_OF_RESULT
    term<"f", "v">([]<Vec3 V>(V) { return Counted{}; })(vec3f{});
#elifdef TYPE_OF_RESULT_EMITTED
    emit(Language::glsl, term<"f", "v">([]<Vec3 V>(V) { return Counted{}; }));
#elifdef CONDITION_PACKED
    pack(Switched<vec3f>{});
#elifdef NAME_COUNT
    term<"my_rim", "n">([]<Vec3 V>(V n, V v) { return lambert(n, v); })(vec3f{}, vec3f{});
#elifdef NAME_COUNT_EMITTED
    emit(Language::glsl, term<"my_rim", "a", "b", "c">([]<Scalar S>(S a, S b) { return a * b; }));
#elifdef FIELD_ORDER
    emit(Language::glsl, emitted<Swapped>);
#elifdef FIELD_ORDER_PACKED
    pack(Swapped<vec3f>{});
#endif
    return lambert(vec3f{}, vec3f{}) == 0 ? 0 : 1;
}
