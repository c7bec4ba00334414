// Digests of fetches from each shape and format, in each mode.
#include "textures.cuh"

__device__ float4 as_floats(int4 v) {
  return {__int_as_float(v.x), __int_as_float(v.y), __int_as_float(v.z), __int_as_float(v.w)};
}

FETCH(Line, tex1D<float4>(t, p.x));
FETCH(Plane, tex2D<float4>(t, p.x, p.y));
FETCH(Volume, tex3D<float4>(t, p.x, p.y, p.z));
FETCH(LayeredLine, tex1DLayered<float4>(t, p.x, int(p.w)));
FETCH(LayeredPlane, tex2DLayered<float4>(t, p.x, p.y, int(p.w)));
FETCH(Buffer, tex1Dfetch<float4>(t, int(p.x)));
FETCH(Gather, p.w < 1 ? tex2Dgather<float4>(t, p.x, p.y, 0) : tex2Dgather<float4>(t, p.x, p.y, 3));
FETCH(Integers, as_floats(tex2D<int4>(t, p.x, p.y)));

float floats[1024];
unsigned short halves[1024];
unsigned integers[1024];

template <class Fetch>
void show(const char* name, const cudaResourceDesc& resource, Fetch fetch, bool scaled = false,
          bool filtered = true) {
  printf("%s:", name);
  for (const bool normalized : {false, true}) {
    for (const bool linear : {false, filtered}) {
      Points results[4];
      for (const cudaTextureAddressMode mode : kAddressModes) {
        cudaTextureDesc sampler = sampler_of(mode, linear, normalized);
        if (scaled) sampler.readMode = cudaReadModeNormalizedFloat;
        sampler.borderColor[0] = 0.5f;
        sampler.borderColor[3] = 1;
        Points points;
        const double low = normalized ? -0.6 : -2, high = normalized ? 1.6 : 8;
        for (float4& p : points.at) {
          p = {random_between(low, high), random_between(low, high), random_between(low, high),
               random_between(0, 4)};
        }
        results[mode] = fetched(resource, sampler, points, fetch);
      }
      printf(" %08x", digest(results, sizeof results));
    }
  }
  printf("\n");
  if (resource.resType == cudaResourceTypeArray) cudaFreeArray(resource.res.array.array);
}

int main() {
  setvbuf(stdout, nullptr, _IOLBF, 0);
  for (float& value : floats) value = random_between(-9, 9);
  for (unsigned short& value : halves) value = (random_bits() & 0x8fff) | 0x3000;
  for (unsigned& value : integers) value = random_bits();

  const cudaChannelFormatDesc four = cudaCreateChannelDesc<float4>();
  show("1D", array_of(floats, four, {7, 0, 0}), Line{});
  show("2D", array_of(floats, four, {7, 5, 0}), Plane{});
  show("3D", array_of(floats, four, {7, 5, 3}), Volume{});
  show("1D layered", array_of(floats, four, {7, 0, 3}, cudaArrayLayered), LayeredLine{});
  show("2D layered", array_of(floats, four, {7, 5, 3}, cudaArrayLayered), LayeredPlane{});
  show("gather", array_of(floats, four, {7, 5, 0}, cudaArrayTextureGather), Gather{});

  void* memory;
  cudaMalloc(&memory, sizeof floats);
  cudaMemcpy(memory, floats, sizeof floats, cudaMemcpyHostToDevice);
  cudaResourceDesc resource{cudaResourceTypeLinear};
  resource.res.linear = {memory, four, 6 * sizeof(float4)};
  show("linear", resource, Buffer{});
  resource.resType = cudaResourceTypePitch2D;
  resource.res.pitch2D = {memory, four, 7, 5, 128};
  show("pitched", resource, Plane{});
  cudaFree(memory);

  for (const int channels : {1, 2, 4}) {
    printf("%d channels\n", channels);
    show("  float", array_of(floats, format_of(kFloat, 32, channels), {7, 5, 0}), Plane{});
    show("  half", array_of(halves, format_of(kFloat, 16, channels), {7, 5, 0}), Plane{});
    for (const cudaChannelFormatKind kind : {kSigned, kUnsigned}) {
      for (const int bits : {8, 16, 32}) {
        const cudaChannelFormatDesc format = format_of(kind, bits, channels);
        printf("  %c%d", kind == kSigned ? 's' : 'u', bits);
        show("", array_of(integers, format, {7, 5, 0}), Integers{}, false, false);
        if (bits < 32) show("    normalized", array_of(integers, format, {7, 5, 0}), Plane{}, true);
      }
    }
  }
  printf("%s\n", cudaGetErrorName(cudaGetLastError()));
}
