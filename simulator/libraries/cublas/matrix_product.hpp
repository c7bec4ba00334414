#pragma once

#include "libraries/cublas/blas_call.hpp"

namespace warpbook::sim::libraries::cublas {

// C = alpha A B + beta C, where C has elements stored. Most of level 3 comes down to it.
struct MatrixProduct {
  Matrix a, b, c;
  Scalar alpha, beta;
  bool rounds_to_tf32 = false;  // The factors, as tensor cores do.

  void run(OperandMemory& memory, int index = 0) const;
  void issue(BlasCall& call, int batch_count = 1) const;
};

}  // namespace warpbook::sim::libraries::cublas
