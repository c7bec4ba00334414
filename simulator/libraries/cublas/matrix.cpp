#include "libraries/cublas/matrix.hpp"

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cstring>
#include <utility>

namespace warpbook::sim::libraries::cublas {

std::int64_t size_of(cudaDataType type) {
  switch (type) {
    case CUDA_R_8I:
      return 1;
    case CUDA_R_16F:
    case CUDA_R_16BF:
      return 2;
    case CUDA_R_32F:
    case CUDA_R_32I:
      return 4;
    case CUDA_R_64F:
      return 8;
    default:
      return 0;
  }
}

double load(cudaDataType type, const void* place) {
  switch (type) {
    case CUDA_R_32F:
      return *static_cast<const float*>(place);
    case CUDA_R_64F:
      return *static_cast<const double*>(place);
    case CUDA_R_16F:
      return __half2float(*static_cast<const __half*>(place));
    case CUDA_R_16BF:
      return __bfloat162float(*static_cast<const __nv_bfloat16*>(place));
    case CUDA_R_8I:
      return *static_cast<const std::int8_t*>(place);
    default:
      return *static_cast<const std::int32_t*>(place);
  }
}

void store(cudaDataType type, void* place, double value) {
  if (type == CUDA_R_32F) {
    *static_cast<float*>(place) = static_cast<float>(value);
  } else if (type == CUDA_R_64F) {
    *static_cast<double*>(place) = value;
  } else if (type == CUDA_R_16F) {
    *static_cast<__half*>(place) = __float2half(static_cast<float>(value));
  } else if (type == CUDA_R_16BF) {
    *static_cast<__nv_bfloat16*>(place) = __float2bfloat16(static_cast<float>(value));
  } else {
    // No call writes 8-bit integers. Those of 32 bits wrap around.
    *static_cast<std::uint32_t*>(place) = static_cast<std::int64_t>(value);
  }
}

Matrix Matrix::transposed_if(bool flips) const {
  Matrix result = *this;
  result.transposed = transposed != flips;
  return result;
}

Matrix Matrix::strided(std::int64_t elements) const {
  Matrix batch = *this;
  batch.stride = elements;
  return batch;
}

Matrix Matrix::pointed_to(const char* array_name) const {
  Matrix batch = *this;
  batch.pointer_array = array_name;
  return batch;
}

Matrix Matrix::in_batch(OperandMemory& memory, int index) const {
  Matrix one = *this;
  one.operand.skipped = stride * index;
  if (pointer_array != nullptr) {
    const Operand entry{.name = pointer_array,
                        .start = operand.start,
                        .element_bytes = sizeof(void*),
                        .skipped = index,
                        .advice_if_on_host = "library-advice-pointer-array"};
    std::memcpy(static_cast<void*>(&one.operand.start), memory.reach(entry, OperandUse::read),
                sizeof(void*));
  }
  return one;
}

Elements Matrix::reach(OperandMemory& memory, OperandUse use) const {
  return {*this, memory.reach(operand, use)};
}

Elements Matrix::read(OperandMemory& memory) const { return reach(memory, OperandUse::read); }

Elements Matrix::scaled_by(OperandMemory& memory, double beta) const {
  Matrix result = *this;
  result.operand.advice_if_unwritten = "library-advice-beta";
  return result.reach(memory, beta == 0 ? OperandUse::write : OperandUse::update);
}

double Elements::operator()(std::int64_t row, std::int64_t column) const {
  if (transposed || (symmetric && !layout.stores(row, column))) std::swap(row, column);
  if (layout.stores(row, column)) return stored(row, column);
  return layout.unit_diagonal && row == column ? 1 : 0;
}

}  // namespace warpbook::sim::libraries::cublas
