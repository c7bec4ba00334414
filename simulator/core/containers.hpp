#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <new>
#include <vector>

namespace warpbook::sim {

// For tables indexed by a dense id: a slot, a site, a register or an allocation.
template <class T>
T& grown_at(std::vector<T>& table, std::size_t index) {
  if (index >= table.size()) [[unlikely]] {
    [&]() __attribute__((noinline)) { table.resize(index + 1); }
    ();
  }
  return table[index];
}

// An array of zero bytes whose pages cost nothing until they are touched.
template <class T>
class ZeroedArray {
 public:
  ZeroedArray() = default;
  explicit ZeroedArray(std::size_t size) : data_(static_cast<T*>(std::calloc(size, sizeof(T)))) {
    if (!data_) throw std::bad_alloc();
  }

  T& operator[](std::size_t index) const { return data_.get()[index]; }
  explicit operator bool() const { return data_ != nullptr; }

 private:
  struct Free {
    void operator()(T* data) const { std::free(data); }
  };
  std::unique_ptr<T, Free> data_;
};

}  // namespace warpbook::sim
