#include "libraries/cublas/blas_call.hpp"

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <string>
#include <utility>

namespace warpbook::sim::libraries::cublas {

// It goes to standard output, and counts the parameters after the handle.
void BlasCall::print_rejection(std::string_view parameter) const {
  const std::string word = " " + std::string(parameter);
  const std::string_view list = signature.parameters;
  const std::size_t at = std::min(list.find(word + ","), list.find(word + ")"));
  if (at == std::string_view::npos) return;
  std::string routine(signature.name.substr(std::string_view("cublas").size()));
  if (routine.ends_with("Ex")) routine = routine == "SgemmEx" ? "SGEMM_EX " : "GEMM_EX ";
  // The routines that BLAS itself has go by their Fortran names.
  if (routine.size() <= 6) {
    for (char& letter : routine) letter = static_cast<char>(std::toupper(letter));
  }
  std::printf(" ** On entry to %-6s parameter number %td had an illegal value\n", routine.c_str(),
              std::ranges::count(list.substr(0, at), ','));
}

void BlasCall::check(bool holds, Named argument, const char* advice) {
  if (holds) return;
  print_rejection(argument.name);
  refuse(runtime, Status::invalid_value,
         {"library-bad-value", {{"name", argument.name}, {"value", argument.value}}}, {advice});
}

void BlasCall::check_distinct(const Matrix& output, const Matrix& input) {
  const bool is_used = output.rows() != 0 && output.columns() != 0 && input.columns() != 0;
  if (!is_used || output.operand.start == nullptr || output.operand.start != input.operand.start) {
    return;
  }
  runtime.report(
      FindingKind::race,
      {"library-output-is-input", {{"output", output.operand.name}, {"input", input.operand.name}}},
      {"library-advice-second-buffer"});
}

void BlasCall::require_sizes(std::initializer_list<Named> sizes) {
  for (const Named& size : sizes) check(size.value >= 0, size, "library-advice-size");
}

bool BlasCall::transposes(Named operation) {
  const auto value = static_cast<Operation>(operation.value);
  check(value >= Operation::none && value <= Operation::conjugate_transpose, operation,
        "library-advice-constant");
  return value != Operation::none;
}

bool BlasCall::is_left(Side side) {
  check(side == Side::left || side == Side::right, NAMED(side), "library-advice-constant");
  return side == Side::left;
}

bool BlasCall::is_lower(Fill fill) {
  check(fill == Fill::lower || fill == Fill::upper, {"uplo", fill}, "library-advice-constant");
  return fill == Fill::lower;
}

void BlasCall::check_leading(const char* name, Named leading, int rows, Status status) {
  if (leading.value >= std::max(rows, 1)) return;
  print_rejection(leading.name);
  refuse(runtime, status,
         {"library-short-leading",
          {{"leading", leading.name}, {"value", leading.value}, {"name", name}, {"rows", rows}}},
         {"library-advice-column-major"});
}

Matrix BlasCall::operand(const char* name, Data start, const Layout& layout) {
  pointers_.push_back(start);
  return {{name, start, size_of(type), layout}, type};
}

Matrix BlasCall::any_vector(const char* name, Data start, int count, int increment) {
  return operand(name, start, {.rows = 1, .columns = std::max(count, 0), .step = increment});
}

Matrix BlasCall::vector(const char* name, Data start, int count, Named increment) {
  check(increment.value != 0, increment, "library-advice-increment");
  return any_vector(name, start, count, increment.value);
}

Matrix BlasCall::matrix(const char* name, Data start, int rows, int columns, Named leading,
                        Operation operation) {
  const bool transposed = transposes({"trans", operation});
  if (transposed) std::swap(rows, columns);
  check_leading(name, leading, rows);
  return operand(name, start, {rows, columns, leading.value}).transposed_if(transposed);
}

Matrix BlasCall::banded(Data start, int rows, int columns, int below, int above, int lda) {
  check_leading("A", NAMED(lda), below + above + 1);
  return operand("A", start, {rows, columns, lda, below, above, Layout::Storage::banded});
}

Matrix BlasCall::triangle(const char* name, Data start, Fill fill, int order, Named leading) {
  const bool lower = is_lower(fill);
  require_sizes({{"n", order}});
  Matrix result = matrix(name, start, order, order, leading);
  (lower ? result.operand.layout.above : result.operand.layout.below) = 0;
  return result;
}

Matrix BlasCall::banded_triangle(Data start, Fill fill, int order, int diagonals, int lda) {
  const bool lower = is_lower(fill);
  require_sizes({{"n", order}, {"k", diagonals}});
  return banded(start, order, order, lower ? diagonals : 0, lower ? 0 : diagonals, lda);
}

Matrix BlasCall::packed_triangle(Data start, Fill fill, int order) {
  Matrix result = triangle("AP", start, fill, order, {"n", std::max(order, 1)});
  result.operand.layout.storage = Layout::Storage::packed;
  return result;
}

Matrix BlasCall::triangular(Matrix triangle, Operation operation, Diagonal diagonal) {
  check(diagonal == Diagonal::unit || diagonal == Diagonal::non_unit, {"diag", diagonal},
        "library-advice-constant");
  triangle.operand.layout.unit_diagonal = diagonal == Diagonal::unit;
  return triangle.transposed_if(transposes({"trans", operation}));
}

bool BlasCall::math_mode_allows_tf32() const {
  constexpr int kModeMask = 0xf, kTensorOpMath = 1, kTf32TensorOpMath = 3;
  const int mode = context_.math_mode & kModeMask;
  return mode == kTensorOpMath || mode == kTf32TensorOpMath;
}

void BlasCall::check_host_scalar(const char* name, Data start, std::size_t bytes) {
  if (!runtime.check_on_host(name, start, bytes, "library-advice-host-mode")) {
    throw Status{Status::invalid_value};
  }
}

Matrix BlasCall::device_scalar(const char* name, Data start) {
  Matrix result = operand(name, start, {});
  result.operand.advice_if_on_host = "library-advice-device-mode";
  return result;
}

Scalar BlasCall::scalar(const char* name, Data start, int index) {
  if (scalars_are_on_host() || start == nullptr) {
    check_host_scalar(name, start, (index + 1) * size_of(type));
    return {load(type, static_cast<const std::byte*>(start) + index * size_of(type))};
  }
  Matrix on_device = device_scalar(name, start);
  on_device.operand.skipped = index;
  return {.on_device = on_device};
}

void BlasCall::issue(std::function<void(OperandMemory&)> work) {
  runtime.issue(context_.stream, {std::move(work), pointers_});
}

void BlasCall::issue_for_result(void* result, cudaDataType result_type,
                                std::function<double(OperandMemory&)> work) {
  type = result_type;
  if (scalars_are_on_host() && runtime.is_on_device(result)) {
    // cuBLAS forgives it, so this only makes the finding.
    runtime.check_on_host("result", result, size_of(type), "library-advice-host-mode");
  } else if (scalars_are_on_host() || result == nullptr) {
    check_host_scalar("result", result, size_of(type));
    double value = 0;
    runtime.issue(context_.stream,
                  {[&](OperandMemory& memory) { value = work(memory); }, pointers_, true});
    store(type, result, value);
    return;
  }
  issue([place = device_scalar("result", result), work = std::move(work)](OperandMemory& memory) {
    const double value = work(memory);
    place.reach(memory, OperandUse::write).set(0, value);
  });
}

}  // namespace warpbook::sim::libraries::cublas
