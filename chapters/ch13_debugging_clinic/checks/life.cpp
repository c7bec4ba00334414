#include "harness/check.hpp"

namespace warpbook {
namespace {

using Board = std::vector<unsigned char>;

struct Game {
  Shape shape;
  int generations;
};

std::string label(const Game& game) {
  return text(label(game.shape), ", ", counted(game.generations, "generation"));
}

Board breed_on_cpu(const Board& now, Shape shape) {
  Board next(now.size());
  for (int i = 0; i < std::ssize(now); ++i) {
    int around = 0;  // The cell itself included.
    for (int k = 0; k < 9; ++k) {
      const int x = (i % shape.width + k % 3 - 1 + shape.width) % shape.width;
      const int y = (i / shape.width + k / 3 - 1 + shape.height) % shape.height;
      around += now[y * shape.width + x];
    }
    next[i] = around == 3 || (around == 4 && now[i] == 1) ? 1 : 0;
  }
  return next;
}

CASES(Life, with_gpu_cases<Game>({{{9, 7}, 2},
                                  {{12, 9}, 3},
                                  {{3, 3}, 1},
                                  {{7, 5}, 0},
                                  {{17, 15}, 1},
                                  {{31, 33}, 6},
                                  {{131, 97}, 3}},
                                 {{{509, 401}, 9}}));

TEST_P(Life, AdvancesEveryCell) {
  const auto [shape, generations] = GetParam();
  Board board(shape.size());
  for (unsigned char& cell : board) cell = random_between(0, 2) == 0 ? 1 : 0;
  auto cells = in_out(board).shaped(shape);
  call("evolve", cells, shape.width, shape.height, generations);
  for (int i = 0; i < generations; ++i) board = breed_on_cpu(board, shape);
  expect_equal(cells, board);
}

}  // namespace
}  // namespace warpbook
