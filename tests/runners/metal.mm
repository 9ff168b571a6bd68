// Runs MSL with Apple's own compiler and GPU. It builds only on macOS.
#include "routes.hpp"

#import <Metal/Metal.h>

#include <stdexcept>

std::vector<float> run_metal(const Kernel& kernel, std::span<const float> inputs) {
    @autoreleasepool {
        const std::size_t count = inputs.size() / kernel.inputs;
        id<MTLDevice> device = MTLCreateSystemDefaultDevice();
        if (device == nil) throw std::runtime_error("this Mac has no Metal device");
        NSError* error = nil;
        id<MTLLibrary> library = [device newLibraryWithSource:@(msl_source(kernel).c_str()) options:nil error:&error];
        if (library == nil) throw std::runtime_error(error.localizedDescription.UTF8String);
        id<MTLComputePipelineState> pipeline =
            [device newComputePipelineStateWithFunction:[library newFunctionWithName:@"run"] error:&error];
        if (pipeline == nil) throw std::runtime_error(error.localizedDescription.UTF8String);

        const auto upload = [&](std::span<const std::byte> bytes) {
            return [device newBufferWithBytes:bytes.data() length:bytes.size() options:MTLResourceStorageModeShared];
        };
        const std::vector<float> zeros(count * kernel.outputs);
        id<MTLBuffer> results = upload(std::as_bytes(std::span(zeros)));

        id<MTLCommandQueue> queue = [device newCommandQueue];
        id<MTLCommandBuffer> commands = [queue commandBuffer];
        id<MTLComputeCommandEncoder> encoder = [commands computeCommandEncoder];
        [encoder setComputePipelineState:pipeline];
        [encoder setBuffer:upload(std::as_bytes(inputs)) offset:0 atIndex:0];
        [encoder setBuffer:results offset:0 atIndex:1];
        for (std::size_t i = 0; i < kernel.blocks.size(); ++i) {
            [encoder setBuffer:upload(kernel.blocks[i].bytes) offset:0 atIndex:i + 2];
        }
        if (kernel.picture != nullptr) {
            MTLTextureDescriptor* shape =
                [MTLTextureDescriptor texture2DDescriptorWithPixelFormat:MTLPixelFormatRGBA16Float
                                                                   width:Picture::width
                                                                  height:Picture::height
                                                               mipmapped:YES];
            shape.mipmapLevelCount = Picture::level_count;
            id<MTLTexture> texture = [device newTextureWithDescriptor:shape];
            const std::vector<std::uint16_t> halves = kernel.picture->halves();
            for (std::size_t i = 0, first = 0; i < Picture::level_count; first += kernel.picture->texels[i++].size()) {
                [texture replaceRegion:MTLRegionMake2D(0, 0, Picture::width >> i, Picture::height >> i)
                           mipmapLevel:i
                             withBytes:&halves[first]
                           bytesPerRow:8 * (Picture::width >> i)];
            }
            MTLSamplerDescriptor* filter = [MTLSamplerDescriptor new];
            filter.minFilter = filter.magFilter = MTLSamplerMinMagFilterLinear;
            filter.mipFilter = MTLSamplerMipFilterLinear;
            filter.sAddressMode = MTLSamplerAddressModeRepeat;
            [encoder setTexture:texture atIndex:0];
            [encoder setSamplerState:[device newSamplerStateWithDescriptor:filter] atIndex:0];
        }
        [encoder dispatchThreads:MTLSizeMake(count, 1, 1) threadsPerThreadgroup:MTLSizeMake(group_size, 1, 1)];
        [encoder endEncoding];
        [commands commit];
        [commands waitUntilCompleted];
        if (commands.error != nil) throw std::runtime_error(commands.error.localizedDescription.UTF8String);

        const auto* first = static_cast<const float*>(results.contents);
        return {first, first + zeros.size()};
    }
}
