// Breadth-first search: the fewest edges from one vertex to each of the others. The edges out of
// vertex v lead to targets[starts[v]] up to, but not including, targets[starts[v + 1]].
#include <cstdio>
#include <utility>

constexpr int kUnreached = -1;

// The `size` vertices of the frontier are at distance level - 1. *next_size starts at 0.
__global__ void expand(const int* starts, const int* targets, const int* frontier, int size,
                       int level, int* distance, int* next, int* next_size) {
  // TODO: Give the frontier's unreached neighbours their distance, and list each once in `next`.
}

// Device arrays. Edges go one way, and may repeat or lead back to their own vertex. distance gets
// an element for each vertex: kUnreached where no path leads. scratch holds 2 * vertices + 1 ints.
void search(const int* starts, const int* targets, int vertices, int source, int* distance,
            int* scratch) {
  int *frontier = scratch + 1, *next = frontier + vertices, *next_size = scratch;
  cudaMemset(distance, kUnreached, vertices * sizeof(int));  // The bytes of -1 are all alike.
  cudaMemset(distance + source, 0, sizeof(int));
  cudaMemcpy(frontier, &source, sizeof(int), cudaMemcpyHostToDevice);
  for (int level = 1, size = 1; size > 0; ++level) {
    cudaMemset(next_size, 0, sizeof(int));
    expand<<<(size + 127) / 128, 128>>>(starts, targets, frontier, size, level, distance, next,
                                        next_size);
    cudaMemcpy(&size, next_size, sizeof(int), cudaMemcpyDeviceToHost);
    std::swap(frontier, next);
  }
}

int main() {
  // The graph in the lesson's figure: seven starts, and then six targets.
  const int graph[] = {0, 2, 3, 5, 6, 6, 6, 1, 2, 3, 3, 4, 5};
  int answers[6], *memory;
  cudaMalloc(&memory, 32 * sizeof(int));
  cudaMemcpy(memory, graph, sizeof graph, cudaMemcpyHostToDevice);
  search(memory, memory + 7, 6, 0, memory + 13, memory + 19);
  cudaMemcpy(answers, memory + 13, sizeof answers, cudaMemcpyDeviceToHost);
  for (const int answer : answers) printf("%d ", answer);
  printf("should be 0 1 1 2 2 3\n");
  cudaFree(memory);
}
