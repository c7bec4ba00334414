// The levels of a mipmap, and the weights that fetches give to levels and to texels.
#include "show.cuh"
#include "textures.cuh"

FETCH(AtLevel, tex2DLod<float4>(t, p.x, p.y, p.w));
FETCH(Plane, tex2D<float4>(t, p.x, p.y));

cudaResourceDesc mipmap_of(cudaExtent size, unsigned levels, unsigned flags = 0) {
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<float4>();
  cudaResourceDesc resource{cudaResourceTypeMipmappedArray};
  cudaMallocMipmappedArray(&resource.res.mipmap.mipmap, &format, size, levels, flags);
  return resource;
}

cudaArray_t level_of(const cudaResourceDesc& resource, unsigned level) {
  cudaArray_t array = nullptr;
  cudaGetMipmappedArrayLevel(&array, resource.res.mipmap.mipmap, level);
  return array;
}

void show_sizes(cudaExtent size, unsigned levels, unsigned flags = 0) {
  const cudaResourceDesc resource = mipmap_of(size, levels, flags);
  printf("%u levels:", levels);
  for (unsigned level = 0; const cudaArray_t array = level_of(resource, level); ++level) {
    cudaArrayGetInfo(nullptr, &size, nullptr, array);
    printf(" %zux%zux%zu", size.width, size.height, size.depth);
    if (level == 9) break;
  }
  printf(" %s\n", cudaGetErrorName(cudaGetLastError()));
  SHOW(cudaFreeMipmappedArray(resource.res.mipmap.mipmap));
}

void show_levels(const cudaResourceDesc& resource, const cudaTextureDesc& sampler) {
  Points points{};
  int count = 0;
  for (const float level : {-1., 0., .3, .497, .499, .5, .501, .505, 1., 1.5, 1.7, 2.5, 2.8, 7.}) {
    points.at[count++] = {0.33f, 0.61f, 0, level};
  }
  const Points results = fetched(resource, sampler, points, AtLevel{});
  for (int i = 0; i < count; ++i) printf(" %g", results.at[i].x);
  const float4 plain = fetched(resource, sampler, points, Plane{}).at[0];
  printf(", column %g, no level %g\n", results.at[8].y, plain.x);
}

int main() {
  setvbuf(stdout, nullptr, _IOLBF, 0);
  show_sizes({13, 5, 0}, 9);
  show_sizes({13, 0, 0}, 2);
  show_sizes({4, 2, 9}, 9);
  show_sizes({4, 4, 9}, 9, cudaArrayLayered);

  const cudaResourceDesc ramp = mipmap_of({8, 8, 0}, 4);
  float4 texels[64];
  for (int level = 0; level < 4; ++level) {
    for (int i = 0; i < 64; ++i) texels[i] = {256.f * level, float(i % (8 >> level))};
    fill(level_of(ramp, level), texels);
  }
  for (const auto filter : {cudaFilterModePoint, cudaFilterModeLinear}) {
    // The lowest level, the highest, the bias, and whether coordinates are normalized.
    for (const float4 setting : {float4{0, 0, 0, 1}, float4{0, 9, 0, 1}, float4{0.6, 2.3, 0, 1},
                                 float4{0, 2.5, 0.7, 1}, float4{0, 3, 0, 0}}) {
      cudaTextureDesc sampler = sampler_of(cudaAddressModeClamp, false, setting.w != 0);
      sampler.mipmapFilterMode = filter;
      sampler.minMipmapLevelClamp = setting.x;
      sampler.maxMipmapLevelClamp = setting.y;
      sampler.mipmapLevelBias = setting.z;
      printf("filter %d, %g to %g, bias %g:", filter, setting.x, setting.y, setting.z);
      show_levels(ramp, sampler);
    }
  }

  // Each channel is the weight of one texel of one level.
  cudaTextureDesc trilinear = sampler_of(cudaAddressModeClamp, true, true);
  trilinear.mipmapFilterMode = cudaFilterModeLinear;
  trilinear.maxMipmapLevelClamp = 3;
  for (const int chosen : {1, 2}) {
    for (int level = 0; level < 4; ++level) {
      memset(texels, 0, sizeof texels);
      const int width = 8 >> level;
      if (level == chosen) texels[0].x = texels[1].y = texels[width].z = texels[width + 1].w = 256;
      fill(level_of(ramp, level), texels);
    }
    Points points{};
    const auto inside = [&] { return (128 + random_bits() % 256) / 256.f / (8 >> chosen); };
    for (float4& p : points.at) p = {inside(), inside(), 0, 1 + random_bits() % 256 / 256.f};
    const Points weights = fetched(ramp, trilinear, points, AtLevel{});
    for (int i = 0; i < 8; ++i) {
      const float4 p = points.at[i], w = weights.at[i];
      printf("level %d at %g %g %g: %.9g %.9g %.9g %.9g\n", chosen, p.x, p.y, p.w, w.x, w.y, w.z,
             w.w);
    }
    printf("%08x\n", digest(&weights, sizeof weights));
  }
  SHOW(cudaFreeMipmappedArray(ramp.res.mipmap.mipmap));
}
