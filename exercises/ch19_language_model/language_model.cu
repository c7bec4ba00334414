// A Llama-style language model, made of your own kernels. Once it passes, try
//   ./warpbook generate "Why is the sky blue?"
// warpbook_model.cuh describes the weights and the arrays that you can use.
#include <cstdio>

#include "warpbook_kernels.cuh"
#include "warpbook_model.cuh"

__global__ void widen(const __nv_bfloat16* from, float* to, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) to[i] = __bfloat162float(from[i]);
}

__global__ void add_to(float* x, const float* update, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) x[i] += update[i];
}

void add(float* x, const float* update, int n) { add_to<<<(n + 255) / 256, 256>>>(x, update, n); }

// x += output * attention(rms_norm(x)). It also puts this position's key and value in the cache.
void attention_block(const Config& c, const Layer& layer, const Cache& cache, const Scratch& s,
                     float* x, int position) {
  // TODO: Let the token look at itself and at the tokens before it.
}

// x += down * swiglu(gate * n, up * n), where n is rms_norm(x).
void feed_forward_block(const Config& c, const Layer& layer, const Scratch& s, float* x) {
  // TODO: Do as the line above says.
}

// Takes a token through every layer, and leaves its vector in x. The cache already has the
// positions before this one. All pointers are to the device.
void read_token(Config config, const __nv_bfloat16* weights, float* cache, float* scratch, float* x,
                int token, int position) {
  const Weights model(config, weights);
  const Scratch arrays(config, scratch);
  widen<<<(config.width + 255) / 256, 256>>>(model.embedding(token), x, config.width);
  for (int i = 0; i < config.layers; ++i) {
    attention_block(config, model.layer(i), Cache(config, cache, i), arrays, x, position);
    feed_forward_block(config, model.layer(i), arrays, x);
  }
}

// From the x of the last token read: logits = head * rms_norm(x), and a token drawn from them.
void predict(Config config, const __nv_bfloat16* weights, float* scratch, const float* x,
             float* logits, int* token, int k, float temperature, float uniform) {
  const Weights model(config, weights);
  const Scratch arrays(config, scratch);
  rms_norm(x, model.final_gain(), arrays.normed, 1, config.width, config.epsilon);
  matvec(model.head(), arrays.normed, logits, config.vocabulary, config.width);
  sample_top_k(logits, token, config.vocabulary, k, temperature, uniform);
}

int main() { printf("To hear this model, run ./warpbook generate \"Why is the sky blue?\"\n"); }
