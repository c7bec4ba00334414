// What several of the chapter's checks work out on the CPU.
#pragma once

#include "harness/check.hpp"

namespace warpbook {

using Doubles = std::vector<double>;

inline double frequency(int pair, int head_size, double base) {
  return std::pow(base, -2.0 * pair / head_size);
}

inline void turn(double& a, double& b, double angle) {
  const double sine = std::sin(angle), cosine = std::cos(angle);
  std::tie(a, b) = std::pair(a * cosine - b * sine, a * sine + b * cosine);
}

inline double silu(double gate) { return gate / (1 + std::exp(-gate)); }

inline Doubles softmax(Doubles scores) {
  const double top = std::ranges::max(scores);
  double total = 0;
  for (double& score : scores) total += score = std::exp(score - top);
  for (double& score : scores) score /= total;
  return scores;
}

// The ids of the k likeliest tokens, the likeliest first.
inline std::vector<int> top_ids(const std::vector<float>& logits, int k) {
  std::vector<int> ids(logits.size());
  std::iota(ids.begin(), ids.end(), 0);
  std::ranges::partial_sort(ids, ids.begin() + k, {},
                            [&](int id) { return std::pair(-logits[id], id); });
  ids.resize(k);
  return ids;
}

// The token of rank r is drawn by the numbers from edges[r] up to edges[r + 1].
inline Doubles edges_of_shares(const std::vector<float>& logits, int k, double temperature) {
  Doubles scores, edges{0};
  for (const int id : top_ids(logits, k)) scores.push_back(logits[id] / temperature);
  for (const double share : softmax(scores)) edges.push_back(edges.back() + share);
  return edges;
}

}  // namespace warpbook
