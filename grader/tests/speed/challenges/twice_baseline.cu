#include "twice.cu"

void twice(const int* in, int* out, int n) {
  warpbook::timer::for_each(n, [=] __device__(size_t i) { out[i] = 2 * in[i]; });
}
