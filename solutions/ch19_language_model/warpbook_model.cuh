// A model's sizes, and where its arrays lie. Matrices are stored row by row, a row for each output.
#pragma once

#include <cuda_bf16.h>

#include <cstddef>

// Each size keeps to the contracts of the chapter's kernels.
struct Config {
  int layers;
  int width;  // Of x, the vector that passes from layer to layer.
  int heads, kv_heads, head_size;
  int hidden;  // The width inside a feed-forward block.
  int vocabulary;
  int context;    // The positions that the cache has room for.
  int tied_head;  // 1 if the embeddings serve as the head too.
  float epsilon, rotary_base;

  int query_width() const { return heads * head_size; }
  int kv_width() const { return kv_heads * head_size; }
};

struct Layer {
  const __nv_bfloat16* attention_gain;     // width
  const __nv_bfloat16* query;              // query_width x width
  const __nv_bfloat16 *key, *value;        // kv_width x width
  const __nv_bfloat16* output;             // width x query_width
  const __nv_bfloat16* feed_forward_gain;  // width
  const __nv_bfloat16 *gate, *up;          // hidden x width
  const __nv_bfloat16* down;               // width x hidden
};

// One layer's. Each is context x kv_width.
struct Cache {
  float *keys, *values;

  Cache(const Config& c, float* all, int layer)
      : keys(all + std::size_t{2} * layer * c.context * c.kv_width()),
        values(keys + c.context * c.kv_width()) {}
};

// Room for the results in between. Nothing in it lasts from one call to the next.
struct Scratch {
  float *normed, *update;    // width
  float *query, *attended;   // query_width
  float *gate, *up, *gated;  // hidden

  Scratch(const Config& c, float* all)
      : normed(all),
        update(normed + c.width),
        query(update + c.width),
        attended(query + c.query_width()),
        gate(attended + c.query_width()),
        up(gate + c.hidden),
        gated(up + c.hidden) {}
};

// One array holds the embeddings, each layer in turn, the final gain, and a head that is not tied.
class Weights {
 public:
  Weights(const Config& config, const __nv_bfloat16* all) : c_(config), all_(all) {}

  const __nv_bfloat16* embedding(int token) const { return all_ + rows(token); }
  const __nv_bfloat16* final_gain() const { return start_of(c_.layers); }
  // vocabulary x width
  const __nv_bfloat16* head() const { return c_.tied_head ? all_ : final_gain() + rows(1); }

  Layer layer(int number) const {
    Layer at{};
    at.attention_gain = start_of(number);
    at.query = at.attention_gain + rows(1);
    at.key = at.query + rows(c_.query_width());
    at.value = at.key + rows(c_.kv_width());
    at.output = at.value + rows(c_.kv_width());
    at.feed_forward_gain = at.output + rows(c_.query_width());
    at.gate = at.feed_forward_gain + rows(1);
    at.up = at.gate + rows(c_.hidden);
    at.down = at.up + rows(c_.hidden);
    return at;
  }

 private:
  std::size_t rows(std::size_t count) const { return count * c_.width; }
  const __nv_bfloat16* start_of(int layer) const {
    const int each = 2 + 2 * c_.query_width() + 2 * c_.kv_width() + 3 * c_.hidden;
    return all_ + rows(c_.vocabulary) + layer * rows(each);
  }

  Config c_;
  const __nv_bfloat16* all_;
};
