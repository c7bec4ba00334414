// Ranks the pupils of each school. They sat different papers, so a pupil's place is 1 plus the
// number of pupils at their school who got a higher mark on the same paper.
#include <cstdio>

// One block takes one school, and one thread one pupil.
__global__ void place_pupils(const int* marks, const unsigned char* papers, int* places) {
  // The bug: a block has one region of dynamic shared memory, and every extern __shared__ array
  // starts at its first byte, so the papers overwrote the marks. Divide the region by hand. The
  // wider type goes first, which keeps both aligned.
  extern __shared__ int mark_of[];
  unsigned char* paper_of = reinterpret_cast<unsigned char*>(mark_of + blockDim.x);
  const int me = threadIdx.x, i = blockIdx.x * blockDim.x + me;
  mark_of[me] = marks[i];
  paper_of[me] = papers[i];
  __syncthreads();

  int place = 1;
  for (int other = 0; other < blockDim.x; ++other) {
    if (paper_of[other] == paper_of[me] && mark_of[other] > mark_of[me]) ++place;
  }
  places[i] = place;
}

// All three are device arrays with a row of 1 to 1,024 pupils for each school.
void rank_schools(const int* marks, const unsigned char* papers, int schools, int pupils,
                  int* places) {
  const size_t shared_bytes = pupils * (sizeof(int) + sizeof(unsigned char));
  place_pupils<<<schools, pupils, shared_bytes>>>(marks, papers, places);
}

int main() {
  const int scored[] = {70, 55, 40, 62, 81};
  const unsigned char sat[] = {'A', 'B', 'A', 'B', 'A'};
  int answers[5], *marks, *places;
  unsigned char* papers;
  cudaMalloc(&marks, sizeof scored);
  cudaMalloc(&papers, sizeof sat);
  cudaMalloc(&places, sizeof answers);
  cudaMemcpy(marks, scored, sizeof scored, cudaMemcpyHostToDevice);
  cudaMemcpy(papers, sat, sizeof sat, cudaMemcpyHostToDevice);
  rank_schools(marks, papers, 1, 5, places);
  cudaMemcpy(answers, places, sizeof answers, cudaMemcpyDeviceToHost);
  for (const int answer : answers) printf("%d ", answer);
  printf("should be 2 2 3 1 1\n");
  cudaFree(marks);
  cudaFree(papers);
  cudaFree(places);
}
