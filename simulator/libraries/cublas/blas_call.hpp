#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "libraries/cublas/matrix.hpp"

namespace warpbook::sim::libraries::cublas {

// An integer or enumeration argument, with its name for messages.
struct Named {
  template <class T>
  Named(const char* name, T value) : name(name), value(static_cast<int>(value)) {}

  const char* name;
  int value;
};

// An exported function's name, and its parameters as they are declared.
struct Signature {
  std::string_view name, parameters;
};

// A call that computes. It checks its arguments, turns them into operands, and issues the work.
class BlasCall {
 public:
  BlasCall(LibraryCall& runtime, const Context& context, cudaDataType type,
           Signature signature = {})
      : runtime(runtime), type(type), signature(signature), context_(context) {}

  // Each of these fails the call, with a finding, on a value that cuBLAS refuses.
  void require_sizes(std::initializer_list<Named> sizes);
  bool transposes(Named operation);
  bool is_left(Side side);
  void check(bool holds, Named argument, const char* advice);
  void check_leading(const char* name, Named leading, int rows,
                     Status status = Status::invalid_value);
  // Only a finding, since cuBLAS does not notice.
  void check_distinct(const Matrix& output, const Matrix& input);

  // For level 1, which takes any increment.
  Matrix any_vector(const char* name, Data start, int count, int increment);
  Matrix vector(const char* name, Data start, int count, Named increment);
  // `rows` and `columns` are those after the operation.
  Matrix matrix(const char* name, Data start, int rows, int columns, Named leading,
                Operation operation = Operation::none);
  Matrix banded(Data start, int rows, int columns, int below, int above, int lda);
  // Of a square matrix, stored in full, as a band of `diagonals` beside the main one, or packed.
  Matrix triangle(const char* name, Data start, Fill fill, int order, Named leading);
  Matrix banded_triangle(Data start, Fill fill, int order, int diagonals, int lda);
  Matrix packed_triangle(Data start, Fill fill, int order);
  Matrix triangular(Matrix triangle, Operation operation, Diagonal diagonal);
  Scalar scalar(const char* name, Data start, int index = 0);

  void issue(std::function<void(OperandMemory&)> work);
  // For work that yields one value. In the host pointer mode, the host waits for it.
  void issue_for_result(void* result, cudaDataType result_type,
                        std::function<double(OperandMemory&)> work);
  [[nodiscard]] bool scalars_are_on_host() const {
    return context_.pointer_mode == PointerMode::host;
  }
  [[nodiscard]] bool math_mode_allows_tf32() const;
  void check_host_scalar(const char* name, Data start, std::size_t bytes);
  // For scalars that the work writes.
  Matrix device_scalar(const char* name, Data start);

  LibraryCall& runtime;
  cudaDataType type;    // Of the operands that are made next.
  Signature signature;  // For the line that BLAS prints about a bad argument. None if it is empty.

 private:
  Matrix operand(const char* name, Data start, const Layout& layout);
  void print_rejection(std::string_view parameter) const;
  bool is_lower(Fill fill);

  const Context& context_;
  std::vector<const void*> pointers_;
};

inline Matrix symmetric(Matrix triangle) {
  triangle.symmetric = true;
  return triangle;
}

// Runs the body of an exported function that computes.
Status blas(const char* name, const char* parameters, Handle handle, cudaDataType type,
            const std::function<void(BlasCall&)>& body);

}  // namespace warpbook::sim::libraries::cublas

// Exports cublasS<name><suffix> and cublasD<name><suffix>. The statements see `call`.
#define REAL_ROUTINE(name, suffix, parameters, ...)                   \
  ROUTINE(cublasS##name, suffix, CUDA_R_32F, parameters, __VA_ARGS__) \
  ROUTINE(cublasD##name, suffix, CUDA_R_64F, parameters, __VA_ARGS__)

#define ROUTINE(name, suffix, type, parameters, ...)                                     \
  extern "C" Status name##suffix parameters {                                            \
    return blas(#name, #parameters, handle, type, [&](BlasCall& call) { __VA_ARGS__; }); \
  }

#define NAMED(argument) (Named{#argument, argument})
