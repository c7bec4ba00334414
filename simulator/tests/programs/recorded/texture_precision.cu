// How many bits of a normalized coordinate count, and how a border colour is rounded.
#include "textures.cuh"

FETCH(Plane, tex2D<float4>(t, p.x, p.y));
FETCH(Volume, tex3D<float4>(t, p.x, p.y, p.z));

float texels[1 << 19];

// Only the first column is 0, so each result is a weight of the filter.
void show_steps(cudaExtent size) {
  for (size_t i = 0; i < sizeof texels / sizeof(float); ++i) texels[i] = i % size.width != 0;
  const cudaResourceDesc array = array_of(texels, format_of(kFloat, 32), size);
  const cudaTextureDesc sampler = sampler_of(cudaAddressModeClamp, true, true);
  Points points{};
  for (float4& p : points.at) p.x = random_between(0.5 / size.width, 1.5 / size.width);
  points = size.depth ? fetched(array, sampler, points, Volume{})
                      : fetched(array, sampler, points, Plane{});
  float sum = 0;
  for (const float4& p : points.at) sum += p.x * 256;
  printf("%zu x %zu x %zu: %g %08x\n", size.width, size.height, size.depth, sum,
         digest(&points, sizeof points));
  cudaFreeArray(array.res.array.array);
}

void show_borders(cudaChannelFormatKind kind, int bits) {
  const cudaResourceDesc array = array_of(texels, format_of(kind, bits, 4), {2, 2, 0});
  const bool is_signed = kind == kSigned;
  cudaTextureDesc sampler = sampler_of(cudaAddressModeBorder, false, false);
  sampler.readMode = cudaReadModeNormalizedFloat;
  const double largest = (1 << (bits - is_signed)) - 1;
  printf("%c%d:", is_signed ? 's' : 'u', bits);
  for (int round = 0; round < 10; ++round) {
    for (float& channel : sampler.borderColor) channel = random_between(is_signed ? -1 : 0, 1);
    const float4 border = fetched(array, sampler, {{{-1, -1}}}, Plane{}).at[0];
    const float* given = sampler.borderColor;
    for (const float channel : {border.x, border.y, border.z, border.w}) {
      printf(" %.3f>%.0f", *given++ * largest, channel * largest);
    }
  }
  printf("\n");
  cudaFreeArray(array.res.array.array);
}

int main() {
  setvbuf(stdout, nullptr, _IOLBF, 0);
  for (const size_t width :
       {2047, 4095, 4099, 8191, 8192, 8195, 16383, 16387, 32767, 32771, 65535, 65539, 131071}) {
    show_steps({width, 2, 0});
  }
  show_steps({16384, 2, 0});
  show_steps({4099, 2, 2});
  show_steps({8195, 2, 2});
  for (const int bits : {8, 16}) {
    show_borders(kUnsigned, bits);
    show_borders(kSigned, bits);
  }
}
