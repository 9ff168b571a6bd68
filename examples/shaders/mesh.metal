// Flat, Gouraud and per-pixel shading. Vertices are in world space, and colours come out linear.
#include "halfway.metal"

struct Vertex {
    float3 position [[attribute(0)]];
    float3 normal [[attribute(1)]];
    float3 face_normal [[attribute(2)]];
};

// The bytes of halfway::pack go straight into `material` and `lights`.
struct Scene {
    float4x4 view_projection;
    packed_float3 eye;
    int light_count;
    packed_float3 ambient;
    hw_BlinnPhong material;
    hw_Light lights[8];
};

inline float3 lit_color(constant Scene& scene, float3 position, float3 normal) {
    return hw_blinn_phong_shade(scene.material, hw_Surface{position, normal}, float3(scene.eye) - position,
                                float3(scene.ambient), &scene.lights[0], scene.light_count);
}

// Flat: one colour for each triangle, lit at its first vertex with the face's normal.

struct Flat {
    float4 clip [[position]];
    float3 color [[flat]];
};

vertex Flat flat_vertex(Vertex in [[stage_in]], constant Scene& scene [[buffer(1)]]) {
    return {scene.view_projection * float4(in.position, 1.0f), lit_color(scene, in.position, in.face_normal)};
}

fragment float4 flat_fragment(Flat in [[stage_in]]) {
    return float4(in.color, 1.0f);
}

// Gouraud: each vertex is lit, and the colours are interpolated.

struct Gouraud {
    float4 clip [[position]];
    float3 color;
};

vertex Gouraud gouraud_vertex(Vertex in [[stage_in]], constant Scene& scene [[buffer(1)]]) {
    return {scene.view_projection * float4(in.position, 1.0f), lit_color(scene, in.position, in.normal)};
}

fragment float4 gouraud_fragment(Gouraud in [[stage_in]]) {
    return float4(in.color, 1.0f);
}

// Per pixel: positions and normals are interpolated, and each pixel is lit.

struct PerPixel {
    float4 clip [[position]];
    float3 position;
    float3 normal;
};

vertex PerPixel per_pixel_vertex(Vertex in [[stage_in]], constant Scene& scene [[buffer(1)]]) {
    return {scene.view_projection * float4(in.position, 1.0f), in.position, in.normal};
}

fragment float4 per_pixel_fragment(PerPixel in [[stage_in]], constant Scene& scene [[buffer(1)]]) {
    return float4(lit_color(scene, in.position, in.normal), 1.0f);
}
