#!/usr/bin/env python3
"""Times our solution of ch19.fast_attention beside PyTorch's flash back end, in the same run.

It needs an sm_80 GPU or later, nvcc and PyTorch. It exits 1 if the results differ or ours is slow.
"""

import ctypes
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import torch
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.nn.functional import scaled_dot_product_attention

SOLUTIONS = Path(__file__).resolve().parents[1] / "solutions" / "ch19_language_model"
HEADS, TOKENS, HEAD_SIZE = 32, 4096, 128
ROUNDS, CALLS = 15, 10
LEAST_RATIO = 0.85
BINDING = """
#include "fast_attention.cu"
extern "C" int run(const __nv_bfloat16* q, const __nv_bfloat16* k, const __nv_bfloat16* v,
                   __nv_bfloat16* out, int heads, int tokens) {
  causal_attention(q, k, v, out, heads, tokens);
  return cudaGetLastError();
}
"""


def build() -> ctypes.CDLL:
    architecture = "-arch=sm_{}{}".format(*torch.cuda.get_device_capability())
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "binding.cu").write_text(BINDING)
        flags = ["-std=c++17", "-O2", architecture, "-shared", "-Xcompiler=-fPIC", f"-I{SOLUTIONS}"]
        subprocess.run(["nvcc", *flags, "binding.cu", "-o", "binding.so"], cwd=folder, check=True)
        library = ctypes.CDLL(f"{folder}/binding.so")
    library.run.argtypes = [*[ctypes.c_void_p] * 4, ctypes.c_int, ctypes.c_int]
    return library


def milliseconds(call: Callable[[], object]) -> float:
    """Both use the default stream. The first call keeps the GPU busy while the rest are queued."""
    start, stop = torch.cuda.Event(enable_timing=True), torch.cuda.Event(enable_timing=True)
    call()
    start.record()
    for _ in range(CALLS):
        call()
    stop.record()
    stop.synchronize()
    return start.elapsed_time(stop) / CALLS


def main() -> int:
    if not torch.cuda.is_available():
        sys.exit("PyTorch sees no GPU.")
    library = build()
    torch.manual_seed(1)
    q, k, v = torch.randn(3, 1, HEADS, TOKENS, HEAD_SIZE, device="cuda", dtype=torch.bfloat16)
    out = torch.full_like(q, torch.nan)

    def ours() -> torch.Tensor:
        if error := library.run(*(each.data_ptr() for each in (q, k, v, out)), HEADS, TOKENS):
            sys.exit(f"causal_attention ended with CUDA error {error}")
        return out

    def flash() -> torch.Tensor:
        return scaled_dot_product_attention(q, k, v, is_causal=True)

    with sdpa_kernel(SDPBackend.FLASH_ATTENTION):
        # In turns, so that a change of the GPU's clock meets both.
        rounds = [(milliseconds(ours), milliseconds(flash)) for _ in range(ROUNDS)]
        mine, theirs = ours().float(), flash().float()
    times = [statistics.median(each) for each in zip(*rounds, strict=True)]
    # Each row by its own size, since the later ones are small. Rounding to bf16 gives about 0.003.
    error = ((mine - theirs).norm(dim=-1) / theirs.norm(dim=-1)).max().item()

    print(f"{HEADS} heads of {TOKENS} tokens on the {torch.cuda.get_device_name()}")
    for name, time in zip(("ours", f"PyTorch {torch.__version__}, flash"), times, strict=True):
        rate = 2 * HEADS * TOKENS**2 * HEAD_SIZE / time / 1e9
        print(f"  {name:32}{time:7.3f} ms {rate:6.0f} TFLOP/s")
    print(f"Largest relative difference of a row: {error:.4f} (at most 0.02)")
    print(f"Ratio of speeds: {times[1] / times[0]:.2f} (at least {LEAST_RATIO})")
    return 0 if error <= 0.02 and times[1] / times[0] >= LEAST_RATIO else 1


if __name__ == "__main__":
    sys.exit(main())
