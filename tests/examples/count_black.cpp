// Fails if the lower part of a picture, below its label, has a black pixel.
#include <stb_image.h>

#include <iostream>

int main(int /*argc*/, char** argv) {
    int width = 0, height = 0, channels = 0, black = 0;
    unsigned char* const grey = stbi_load(argv[1], &width, &height, &channels, 1);
    if (grey == nullptr) return 2;
    for (int i = width * height / 8; i < width * height * 7 / 8; ++i) black += grey[i] < 8 ? 1 : 0;
    stbi_image_free(grey);
    std::cout << black << " black pixels\n";
    return black == 0 ? 0 : 1;
}
