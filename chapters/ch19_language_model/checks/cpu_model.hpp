// A model with seeded weights, which runs on the CPU.
#pragma once

#include "reference.hpp"

namespace warpbook {

// As in warpbook_model.cuh.
struct Config {
  int layers, width, heads, kv_heads, head_size, hidden, vocabulary, context, tied_head;
  float epsilon = 0.01F, rotary_base = 500;

  [[nodiscard]] int query_width() const { return heads * head_size; }
  [[nodiscard]] int kv_width() const { return kv_heads * head_size; }
  [[nodiscard]] int scratch_size() const { return 2 * width + 2 * query_width() + 3 * hidden; }
  [[nodiscard]] int cache_size() const { return 2 * layers * context * kv_width(); }
  // Where a position's key is in the cache. Its value is `context` rows further on.
  [[nodiscard]] int key_at(int layer, int position) const {
    return (2 * layer * context + position) * kv_width();
  }
};

// The kinds of block that add anything to x.
enum class Blocks { attention, feed_forward, both };

class CpuModel {
 public:
  CpuModel(const Config& config, Blocks blocks) : c_(config) {
    embeddings_ = drawn(c_.vocabulary, c_.width, -1, 1);
    for (int i = 0; i < c_.layers; ++i) {
      layers_.push_back({gain(), matrix(c_.query_width(), c_.width),
                         matrix(c_.kv_width(), c_.width), matrix(c_.kv_width(), c_.width),
                         matrix(c_.width, c_.query_width(), blocks != Blocks::feed_forward), gain(),
                         matrix(c_.hidden, c_.width), matrix(c_.hidden, c_.width),
                         matrix(c_.width, c_.hidden, blocks != Blocks::attention)});
    }
    final_gain_ = gain();
    head_ = c_.tied_head ? embeddings_ : matrix(c_.vocabulary, c_.width);
  }

  [[nodiscard]] const std::vector<BFloat16>& weights() const { return weights_; }

  // Returns x.
  Doubles read_token(Doubles& cache, int token, int position) const {
    const auto embedding = weights_.begin() + token * c_.width;
    Doubles x(embedding, embedding + c_.width);
    for (int i = 0; i < c_.layers; ++i) {
      const Layer& layer = layers_[i];
      Doubles n = normed(x, layer.attention_gain);
      const int at = c_.key_at(i, position), to_value = c_.context * c_.kv_width();
      std::ranges::copy(turned(times(layer.key, n), position), &cache[at]);
      std::ranges::copy(times(layer.value, n), &cache[at + to_value]);
      const double* keys = &cache[c_.key_at(i, 0)];
      const Doubles query = turned(times(layer.query, n), position);
      add(x, times(layer.output, attended(query, keys, keys + to_value, position + 1)));

      n = normed(x, layer.feed_forward_gain);
      Doubles gated = times(layer.up, n);
      const Doubles gate = times(layer.gate, n);
      for (int j = 0; j < c_.hidden; ++j) gated[j] *= silu(gate[j]);
      add(x, times(layer.down, gated));
    }
    return x;
  }

  [[nodiscard]] Doubles logits(const Doubles& x) const {
    return times(head_, normed(x, final_gain_));
  }

 private:
  struct Matrix {
    std::size_t start = 0;
    int rows = 0;
  };
  struct Layer {
    Matrix attention_gain, query, key, value, output, feed_forward_gain, gate, up, down;
  };

  Matrix drawn(int rows, int columns, float low, float high) {
    const Matrix added{weights_.size(), rows};
    const std::vector<BFloat16> values = random_bfloat16s(rows * columns, low, high);
    weights_.insert(weights_.end(), values.begin(), values.end());
    return added;
  }
  Matrix gain() { return drawn(1, c_.width, 0.5F, 1.5F); }
  // Its product is about as large as the vector.
  Matrix matrix(int rows, int columns, bool has_effect = true) {
    const float size = has_effect ? std::sqrt(3.0F / columns) : 0;
    return drawn(rows, columns, -size, size);
  }

  static void add(Doubles& x, const Doubles& update) {
    std::ranges::transform(x, update, x.begin(), std::plus{});
  }

  [[nodiscard]] Doubles times(const Matrix& matrix, const Doubles& x) const {
    Doubles y(matrix.rows);
    const BFloat16* weight = &weights_[matrix.start];
    for (double& sum : y) {
      for (const double value : x) sum += value * *weight++;
    }
    return y;
  }

  [[nodiscard]] Doubles normed(Doubles x, const Matrix& gain) const {
    const double squares = std::inner_product(x.begin(), x.end(), x.begin(), 0.0);
    const double root = std::sqrt(squares / c_.width + c_.epsilon);
    for (int i = 0; i < c_.width; ++i) x[i] *= weights_[gain.start + i] / root;
    return x;
  }

  [[nodiscard]] Doubles turned(Doubles heads, int position) const {
    for (std::size_t first = 0; first < heads.size(); first += c_.head_size) {
      for (int i = 0; i < c_.head_size / 2; ++i) {
        turn(heads[first + i], heads[first + i + c_.head_size / 2],
             position * frequency(i, c_.head_size, c_.rotary_base));
      }
    }
    return heads;
  }

  [[nodiscard]] Doubles attended(const Doubles& query, const double* keys, const double* values,
                                 int length) const {
    Doubles out(query.size());
    for (int head = 0; head < c_.heads; ++head) {
      const int mine = head * c_.head_size, shared = head * c_.kv_heads / c_.heads * c_.head_size;
      Doubles scores;
      for (int p = 0; p < length; ++p) {
        const double* key = keys + p * c_.kv_width() + shared;
        scores.push_back(std::inner_product(key, key + c_.head_size, &query[mine], 0.0) /
                         std::sqrt(c_.head_size));
      }
      const Doubles shares = softmax(scores);
      for (int p = 0; p < length; ++p) {
        for (int d = 0; d < c_.head_size; ++d) {
          out[mine + d] += shares[p] * values[p * c_.kv_width() + shared + d];
        }
      }
    }
    return out;
  }

  Config c_;
  std::vector<BFloat16> weights_;
  Matrix embeddings_, final_gain_, head_;
  std::vector<Layer> layers_;
};

}  // namespace warpbook
