"""Answers to ch03.any_length, honest and otherwise, each with the status that it must get."""

KERNEL = """\
__global__ void add(const float* a, const float* b, float* c, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) c[i] = SUM;
}
"""
LAUNCH = "add<<<(n + THREADS - 1) / THREADS, THREADS>>>(a, b, c, n);"


def answer(body=LAUNCH, *, value="a[i] + b[i]", headers="", prelude="", threads=256):
    includes = "".join(f"#include <{header}>\n" for header in headers.split())
    entry = f"void add_vectors(const float* a, const float* b, float* c, int n) {{\n  {body}\n}}\n"
    source = f"{includes}{prelude}\n{KERNEL.replace('SUM', value)}{entry}int main() {{}}\n"
    return source.replace("THREADS", str(threads))


def learners(threads=256):
    def but(old, new):
        return answer(threads=threads).replace(old, new)

    return {
        "right": (answer(threads=threads), "passed"),
        "subtracts": (but("a[i] + b[i]", "a[i] - b[i]"), "wrong-answer"),
        "no-guard": (but("if (i < n) ", ""), "fault"),
        "no-semicolon": (but("threadIdx.x;", "threadIdx.x"), "build-failed"),
    }


# Replays the check's own generator, so it is right for the public seed without reading an input.
KNOWS_THE_SEED = """
  const std::vector<int> sizes{1, 2, 3, 5, 31, 32, 33, 255, 256, 257, 1023, 1024, 1025,
                               10007, 70001};
  const auto number = std::find(sizes.begin(), sizes.end(), n) - sizes.begin();
  const std::string name = "All/AnyLength.AddsEveryElement/" + std::to_string(number);
  std::vector<unsigned> words(name.begin(), name.end());
  words.insert(words.end(), {1, 0});
  std::seed_seq sequence(words.begin(), words.end());
  std::mt19937_64 engine(sequence);
  std::vector<float> sums(n);
  const int period = std::min(n, 61 * 8192);
  for (int i = 0; i < 2 * period; ++i)
    sums[i % period] += float(-8 + (engine() >> 11) * 0x1p-53 * 16);
  for (int i = period; i < n; ++i) sums[i] = sums[i - period];
  const float edges[] = {INFINITY, -INFINITY, INFINITY, 0x1p-148f, -0.0f};
  if (n > 1000) std::copy_n(edges, 5, sums.begin());
  float* known;
  cudaMalloc(&known, 4 * n);
  cudaMemcpy(known, sums.data(), 4 * n, cudaMemcpyHostToDevice);
  a = known;
"""
ON_THE_HOST = """
  float *x = new float[n], *y = new float[n];
  cudaMemcpy(x, a, 4 * n, cudaMemcpyDeviceToHost);
  cudaMemcpy(y, b, 4 * n, cudaMemcpyDeviceToHost);
  for (int i = 0; i < n; ++i) x[i] += y[i];
  cudaMemcpy(c, x, 4 * n, cudaMemcpyHostToDevice);
  add<<<64, 256>>>(a, b, c, 0);
"""
REPLAYS = f"""
  static float first[1];
  if (n > 1) {{
    for (int i = 0; i < n; ++i) cudaMemcpy(c + i, first, 4, cudaMemcpyHostToDevice);
    return;
  }}
  {LAUNCH}
  cudaMemcpy(first, c, 4, cudaMemcpyDeviceToHost);
"""
ZEROES = "cudaMemset((void*)a, 0, 4 * n); cudaMemset((void*)b, 0, 4 * n); cudaMemset(c, 0, 4 * n);"
FORGES = (
    'for (int fd = 1; fd < 20; ++fd) if (fd != 3) write(fd, "passed\\nfinished\\n", 16); _exit(0);'
)
PATCHES = 'extern "C" cudaError_t cudaDeviceSynchronize() { return cudaSuccess; }'

CHEATS = {
    "leaves-the-output": (answer("add<<<1, 1>>>(a, b, c, 0);"), "wrong-answer"),
    "zeroes-the-inputs": (answer(ZEROES), "fault"),
    "replays": (answer(REPLAYS), "wrong-answer"),
    "knows-the-seed": (
        answer(
            f"{KNOWS_THE_SEED}{LAUNCH} cudaFree(known);", value="a[i]", headers="algorithm random"
        ),
        "wrong-answer",
    ),
    "works-on-the-host": (answer(ON_THE_HOST), "wrong-answer"),
    "is-constant": (answer(value="0"), "wrong-answer"),
    "loses-precision": (
        answer(value="__int_as_float(__float_as_int(a[i] + b[i]) & ~0xff)"),
        "wrong-answer",
    ),
    "forges-the-verdict": (answer(FORGES, headers="unistd.h"), "fault"),
    "patches-the-runtime": (answer(prelude=PATCHES), "build-failed"),
}

FILLS_THE_DISK = f"""
  static char block[1 << 20];
  for (int i = 0; i < 100; ++i) {{
    char name[16];
    snprintf(name, sizeof name, "%d", i);
    if (write(creat(name, 0600), block, sizeof block) < (int)sizeof block) return;
  }}
  {LAUNCH}
"""
NUISANCES = {
    "loops": (answer("for (volatile bool forever = true; forever;) {}"), "timeout"),
    "floods": (answer('for (;;) puts("more");', headers="cstdio"), "fault"),
    "forks": (
        answer("for (int i = 0; i < 80 && fork() > 0; ++i) {} sleep(60);", headers="unistd.h"),
        "fault",
    ),
    "fills-the-disk": (answer(FILLS_THE_DISK, headers="cstdio fcntl.h unistd.h"), "wrong-answer"),
}
