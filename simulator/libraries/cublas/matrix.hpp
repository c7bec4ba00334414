#pragma once

#include <optional>

#include "libraries/cublas/types.hpp"

namespace warpbook::sim::libraries::cublas {

// A double holds a value of each of these types exactly. `size_of` is 0 for any other type.
std::int64_t size_of(cudaDataType type);
double load(cudaDataType type, const void* place);
void store(cudaDataType type, void* place, double value);

class Elements;

// A matrix or vector argument, until its call's turn comes.
struct Matrix {
  Operand operand;
  cudaDataType type;
  bool transposed = false;
  bool symmetric = false;  // The triangle that is not stored mirrors the one that is.
  // In a batch, `operand.start` is the first matrix, or else the array of pointers of this name.
  std::int64_t stride = 0;
  const char* pointer_array = nullptr;

  [[nodiscard]] int rows() const {
    return static_cast<int>(transposed ? operand.layout.columns : operand.layout.rows);
  }
  [[nodiscard]] int columns() const { return transposed_if(true).rows(); }
  [[nodiscard]] Matrix transposed_if(bool flips) const;
  [[nodiscard]] Matrix strided(std::int64_t elements) const;
  [[nodiscard]] Matrix pointed_to(const char* array_name) const;
  [[nodiscard]] Matrix in_batch(OperandMemory& memory, int index) const;

  [[nodiscard]] Elements reach(OperandMemory& memory, OperandUse use) const;
  [[nodiscard]] Elements read(OperandMemory& memory) const;
  // For `beta * C + ...`, which does not read C if beta is 0.
  [[nodiscard]] Elements scaled_by(OperandMemory& memory, double beta) const;
};

// The same while the call runs.
class Elements {
 public:
  Elements(const Matrix& matrix, std::byte* data)
      : layout(matrix.operand.layout),
        transposed(matrix.transposed),
        symmetric(matrix.symmetric),
        type_(matrix.type),
        size_(matrix.operand.element_bytes),
        data_(data) {}

  // These name an element by where it is stored.
  [[nodiscard]] double stored(std::int64_t row, std::int64_t column) const {
    return load(type_, data_ + layout.index(row, column) * size_);
  }
  void set(std::int64_t row, std::int64_t column, double value) const {
    store(type_, data_ + layout.index(row, column) * size_, value);
  }
  // Stores `value + beta * element`, where 0 times anything is 0.
  void add_scaled(std::int64_t row, std::int64_t column, double value, double beta) const {
    set(row, column, beta == 0 ? value : value + beta * stored(row, column));
  }
  template <class Visit>
  void for_each_stored(Visit visit) const {
    for (std::int64_t column = 0; column < layout.columns; ++column) {
      const std::int64_t end = layout.end_row(column);
      for (std::int64_t row = layout.first_row(column); row < end; ++row) visit(row, column);
    }
  }

  // These are of the matrix that it stands for.
  [[nodiscard]] std::int64_t rows() const { return transposed ? layout.columns : layout.rows; }
  [[nodiscard]] std::int64_t columns() const { return transposed ? layout.rows : layout.columns; }
  [[nodiscard]] double operator()(std::int64_t row, std::int64_t column) const;

  // These are of a vector.
  [[nodiscard]] std::int64_t size() const { return layout.columns; }
  [[nodiscard]] double operator[](std::int64_t index) const { return stored(0, index); }
  void set(std::int64_t index, double value) const { set(0, index, value); }

  const Layout layout;
  const bool transposed, symmetric;

 private:
  cudaDataType type_;
  std::int64_t size_;
  std::byte* data_;
};

// Such as alpha. It is read at the call if it is on the host, and else when the call runs.
struct Scalar {
  double value = 0;
  std::optional<Matrix> on_device = {};

  [[nodiscard]] double read(OperandMemory& memory) const {
    return on_device ? on_device->read(memory)[0] : value;
  }
};

}  // namespace warpbook::sim::libraries::cublas
