#!/usr/bin/env python3
"""Makes your RMSNorm a PyTorch operator, and compares it with PyTorch's own.

It needs a GPU, nvcc, and PyTorch 2.4 or later. Let ch19.rms_norm pass first.
"""

import argparse
import ctypes
import subprocess
import sys
import tempfile
from pathlib import Path

import torch

# A C name is one that ctypes can find. No header of PyTorch's is needed, so it builds in seconds.
BINDING = """
#include "rms_norm.cu"
extern "C" int run(const float* in, const __nv_bfloat16* gain, float* out, int rows, int columns,
                   float epsilon) {
  rms_norm(in, gain, out, rows, columns, epsilon);
  return cudaGetLastError();
}
"""


def build(answer: Path) -> ctypes.CDLL:
    architecture = "-arch=sm_{}{}".format(*torch.cuda.get_device_capability())
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "binding.cu").write_text(BINDING)
        flags = ["-std=c++17", "-O2", architecture, "-shared", "-Xcompiler=-fPIC", f"-I{answer}"]
        subprocess.run(["nvcc", *flags, "binding.cu", "-o", "binding.so"], cwd=folder, check=True)
        library = ctypes.CDLL(f"{folder}/binding.so")
    library.run.argtypes = [*[ctypes.c_void_p] * 3, ctypes.c_int, ctypes.c_int, ctypes.c_float]
    return library


def register(library: ctypes.CDLL) -> None:
    @torch.library.custom_op("warpbook::rms_norm", mutates_args=(), device_types="cuda")
    def rms_norm(x: torch.Tensor, gain: torch.Tensor, epsilon: float) -> torch.Tensor:
        # A kernel sees only addresses, so its contract is checked here.
        if x.dtype != torch.float32 or gain.dtype != torch.bfloat16 or gain.device != x.device:
            raise TypeError("x must be float32 and gain bfloat16, on one GPU")
        if gain.shape != x.shape[-1:] or not 0 < len(gain) <= 16_384:
            raise ValueError("gain needs a value for each of 1 to 16,384 columns")
        if not 0 < (rows := x.numel() // len(gain)) <= 2048:
            raise ValueError("x must have 1 to 2,048 rows")
        x, gain = packed(x), packed(gain)
        out = torch.empty_like(x)
        # Your launch goes to the default stream, and PyTorch may be working in another.
        with torch.cuda.device(x.device):
            current, default = torch.cuda.current_stream(), torch.cuda.default_stream()
            default.wait_stream(current)
            pointers = x.data_ptr(), gain.data_ptr(), out.data_ptr()
            error = library.run(*pointers, rows, len(gain), epsilon)
            current.wait_stream(default)
        if error:
            raise RuntimeError(f"rms_norm ended with CUDA error {error}")
        return out

    # torch.compile asks for the result's shape without running anything.
    @rms_norm.register_fake
    def _(x: torch.Tensor, gain: torch.Tensor, epsilon: float) -> torch.Tensor:
        return x.new_empty(x.shape)


def packed(tensor: torch.Tensor) -> torch.Tensor:
    """A view may have gaps, or start anywhere."""
    if tensor.is_contiguous() and tensor.data_ptr() % 16 == 0:
        return tensor
    return tensor.clone(memory_format=torch.contiguous_format)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--solutions", action="store_true", help="use solutions/ instead")
    tree = "solutions" if parser.parse_args().solutions else "exercises"
    if not torch.cuda.is_available():
        sys.exit("PyTorch sees no GPU.")
    chapter = Path(__file__).resolve().parent
    register(build(chapter.parents[1] / tree / chapter.name))

    torch.manual_seed(1)
    x = torch.randn(4, 576, 50, device="cuda").transpose(1, 2)  # Not contiguous.
    gain = torch.randn(576, device="cuda", dtype=torch.bfloat16)
    ours = torch.ops.warpbook.rms_norm(x, gain, 1e-5)
    theirs = torch.nn.functional.rms_norm(x, [576], gain.float(), 1e-5)
    agrees = torch.allclose(ours, theirs, rtol=1e-4, atol=1e-5)
    print(f"The largest difference from PyTorch is {(ours - theirs).abs().max():.1e}:", end=" ")
    print("they agree." if agrees else "they DIFFER.")
    return 0 if agrees else 1


if __name__ == "__main__":
    sys.exit(main())
