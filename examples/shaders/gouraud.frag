in vec3 color;
out vec4 linear_color;

void main() {
    linear_color = vec4(color, 1.0);
}
