// Fails unless two of the demo's pictures agree in their CPU and GPU panels, to one step, and have a lit middle.
#include "../../examples/common/map.hpp"

#include <fstream>
#include <iostream>
#include <iterator>

int main(int /*argc*/, char** argv) {
    const auto read = [](const char* path) {
        std::ifstream file(path, std::ios::binary);
        return decode_image(std::vector<unsigned char>(std::istreambuf_iterator(file), {}));
    };
    const auto first = read(argv[1]), second = read(argv[2]);
    if (!first || !second || first->size != second->size) return 2;
    const auto side = static_cast<std::size_t>(first->size.y);
    int different = 0;
    for (std::size_t i = 0; i < first->texels.size(); ++i) {
        const glm::ivec4 gap = abs(glm::ivec4(first->texels[i]) - glm::ivec4(second->texels[i]));
        if (i % (3 * side) < 2 * side && any(greaterThan(gap, glm::ivec4(1)))) ++different;
    }
    const int middle = first->texels[side / 2 * 3 * side + side / 2].r;
    std::cout << different << " pixels differ; the middle has a red of " << middle << '\n';
    return different == 0 && middle > 64 ? 0 : 1;
}
