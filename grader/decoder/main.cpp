// Linked with an answer to ch19.language_model under --wrap=main. It reads a model from standard
// input, and then serves requests. grader/warpbook/generation/decoder.py is the other end.
#include <cuda_runtime_api.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

struct __nv_bfloat16;  // NOLINT(bugprone-reserved-identifier): CUDA's own name

// As in warpbook_model.cuh.
struct Config {
  int layers, width, heads, kv_heads, head_size, hidden, vocabulary, context, tied_head;
  float epsilon, rotary_base;
};

void read_token(Config config, const __nv_bfloat16* weights, float* cache, float* scratch, float* x,
                int token, int position);
void predict(Config config, const __nv_bfloat16* weights, float* scratch, const float* x,
             float* logits, int* token, int k, float temperature, float uniform);

namespace warpbook::decoder {
namespace {

struct Sizes {
  std::uint64_t weights, cache, scratch;  // In bytes.
};

enum class Action : int { read, predict, send_logits };

struct Request {
  Action action;
  int token, position, k;
  float temperature, uniform;
};

// Whatever the answer prints goes to standard error, and cannot be taken for a reply.
std::FILE* open_replies() {
  std::FILE* replies = fdopen(dup(STDOUT_FILENO), "w");
  if (replies == nullptr || dup2(STDERR_FILENO, STDOUT_FILENO) < 0) std::exit(1);
  return replies;
}

std::FILE* const replies = open_replies();

// A reply is a line: a number, or the name of the error that ends this program.
void require(cudaError_t status) {
  if (status == cudaSuccess) return;
  std::fprintf(replies, "%s\n", cudaGetErrorName(status));
  std::exit(1);
}

void reply(int number = 0) {
  require(cudaGetLastError());
  require(cudaDeviceSynchronize());
  std::fprintf(replies, "%d\n", number);
  std::fflush(replies);
}

void receive(void* to, std::size_t bytes) {
  if (std::fread(to, 1, bytes, stdin) != bytes) std::exit(0);
}

template <class T>
T receive() {
  T value;
  receive(&value, sizeof value);
  return value;
}

template <class T>
T* allocate(std::size_t bytes) {
  void* memory = nullptr;
  require(cudaMalloc(&memory, bytes));
  return static_cast<T*>(memory);
}

const __nv_bfloat16* receive_weights(std::size_t bytes) {
  char* weights = allocate<char>(bytes);
  std::vector<char> piece(1 << 24);
  for (std::size_t done = 0; done < bytes; done += piece.size()) {
    const std::size_t size = std::min(piece.size(), bytes - done);
    receive(piece.data(), size);
    require(cudaMemcpy(weights + done, piece.data(), size, cudaMemcpyHostToDevice));
  }
  return reinterpret_cast<const __nv_bfloat16*>(weights);
}

void send_logits(const float* logits, int vocabulary) {
  std::vector<float> copy(vocabulary);
  require(cudaMemcpy(copy.data(), logits, vocabulary * sizeof(float), cudaMemcpyDeviceToHost));
  reply(vocabulary);
  std::fwrite(copy.data(), sizeof(float), copy.size(), replies);
  std::fflush(replies);
}

[[noreturn]] void serve() {
  const auto config = receive<Config>();
  const auto sizes = receive<Sizes>();
  const __nv_bfloat16* weights = receive_weights(sizes.weights);
  auto *cache = allocate<float>(sizes.cache), *scratch = allocate<float>(sizes.scratch);
  auto* x = allocate<float>(config.width * sizeof(float));
  auto* logits = allocate<float>(config.vocabulary * sizeof(float));
  auto* drawn = allocate<int>(sizeof(int));
  reply();

  for (;;) {
    const auto [action, token, position, k, temperature, uniform] = receive<Request>();
    if (action == Action::read) {
      read_token(config, weights, cache, scratch, x, token, position);
      reply();
    } else if (action == Action::predict) {
      predict(config, weights, scratch, x, logits, drawn, k, temperature, uniform);
      int next = 0;
      require(cudaMemcpy(&next, drawn, sizeof next, cudaMemcpyDeviceToHost));
      reply(next);
    } else {
      send_logits(logits, config.vocabulary);
    }
  }
}

}  // namespace
}  // namespace warpbook::decoder

// NOLINTNEXTLINE(bugprone-reserved-identifier): the linker's name for what replaces main
extern "C" int __wrap_main() { warpbook::decoder::serve(); }
