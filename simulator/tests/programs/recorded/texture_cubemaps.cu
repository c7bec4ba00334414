// Fetches from cubemaps whose texels count up from 0.
#include "textures.cuh"

FETCH(Cube, texCubemap<float4>(t, p.x, p.y, p.z));
FETCH(LayeredCube, texCubemapLayered<float4>(t, p.x, p.y, p.z, int(p.w)));

void show(const Points& points) {
  for (int i = 0; i < 20; ++i) printf(" %.8g", points.at[i].x);
  printf("\n");
}

int main() {
  setvbuf(stdout, nullptr, _IOLBF, 0);
  float texels[4 * 4 * 12];
  for (int i = 0; i < 4 * 4 * 12; ++i) texels[i] = i;
  const cudaChannelFormatDesc format = format_of(kFloat, 32);
  const auto cube = array_of(texels, format, {4, 4, 6}, cudaArrayCubemap);
  const auto cubes = array_of(texels, format, {4, 4, 12}, cudaArrayCubemap | cudaArrayLayered);
  // Each face, then edges and corners, then any direction.
  Points points{{{1, .3, .6},
                 {-1, .3, .6},
                 {.3, 1, .6},
                 {.3, -1, .6},
                 {.3, .6, 1},
                 {.3, .6, -1},
                 {1, 1, 1},
                 {1, 1, 0},
                 {1, 0, 1},
                 {0, -1, 1},
                 {-1, -1, -1},
                 {3, 2.9, .1}}};
  for (int i = 12; i < kPoints; ++i) {
    points.at[i] = {random_between(-2, 2), random_between(-2, 2), random_between(-2, 2),
                    i % 3 * 1.f};
  }
  for (const cudaTextureAddressMode mode : kAddressModes) {
    for (const bool linear : {false, true}) {
      printf("mode %d, linear %d:", mode, linear);
      show(fetched(cube, sampler_of(mode, linear, true), points, Cube{}));
    }
  }
  printf("not normalized:");
  show(fetched(cube, sampler_of(cudaAddressModeWrap, true, false), points, Cube{}));
  printf("layered:");
  show(fetched(cubes, sampler_of(cudaAddressModeClamp, true, true), points, LayeredCube{}));
  cudaFreeArray(cube.res.array.array);
  cudaFreeArray(cubes.res.array.array);
  printf("%s\n", cudaGetErrorName(cudaGetLastError()));
}
