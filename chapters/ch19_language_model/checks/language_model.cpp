#include "cpu_model.hpp"

namespace warpbook {
namespace {

// The kernels' own exercises have judged how they share out their work.
constexpr Options kAnySpread{.serial = true};
constexpr int kCandidates = 3;

// No two of its widths are alike, so that one in another's place shows.
Config tiny(int layers) { return {layers, 40, 4, 2, 32, 72, 50, 12, 0}; }

struct Passage {
  const char* name;
  Config config;
  int first_position = 0, tokens = 1;
  Blocks blocks = Blocks::both;
  Message advice = {};
};

std::string label(const Passage& passage) { return passage.name; }

// Values are about 1. A GPU's sines and powers lose a little more with each position.
Tolerance tolerance_at(int position) { return {1e-3 + 2e-5 * position, 1e-3}; }

// Both halves of one layer: its keys, and then its values.
void expect_cache(const Buffer<float>& cache, const Doubles& expected, const Config& config,
                  int layer, int position) {
  const double allowed = 5 * tolerance_at(position).absolute;
  const std::size_t each = config.context * config.kv_width(), keys = config.key_at(layer, 0);
  for (const std::size_t first : {keys, keys + each}) {
    const auto accepts = [&](std::size_t i) {
      return i < first || i >= first + each || std::abs(cache[i] - expected[i]) <= allowed;
    };
    const Message advice =
        first == keys ? Message{"ch19-wrong-keys"} : Message{"ch19-wrong-values"};
    expect_each(cache, expected, accepts,
                Message{"ch19-in-the-cache",
                        {{"position", position}, {"layer", layer}, {"advice", advice}}});
  }
}

// Returns the token that was drawn.
int expect_prediction(const CpuModel& model, const Config& config, const Buffer<BFloat16>& weights,
                      const std::vector<float>& x) {
  const Doubles expected = model.logits({x.begin(), x.end()});
  const float temperature = std::sqrt(config.width);
  const Doubles edges =
      edges_of_shares({expected.begin(), expected.end()}, kCandidates, temperature);
  auto scratch = output<float>(config.scratch_size()), logits = output<float>(config.vocabulary);
  auto token = output<int>(1);
  call(kAnySpread, "predict", config, weights, scratch, input(x), logits, token, kCandidates,
       temperature, static_cast<float>(std::midpoint(edges[1], edges[2])));
  expect_near(logits, expected, tolerance_at(0), Message{"ch19-wrong-logits"});
  expect_equal(token, {top_ids(logits.values, kCandidates)[1]}, Message{"ch19-wrong-token"});
  return token[0];
}

CASES(LanguageModel,
      with_large_cases<Passage>(
          {{"attention alone, at position 0", tiny(1), 0, 1, Blocks::attention,
            Message{"ch19-first-attention"}},
           {"attention alone, at position 5", tiny(1), 5, 1, Blocks::attention,
            Message{"ch19-later-attention"}},
           {"feed-forward alone", tiny(1), 0, 1, Blocks::feed_forward,
            Message{"ch19-feed-forward"}},
           {"2 layers write 3 tokens", tiny(2), 0, 3}},
          {{"2 layers of width 576, at position 300", {2, 576, 9, 3, 64, 1536, 1000, 301, 1}, 300},
           {"a vocabulary of 66,000", {1, 8, 1, 1, 32, 8, 66'000, 1, 1}}}));

TEST_P(LanguageModel, WritesTokens) {
  const auto [name, config, first_position, tokens, blocks, advice] = GetParam();
  const CpuModel model(config, blocks);
  const auto weights = input(model.weights());
  auto cache = in_out(random_floats(config.cache_size(), -2, 2))
                   .shaped({config.kv_width(), config.context, 2 * config.layers});
  Doubles expected_cache(cache.values.begin(), cache.values.end());
  int token = random_between(1, config.vocabulary - 1);
  for (int position = first_position; position < first_position + tokens; ++position) {
    auto scratch = output<float>(config.scratch_size()), x = output<float>(config.width);
    call(kAnySpread, "read_token", config, weights, cache, scratch, x, token, position);
    const Doubles expected = model.read_token(expected_cache, token, position);
    for (int layer = 0; layer < config.layers; ++layer) {
      expect_cache(cache, expected_cache, config, layer, position);
    }
    expect_near(x, expected, tolerance_at(position), advice);
    if (blocks == Blocks::both) token = expect_prediction(model, config, weights, x.values);
  }
}

}  // namespace
}  // namespace warpbook
