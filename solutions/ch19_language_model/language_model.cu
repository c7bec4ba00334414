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
  // The products go straight into the cache. A key is turned once, and stays so for later tokens.
  float* key = cache.keys + position * c.kv_width();
  float* value = cache.values + position * c.kv_width();
  rms_norm(x, layer.attention_gain, s.normed, 1, c.width, c.epsilon);
  matvec(layer.query, s.normed, s.query, c.query_width(), c.width);
  matvec(layer.key, s.normed, key, c.kv_width(), c.width);
  matvec(layer.value, s.normed, value, c.kv_width(), c.width);
  apply_rotary(s.query, 1, c.heads, c.head_size, position, c.rotary_base);
  apply_rotary(key, 1, c.kv_heads, c.head_size, position, c.rotary_base);
  // A token attends to itself too.
  attend_to_cache(s.query, cache.keys, cache.values, s.attended, c.heads, c.kv_heads, c.head_size,
                  position + 1);
  matvec(layer.output, s.attended, s.update, c.width, c.query_width());
  add(x, s.update, c.width);
}

// x += down * swiglu(gate * n, up * n), where n is rms_norm(x).
void feed_forward_block(const Config& c, const Layer& layer, const Scratch& s, float* x) {
  rms_norm(x, layer.feed_forward_gain, s.normed, 1, c.width, c.epsilon);
  matvec(layer.gate, s.normed, s.gate, c.hidden, c.width);
  matvec(layer.up, s.normed, s.up, c.hidden, c.width);
  swiglu(s.gate, s.up, s.gated, c.hidden);
  matvec(layer.down, s.gated, s.update, c.width, c.hidden);
  add(x, s.update, c.width);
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
