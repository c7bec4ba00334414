#include "harness/check.hpp"

namespace warpbook {
namespace {

using Bytes = std::vector<unsigned char>;

constexpr float kHottest = 100;

struct Shoot {
  Shape plate;
  int steps_per_frame, frames;
};

std::string label(const Shoot& shoot) {
  return text(label(shoot.plate), ", ", counted(shoot.frames, "frame"), " of ",
              counted(shoot.steps_per_frame, "step"));
}

Buffer<float> filmed(const Shoot& shoot, const Buffer<float>& start,
                     const Buffer<unsigned char>& held, float rate) {
  const Shape shape{shoot.plate.width, shoot.plate.height, shoot.frames};
  auto film = output<float>(shape.size()).shaped(shape);
  call("film_heat", start, held, shape.width, shape.height, rate, shoot.steps_per_frame,
       shoot.frames, film);
  return film;
}

// Black through red and yellow to white, with each cell a square of `zoom` pixels a side.
Bytes glow(const float* temperatures, Shape plate, int zoom) {
  Bytes pixels;
  for (int y = 0; y < plate.height * zoom; ++y) {
    for (int x = 0; x < plate.width * zoom; ++x) {
      const float heat = temperatures[y / zoom * plate.width + x / zoom] / kHottest;
      for (const float level : {3 * heat, 2.5F * heat - 0.6F, 3 * heat - 2}) {
        pixels.push_back(
            static_cast<unsigned char>(255 * std::fmin(std::fmax(level, 0.06F), 1.0F)));
      }
    }
  }
  return pixels;
}

// Three hot letters melt away, and the heater that is their full stop glows on.
TEST_F(Picture, Melting) {
  constexpr std::array<std::string_view, 9> kSign{
      "................", "................", ".###.###.#.#....",
      ".#...#.#.#.#....", ".#.#.###.#.#....", ".#.#.#...#.#....",
      ".###.#...###.@..", "................", "................"};
  constexpr int kStroke = 6, kZoom = 4;
  const Shoot shoot{{16 * kStroke, 9 * kStroke}, 3, 24};
  const Shape plate = shoot.plate;
  std::vector<float> start;
  Bytes held;
  for (int i = 0; i < plate.width * plate.height; ++i) {
    const char mark = kSign[i / plate.width / kStroke][i % plate.width / kStroke];
    start.push_back(mark == '.' ? 0 : kHottest);
    held.push_back(mark == '@' ? 1 : 0);
  }
  const Buffer<float> film = filmed(shoot, input(start), input(held), 0.2F);
  std::vector<Bytes> frames(shoot.frames);
  for (int f = 0; f < shoot.frames; ++f) frames[f] = glow(&film[f * plate.size()], plate, kZoom);
  save_animation(frames, {plate.width * kZoom, plate.height * kZoom});
}

template <class T>
std::vector<T> conduct_on_cpu(const std::vector<T>& now, const Bytes& held, Shape plate, T rate) {
  std::vector<T> next(now.size());
  const int width = plate.width, height = plate.height;
  for (int y = 0; y < height; ++y) {
    const int first = y * width;
    const T* row = &now[first];
    const T *above = y > 0 ? row - width : row, *below = y < height - 1 ? row + width : row;
    const unsigned char* is_held = &held[first];
    T* next_row = &next[first];
    for (int x = 0; x < width; ++x) {
      const T t = row[x], left = row[std::max(x - 1, 0)], right = row[std::min(x + 1, width - 1)];
      // Held cells lie at random, so a branch on them would take most of a large plate's time.
      const T own_rate = rate * static_cast<T>(1 - is_held[x]);
      next_row[x] = t + own_rate * (left + right + above[x] + below[x] - 4 * t);
    }
  }
  return next;
}

Bytes random_held(Shape plate) {
  return random_array<unsigned char>(plate.size(), [] { return random_between(0, 7) == 0; });
}

CASES(Heat,
      with_large_cases<Shoot>({{{3, 2}, 1, 1},
                               {{1, 1}, 2, 1},
                               {{2, 5}, 1, 3},
                               {{5, 4}, 2, 2},
                               {{17, 15}, 3, 3},
                               {{32, 32}, 4, 2},
                               {{35, 9}, 19, 2},
                               {{1031, 1}, 1, 2},
                               {{3, 259}, 2, 1},
                               {{131, 67}, 3, 2}},
                              {{{35, 9}, 1, 300}, {{100'000, 1}, 2, 2}, {{1, 100'000}, 2, 2}}));

TEST_P(Heat, RecordsEveryFrame) {
  const Shoot shoot = GetParam();
  const std::vector<float> start = random_floats(shoot.plate.size(), -kHottest, kHottest);
  const Bytes held = random_held(shoot.plate);
  const float rate = random_float(0.1F, 0.25F);
  std::vector<double> plate(start.begin(), start.end()), expected;
  for (int frame = 0; frame < shoot.frames; ++frame) {
    for (int step = 0; step < shoot.steps_per_frame; ++step)
      plate = conduct_on_cpu<double>(plate, held, shoot.plate, rate);
    expected.insert(expected.end(), plate.begin(), plate.end());
  }
  // A step rounds fewer than 16 times at the scale of kHottest, however its formula is arranged. It
  // is an average, so it does not magnify the errors of the steps before.
  const double error =
      8 * FLT_EPSILON * kHottest * static_cast<float>(shoot.steps_per_frame * shoot.frames);
  expect_near(filmed(shoot, input(start), input(held), rate), expected, {.absolute = error},
              shoot.frames > 1 ? Message{"ch15-z-is-frame"} : Message{});
}

CASES(LargePlate, with_large_cases<Shoot>({}, {{{6800, 5000}, 1, 1}}));

// With whole temperatures and this rate, the CPU's step is exact even in floats.
TEST_P(LargePlate, StepsEveryCell) {
  constexpr float kRate = 0.125F;
  const Shoot shoot = GetParam();
  const auto start = input(random_integers<float>(shoot.plate.size(), -100, 100));
  const auto held = input(random_held(shoot.plate));
  expect_near(filmed(shoot, start, held, kRate),
              conduct_on_cpu(start.values, held.values, shoot.plate, kRate),
              {.absolute = 8 * FLT_EPSILON * kHottest});
}

}  // namespace
}  // namespace warpbook
