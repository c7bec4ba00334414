#include "reference.hpp"

namespace warpbook {
namespace {

enum class Logits { ordinary, tied, large, negative, strided, zeros };

struct Draws {
  int vocabulary, k;
  float temperature = 1;
  Logits logits = Logits::ordinary;
};

std::string label(const Draws& draws) {
  constexpr std::array kNames{"",
                              ", equal logits",
                              ", logits near 100",
                              ", logits near -200",
                              ", the likeliest 1,024 apart",
                              ", logits of 0"};
  return text("vocabulary = ", draws.vocabulary, ", k = ", draws.k,
              ", temperature = ", draws.temperature, kNames.at(static_cast<int>(draws.logits)));
}

Message advice_for(Logits kind) {
  if (kind == Logits::tied) return Message{"ch19-equal-logits"};
  if (kind == Logits::zeros) return {};
  if (kind == Logits::strided) return Message{"ch19-one-thread-has-several"};
  return kind == Logits::ordinary ? Message{} : Message{"ch19-shift-logits"};
}

// The likeliest are close enough for each to have a fair share. The last token is one of them.
std::vector<float> logits_for(const Draws& draws) {
  if (draws.logits == Logits::zeros) return std::vector<float>(draws.vocabulary);
  const float centre = draws.logits == Logits::large      ? 100
                       : draws.logits == Logits::negative ? -200
                                                          : 0;
  const float unit = draws.temperature;
  std::vector<float> logits = random_floats(draws.vocabulary, centre - 2 * unit, centre);
  logits.back() = centre + unit / 2;
  if (draws.logits == Logits::tied) {
    for (float& logit : logits) logit = std::floor(logit);
  }
  for (int id = 5; draws.logits == Logits::strided && id < draws.vocabulary; id += 1024) {
    logits[id] = random_float(0, unit);
  }
  return logits;
}

CASES(TopK, with_large_cases<Draws>({{1, 1},
                                     {5, 1},
                                     {5, 2},
                                     {4, 4, 0.5F},
                                     {40, 6, 1, Logits::tied},
                                     {33, 3, 0.01F, Logits::large},
                                     {33, 3, 1, Logits::negative},
                                     {3, 2, 1, Logits::zeros},
                                     {1031, 5, 100},
                                     {10'007, 10, 0.8F, Logits::strided}},
                                    {{70, 64}, {262'144, 64, 1, Logits::strided}}));

TEST_P(TopK, DrawsByTheShares) {
  const auto [vocabulary, k, temperature, kind] = GetParam();
  const auto logits = input(logits_for(GetParam()));
  const std::vector<int> ids = top_ids(logits.values, k);
  const Doubles edges = edges_of_shares(logits.values, k, temperature);
  // Near the edges of a share, but too far inside for rounding to matter.
  const auto within = [&](int rank, double part) {
    return std::pair(rank, static_cast<float>(std::lerp(edges[rank], edges[rank + 1], part)));
  };
  std::vector draws{within(k / 2, 0.05), within(k - 1, 0.95)};
  if (vocabulary < 50) {
    draws.insert(draws.end(), {within(0, 0.95), {0, 0}, {k - 1, std::nextafter(1.0F, 0.0F)}});
  }
  if (kind == Logits::zeros) draws.emplace_back(1, 0.5F);  // On an edge, with nothing to round.
  for (const auto& [rank, uniform] : draws) {
    auto token = output<int>(1);
    call("sample_top_k", logits, token, vocabulary, k, temperature, uniform);
    const Message share{"ch19-share",
                        {{"uniform", show(uniform)},
                         {"token", ids[rank]},
                         {"rank", rank + 1},
                         {"from", show(std::round(edges[rank] * 1e4) / 1e4)},
                         {"to", show(std::round(edges[rank + 1] * 1e4) / 1e4)}}};
    expect_equal(token, {ids[rank]}, joined({share, advice_for(kind)}, "sentences"));
  }
}

}  // namespace
}  // namespace warpbook
