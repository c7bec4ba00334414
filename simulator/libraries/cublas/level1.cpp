// Routines on vectors.
#include <array>
#include <cmath>

#include "libraries/cublas/blas_call.hpp"

namespace warpbook::sim::libraries::cublas {
namespace {

// Routines on one vector treat it as empty unless its increment is positive.
Matrix only_vector(BlasCall& call, Data x, int n, int incx) {
  return call.any_vector("x", x, incx > 0 ? n : 0, incx);
}

// It counts from 1, and the first of equals wins.
void find_extreme(BlasCall& call, const Matrix& vector, bool largest, int* result) {
  call.issue_for_result(result, CUDA_R_32I, [=](OperandMemory& memory) {
    const Elements x = vector.read(memory);
    std::int64_t best = 0;
    for (std::int64_t i = 1; i < x.size(); ++i) {
      if (largest ? std::abs(x[i]) > std::abs(x[best]) : std::abs(x[i]) < std::abs(x[best]))
        best = i;
    }
    return x.size() == 0 ? 0.0 : static_cast<double>(best + 1);
  });
}

void asum(BlasCall& call, const Matrix& vector, void* result) {
  call.issue_for_result(result, call.type, [=](OperandMemory& memory) {
    const Elements x = vector.read(memory);
    double sum = 0;
    for (std::int64_t i = 0; i < x.size(); ++i) sum += std::abs(x[i]);
    return sum;
  });
}

void nrm2(BlasCall& call, const Matrix& vector, void* result) {
  call.issue_for_result(result, call.type, [=](OperandMemory& memory) {
    const Elements x = vector.read(memory);
    long double sum = 0;  // Holds the square of any double.
    for (std::int64_t i = 0; i < x.size(); ++i) sum += static_cast<long double>(x[i]) * x[i];
    return static_cast<double>(std::sqrt(sum));
  });
}

struct Vectors {
  Vectors(BlasCall& call, int n, Data x, int incx, Data y, int incy)
      : x(call.any_vector("x", x, n, incx)), y(call.any_vector("y", y, n, incy)) {}

  Matrix x, y;
};

void dot(BlasCall& call, const Vectors& vectors, void* result) {
  call.issue_for_result(result, call.type, [=](OperandMemory& memory) {
    const Elements x = vectors.x.read(memory), y = vectors.y.read(memory);
    double sum = 0;
    for (std::int64_t i = 0; i < x.size(); ++i) sum += x[i] * y[i];
    return sum;
  });
}

void axpy(BlasCall& call, const Scalar& scale, const Vectors& vectors) {
  call.issue([=](OperandMemory& memory) {
    const double alpha = scale.read(memory);
    if (alpha == 0) return;
    const Elements x = vectors.x.read(memory), y = vectors.y.reach(memory, OperandUse::update);
    for (std::int64_t i = 0; i < x.size(); ++i) y.set(i, std::fma(alpha, x[i], y[i]));
  });
}

void scal(BlasCall& call, const Scalar& scale, const Matrix& vector) {
  call.issue([=](OperandMemory& memory) {
    const double alpha = scale.read(memory);
    const Elements x = vector.reach(memory, OperandUse::update);
    for (std::int64_t i = 0; i < x.size(); ++i) x.set(i, alpha * x[i]);
  });
}

void copy(BlasCall& call, const Vectors& vectors) {
  call.issue([=](OperandMemory& memory) {
    const Elements x = vectors.x.read(memory), y = vectors.y.reach(memory, OperandUse::write);
    for (std::int64_t i = 0; i < x.size(); ++i) y.set(i, x[i]);
  });
}

// Sets each (x[i], y[i]) to `map(x[i], y[i])`.
template <class Map>
void map_pairs(OperandMemory& memory, const Vectors& vectors, Map map) {
  const Elements x = vectors.x.reach(memory, OperandUse::update);
  const Elements y = vectors.y.reach(memory, OperandUse::update);
  for (std::int64_t i = 0; i < x.size(); ++i) {
    const auto [new_x, new_y] = map(x[i], y[i]);
    x.set(i, new_x);
    y.set(i, new_y);
  }
}

void exchange(BlasCall& call, const Vectors& vectors) {
  call.issue([=](OperandMemory& memory) {
    map_pairs(memory, vectors, [](double x, double y) { return std::pair{y, x}; });
  });
}

void rot(BlasCall& call, const Vectors& vectors, const Scalar& cosine, const Scalar& sine) {
  call.issue([=](OperandMemory& memory) {
    const double c = cosine.read(memory), s = sine.read(memory);
    map_pairs(memory, vectors, [&](double x, double y) {
      return std::pair{c * x + s * y, c * y - s * x};
    });
  });
}

// The first parameter says which entries of the 2 x 2 matrix are implied.
void rotm(BlasCall& call, const Vectors& vectors, Data parameters) {
  std::array<Scalar, 5> h;
  for (int i = 0; i < 5; ++i) h.at(i) = call.scalar("param", parameters, i);
  call.issue([=](OperandMemory& memory) {
    const double flag = h[0].read(memory);
    if (flag == -2) return;
    const double h11 = flag == 0 ? 1 : h[1].read(memory), h21 = flag > 0 ? -1 : h[2].read(memory);
    const double h12 = flag > 0 ? 1 : h[3].read(memory), h22 = flag == 0 ? 1 : h[4].read(memory);
    map_pairs(memory, vectors, [&](double x, double y) {
      return std::pair{h11 * x + h12 * y, h21 * x + h22 * y};
    });
  });
}

// The r, z, c and s of the rotation that takes (a, b) to (r, 0). From z, c and s can be recovered.
std::array<double, 4> givens_rotation(double a, double b) {
  if (b == 0) return {a, 0, 1, 0};
  const bool a_leads = std::abs(a) > std::abs(b);
  const double r = std::copysign(std::hypot(a, b), a_leads ? a : b), c = a / r, s = b / r;
  return {r, a_leads ? s : (c != 0 ? 1 / c : 1), c, s};
}

void rotg(BlasCall& call, const std::array<void*, 4>& places) {
  constexpr std::array kNames{"a", "b", "c", "s"};
  const Scalar a = call.scalar("a", places[0]), b = call.scalar("b", places[1]);
  if (call.scalars_are_on_host()) {
    for (int i = 2; i < 4; ++i)
      call.check_host_scalar(kNames.at(i), places.at(i), size_of(call.type));
    const auto values = givens_rotation(a.value, b.value);
    for (int i = 0; i < 4; ++i) store(call.type, places.at(i), values.at(i));
    return;
  }
  std::vector<Matrix> results;
  results.reserve(places.size());
  for (int i = 0; i < 4; ++i) results.push_back(call.device_scalar(kNames.at(i), places.at(i)));
  call.issue([=](OperandMemory& memory) {
    const auto values = givens_rotation(a.read(memory), b.read(memory));
    for (int i = 0; i < 4; ++i) results[i].reach(memory, OperandUse::write).set(0, values.at(i));
  });
}

}  // namespace

#define FIND_EXTREME(name, type, largest)                                         \
  ROUTINE(name, _v2, type, (Handle handle, int n, Data x, int incx, int* result), \
          find_extreme(call, only_vector(call, x, n, incx), largest, result))

FIND_EXTREME(cublasIsamax, CUDA_R_32F, true)
FIND_EXTREME(cublasIdamax, CUDA_R_64F, true)
FIND_EXTREME(cublasIsamin, CUDA_R_32F, false)
FIND_EXTREME(cublasIdamin, CUDA_R_64F, false)

REAL_ROUTINE(asum, _v2, (Handle handle, int n, Data x, int incx, void* result),
             asum(call, only_vector(call, x, n, incx), result))

REAL_ROUTINE(nrm2, _v2, (Handle handle, int n, Data x, int incx, void* result),
             nrm2(call, only_vector(call, x, n, incx), result))

REAL_ROUTINE(dot, _v2, (Handle handle, int n, Data x, int incx, Data y, int incy, void* result),
             dot(call, {call, n, x, incx, y, incy}, result))

REAL_ROUTINE(axpy, _v2, (Handle handle, int n, Data alpha, Data x, int incx, Data y, int incy),
             axpy(call, call.scalar("alpha", alpha), {call, n, x, incx, y, incy}))

REAL_ROUTINE(scal, _v2, (Handle handle, int n, Data alpha, Data x, int incx),
             scal(call, call.scalar("alpha", alpha), only_vector(call, x, n, incx)))

REAL_ROUTINE(copy, _v2, (Handle handle, int n, Data x, int incx, Data y, int incy),
             copy(call, {call, n, x, incx, y, incy}))

REAL_ROUTINE(swap, _v2, (Handle handle, int n, Data x, int incx, Data y, int incy),
             exchange(call, {call, n, x, incx, y, incy}))

REAL_ROUTINE(rot, _v2, (Handle handle, int n, Data x, int incx, Data y, int incy, Data c, Data s),
             rot(call, {call, n, x, incx, y, incy}, call.scalar("c", c), call.scalar("s", s)))

REAL_ROUTINE(rotm, _v2, (Handle handle, int n, Data x, int incx, Data y, int incy, Data param),
             rotm(call, {call, n, x, incx, y, incy}, param))

REAL_ROUTINE(rotg, _v2, (Handle handle, void* a, void* b, void* c, void* s),
             rotg(call, {a, b, c, s}))

}  // namespace warpbook::sim::libraries::cublas
