// Usage: node run.mjs SHADER GROUPS FILE...   (or the same under Deno, which has a WebGPU of its own)
// Binds each file as a buffer, runs the compute shader, and writes the second buffer back to its file.
// A last file that ends in ".picture" holds the levels of the texture that picture.hpp describes.
import { readFileSync, writeFileSync } from "node:fs";
import process from "node:process";

async function dawnAdapter() {
  const { create, globals } = await import("webgpu");
  process.env.EGL_PLATFORM = "surfaceless";
  // Held globally, because Dawn crashes if its instance is collected while in use.
  Object.assign(globalThis, globals, { gpu: create(["backend=opengles"]) });
  return globalThis.gpu.requestAdapter({ featureLevel: "compatibility" });
}

const [shader, groups, ...files] = process.argv.slice(2);
const picture = files.at(-1)?.endsWith(".picture") ? files.pop() : undefined;
const adapter = await (globalThis.Deno ? navigator.gpu.requestAdapter() : dawnAdapter());
const { STORAGE, UNIFORM, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
const device = await adapter.requestDevice();

device.pushErrorScope("validation");
const module = device.createShaderModule({ code: readFileSync(shader, "utf8") });
const pipeline = device.createComputePipeline({ layout: "auto", compute: { module } });
const buffers = files.map((file) => {
  const bytes = readFileSync(file);
  const buffer = device.createBuffer({ size: bytes.length, usage: STORAGE | UNIFORM | COPY_SRC | COPY_DST });
  device.queue.writeBuffer(buffer, 0, bytes);
  return buffer;
});
const entries = buffers.map((buffer, binding) => ({ binding, resource: { buffer } }));
if (picture) {
  const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
  const texture = device.createTexture({ size: [8, 4], mipLevelCount: 3, format: "rgba16float", usage });
  for (let mipLevel = 0, offset = 0; mipLevel < 3; ++mipLevel) {
    const [width, height] = [8 >> mipLevel, 4 >> mipLevel];
    device.queue.writeTexture({ texture, mipLevel }, readFileSync(picture), { offset, bytesPerRow: 8 * width }, [width, height]);
    offset += 8 * width * height;
  }
  const filters = { magFilter: "linear", minFilter: "linear", mipmapFilter: "linear", addressModeU: "repeat" };
  entries.push({ binding: 14, resource: texture.createView() }, { binding: 15, resource: device.createSampler(filters) });
}
const readback = device.createBuffer({ size: buffers[1].size, usage: MAP_READ | COPY_DST });

const encoder = device.createCommandEncoder();
const pass = encoder.beginComputePass();
pass.setPipeline(pipeline);
pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
pass.dispatchWorkgroups(Number(groups));
pass.end();
encoder.copyBufferToBuffer(buffers[1], 0, readback, 0, readback.size);
device.queue.submit([encoder.finish()]);

const error = await device.popErrorScope();
if (error) {
  console.error(error.message);
  process.exit(1);
}
await readback.mapAsync(GPUMapMode.READ);
writeFileSync(files[1], new Uint8Array(readback.getMappedRange()));
process.exit(0);
