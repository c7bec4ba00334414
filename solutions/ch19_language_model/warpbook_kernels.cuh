// Your answers to six exercises of this chapter. Each file gets a namespace of its own, in which
// its kernels, its constants and its main are out of the others' way.
#pragma once

// A header that a file includes must have been read outside these namespaces first. The grader
// sees to that for any others. With plain nvcc, add yours here.
#include <cuda_bf16.h>

#include <algorithm>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>

// In a namespace, main is a function like any other, and compilers miss its return statement.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wreturn-type"
#pragma nv_diag_suppress implicit_return_from_non_void_function
namespace rms_norm_file {
#include "rms_norm.cu"
}
namespace rotary_file {
#include "rotary.cu"
}
namespace swiglu_file {
#include "swiglu.cu"
}
namespace matvec_file {
#include "matvec.cu"
}
namespace kv_cache_file {
#include "kv_cache.cu"
}
namespace top_k_file {
#include "top_k.cu"
}
#pragma nv_diag_default implicit_return_from_non_void_function
#pragma GCC diagnostic pop

using kv_cache_file::attend_to_cache;
using rms_norm_file::rms_norm;
using rotary_file::apply_rotary;
using swiglu_file::swiglu;
using top_k_file::sample_top_k;

// Yours, for any number of rows. It gets them in slices that keep to its contract.
inline void matvec(const __nv_bfloat16* w, const float* x, float* y, int rows, int columns) {
  const int slice = std::min(65'536, 34'000'000 / columns / 4 * 4);
  for (int first = 0; first < rows; first += slice) {
    matvec_file::matvec(w + static_cast<size_t>(first) * columns, x, y + first,
                        std::min(slice, rows - first), columns);
  }
}
