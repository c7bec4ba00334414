#include "harness/check.hpp"

namespace warpbook {
namespace {

struct District {
  int schools, pupils;
};

std::string label(const District& district) {
  return text(counted(district.schools, "school"), " of ", counted(district.pupils, "pupil"));
}

CASES(ExamMarks,
      with_gpu_cases<District>({{1, 5}, {3, 1}, {2, 33}, {1, 1024}, {265, 31}}, {{1009, 257}}));

TEST_P(ExamMarks, PlacesEveryPupil) {
  const auto [schools, pupils] = GetParam();
  const Shape shape{pupils, schools};
  const auto marks = input(random_integers(shape.size(), 0, 600));
  const auto papers = input(random_integers<unsigned char>(shape.size(), 'A', 'C'));
  std::vector<int> expected(shape.size(), 1);
  for (int i = 0; i < schools * pupils; ++i) {
    const int first = i - i % pupils;
    for (int other = first; other < first + pupils; ++other) {
      if (papers[other] == papers[i] && marks[other] > marks[i]) ++expected[i];
    }
  }
  auto places = output<int>(shape.size()).shaped(shape);
  call("rank_schools", marks, papers, schools, pupils, places);
  expect_equal(places, expected);
}

}  // namespace
}  // namespace warpbook
