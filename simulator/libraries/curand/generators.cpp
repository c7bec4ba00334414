// cuRAND's host API.
#include <algorithm>
#include <utility>

#include "libraries/curand/distributions.hpp"
#include "libraries/entry.hpp"

namespace warpbook::sim::libraries::curand {

// With the values of curand.h.
enum class Status {
  success = 0,
  not_initialized = 101,
  allocation_failed = 102,
  type_error = 103,
  out_of_range = 104,
  length_not_multiple = 105,
  launch_failure = 201,
};
enum class GeneratorType {
  pseudo_default = 100,
  xorwow = 101,
  mrg32k3a = 121,
  mtgp32 = 141,
  mt19937 = 142,
  philox = 161,
  quasi_default = 200,
  last_quasi = 204,
};
enum class Ordering { best = 100, pseudo_default = 101, seeded = 102, legacy = 103, dynamic = 104 };

namespace {

struct Generator {
  // It is set up again, and cuRAND moves its offset on by the turns that were taken. Queued work
  // keeps the sequence that it was issued with.
  void restart() {
    if (!sequence) return;
    const std::uint64_t turn = sequence->positions_per_turn();
    position = offset += position / turn - offset / turn;
    sequence = nullptr;
  }

  void set_up(LibraryCall& call) {
    try {
      if (!on_host && !was_set_up) call.require_may_allocate();
    } catch (const Failure&) {
      refuse(call, Status::allocation_failed, {"library-first-use-in-capture"},
             {"library-advice-generate-first"});
    }
    was_set_up = true;
    if (!sequence) sequence = make_sequence(seed, offset);
  }

  decltype(&make_xorwow) make_sequence;
  bool on_host, was_set_up = false;
  cudaStream_t stream = nullptr;
  std::uint64_t seed = 0, offset = 0, position = 0;
  Ordering ordering = Ordering::pseudo_default;
  std::shared_ptr<Sequence> sequence = {};
};

auto& generators() {
  // Never destroyed: the program's static destructors may still destroy a generator.
  static auto& handles =
      *new LibraryHandles<Generator, Status::not_initialized>("curandCreateGenerator");
  return handles;
}

Status with_generator(void* handle, const std::function<void(Generator&, LibraryCall&)>& body,
                      const char* name = __builtin_FUNCTION()) {
  return run_exported(name, Status::launch_failure,
                      [&](LibraryCall& call) { body(generators().find(call, handle), call); });
}

Status create(void** handle, GeneratorType type, bool on_host,
              const char* name = __builtin_FUNCTION()) {
  using Type = GeneratorType;
  return run_exported(name, Status::launch_failure, [&](LibraryCall& call) {
    if (type == Type::mrg32k3a || type == Type::mtgp32 || type == Type::mt19937 ||
        (type >= Type::quasi_default && type <= Type::last_quasi)) {
      call.stop_unsupported({"unsupported-generator", {{"type", static_cast<int>(type)}}});
    }
    if (type != Type::pseudo_default && type != Type::xorwow && type != Type::philox) {
      refuse(call, Status::type_error,
             {"library-bad-value", {{"name", "rng_type"}, {"value", static_cast<int>(type)}}},
             {"library-advice-constant"});
    }
    if (!call.check_on_host("generator", static_cast<void*>(handle), sizeof(void*),
                            "library-advice-address")) {
      throw Status{Status::not_initialized};
    }
    *handle = generators().add({type == Type::philox ? make_philox : make_xorwow, on_host});
  });
}

template <class Distribution, class Value = typename Distribution::Value>
Status generate(void* handle, Value* output, std::size_t n, Distribution distribution,
                const char* name = __builtin_FUNCTION()) {
  const auto body = [&](Generator& generator, LibraryCall& call) {
    generator.set_up(call);
    const bool by_pairs = Distribution::kInPairs && !generator.sequence->counts_both_of_a_pair();
    if (by_pairs && n % 2 != 0) {
      refuse(call, Status::length_not_multiple, {"library-odd-count", {{"count", n}}},
             {"library-advice-even-count"});
    }
    if (n == 0) return;
    // A negative count, cast to size_t, must not wrap around.
    const auto count = static_cast<std::int64_t>(std::min<std::size_t>(n, INT64_MAX / 16));
    const auto fill = [=, sequence = generator.sequence, from = generator.position](void* values) {
      distribution(*sequence, from, static_cast<Value*>(values), n);
    };
    if (generator.on_host) {
      if (!call.check_on_host("outputPtr", output, count * sizeof(Value),
                              "library-advice-host-generator")) {
        throw Status{Status::launch_failure};
      }
      fill(output);
    } else {
      Operand operand{"outputPtr", output, sizeof(Value), {.rows = 1, .columns = count}};
      if (by_pairs) operand.alignment = 2 * sizeof(float);
      call.issue(generator.stream,
                 {[=](OperandMemory& memory) { fill(memory.reach(operand, OperandUse::write)); },
                  {output}});
    }
    generator.position += by_pairs ? n / 2 : n;
  };
  return with_generator(handle, body, name);
}

}  // namespace

extern "C" {

Status curandCreateGenerator(void** handle, GeneratorType type) {
  return create(handle, type, false);
}

Status curandCreateGeneratorHost(void** handle, GeneratorType type) {
  return create(handle, type, true);
}

Status curandDestroyGenerator(void* handle) {
  return run_exported(__func__, Status::success, [&](LibraryCall& call) {
    const bool on_host = generators().find(call, handle).on_host;
    generators().destroy(call, handle);
    if (!on_host) call.wait_for_device();
  });
}

// The release whose sequences these are.
Status curandGetVersion(int* version) {
  if (version == nullptr) return Status::out_of_range;
  *version = 10400;
  return Status::success;
}

Status curandSetStream(void* handle, cudaStream_t stream) {
  return with_generator(handle,
                        [&](Generator& generator, LibraryCall&) { generator.stream = stream; });
}

Status curandSetPseudoRandomGeneratorSeed(void* handle, unsigned long long seed) {
  return with_generator(handle, [&](Generator& generator, LibraryCall&) {
    if (std::exchange(generator.seed, seed) != seed) generator.restart();
  });
}

Status curandSetGeneratorOffset(void* handle, unsigned long long offset) {
  return with_generator(handle, [&](Generator& generator, LibraryCall&) {
    generator.restart();
    generator.position = generator.offset = offset;
  });
}

Status curandSetGeneratorOrdering(void* handle, Ordering ordering) {
  return with_generator(handle, [&](Generator& generator, LibraryCall& call) {
    if (ordering < Ordering::best || ordering > Ordering::dynamic)
      throw Status{Status::out_of_range};
    if (ordering == Ordering::seeded || ordering == Ordering::dynamic) {
      call.stop_unsupported({"unsupported-ordering"});
    }
    if (std::exchange(generator.ordering, ordering) != ordering) generator.restart();
  });
}

Status curandGenerateSeeds(void* handle) {
  return with_generator(handle, [&](Generator& generator, LibraryCall& call) {
    generator.restart();
    generator.set_up(call);
  });
}

Status curandGenerate(void* handle, std::uint32_t* output, std::size_t n) {
  return generate(handle, output, n, Bits{});
}

Status curandGenerateUniform(void* handle, float* output, std::size_t n) {
  return generate(handle, output, n, Uniform<float>{});
}

Status curandGenerateUniformDouble(void* handle, double* output, std::size_t n) {
  return generate(handle, output, n, Uniform<double>{});
}

Status curandGenerateNormal(void* handle, float* output, std::size_t n, float mean, float stddev) {
  return generate(handle, output, n, Normal<float>{mean, stddev});
}

Status curandGenerateNormalDouble(void* handle, double* output, std::size_t n, double mean,
                                  double stddev) {
  return generate(handle, output, n, Normal<double>{mean, stddev});
}

Status curandGenerateLogNormal(void* handle, float* output, std::size_t n, float mean,
                               float stddev) {
  return generate(handle, output, n, Normal<float>{mean, stddev, true});
}

Status curandGenerateLogNormalDouble(void* handle, double* output, std::size_t n, double mean,
                                     double stddev) {
  return generate(handle, output, n, Normal<double>{mean, stddev, true});
}

}  // extern "C"

}  // namespace warpbook::sim::libraries::curand
