"""CUDA's libraries other than the runtime: how a program names them, and where they are."""

import re
from dataclasses import dataclass
from pathlib import Path

from warpbook.toolchain import packages, toolchain


@dataclass(frozen=True)
class CudaLibrary:
    title: str
    name: str  # As in -lcublas.
    functions: str  # Patterns, like the next two.
    headers: str
    other_names: str = ""

    def is_linked_as(self, name: str) -> bool:
        plain = re.sub(r"_static\w*", "", name)
        return plain == self.name or bool(re.fullmatch(self.other_names, plain))

    def defines(self, symbol: str) -> bool:
        return bool(re.fullmatch(rf"{self.functions}\w*", symbol))

    def header_included_by(self, code: str) -> str | None:
        included = re.search(rf'#\s*include\s*[<"]((?:{self.headers})\.h)[>"]', code)
        return included[1] if included else None


@dataclass(frozen=True, kw_only=True)
class SimulatedLibrary(CudaLibrary):
    """It has a stand-in, and a toolkit that came without it gets NVIDIA's wheel."""

    main_header: str
    abi_version: int | None = None  # None if it is the toolkit's.

    def include_flags(self) -> list[str]:
        if Path(toolchain.find().include_dir, self.main_header).is_file():
            return []
        return [f"-I{self._fetched(self.main_header).parent}"]

    def real_file(self) -> Path:
        chain = toolchain.find()
        library = Path(chain.library_dir, f"lib{self.name}.so.{self.abi_version or chain.major}")
        if self.include_flags() or not library.is_file():
            return self._fetched(library.name)
        return library

    def link_flags(self) -> list[str]:
        """For the real one."""
        library = self.real_file()
        # cuBLAS finds its own companion, cuBLASLt, beside it.
        return [str(library), f"-Wl,-rpath,{library.parent}"]

    def _fetched(self, file: str) -> Path:
        group = f"{self.name}-{toolchain.find().major}"
        return next(packages.fetch(packages.requirements(group)).rglob(file))


CUBLAS = SimulatedLibrary(
    "cuBLAS", "cublas", "cublas(?!Lt)[A-Z]", r"cublas\w*", main_header="cublas_v2.h"
)
CURAND = SimulatedLibrary(
    "cuRAND", "curand", "curand[A-Z]", r"curand\w*", main_header="curand.h", abi_version=10
)
SIMULATED = (CUBLAS, CURAND)
UNSUPPORTED = (
    CudaLibrary("cuBLASLt", "cublasLt", "cublasLt[A-Z]", "cublasLt"),
    CudaLibrary("cuFFT", "cufft", "cufft[A-Z]", r"cufft(?!w)\w*"),
    CudaLibrary("cuFFTW", "cufftw", "fftwf?_", "cufftw"),
    CudaLibrary("cuSPARSE", "cusparse", "cusparse[A-Z]", r"cusparse\w*", "cusparseLt"),
    CudaLibrary("cuSOLVER", "cusolver", "cusolver[A-Z]", r"cusolver\w*", "cusolverMg"),
    CudaLibrary("cuDNN", "cudnn", "cudnn[A-Z]", r"cudnn\w*", r"cudnn_\w+"),
    CudaLibrary("cuTENSOR", "cutensor", "cutensor[A-Z]", "cutensor"),
    CudaLibrary("cuFile", "cufile", "cuFile[A-Z]", "cufile"),
    CudaLibrary("CUPTI", "cupti", "cupti[A-Z]", r"cupti\w*"),
    CudaLibrary("NPP", "nppc", "npp[is]?[A-Z]", r"npp\w*", r"npp[is]\w*"),
    CudaLibrary("NVRTC", "nvrtc", "nvrtc[A-Z]", "nvrtc"),
    CudaLibrary("nvJitLink", "nvJitLink", "_*nvJitLink[A-Z]", "nvJitLink"),
    CudaLibrary("nvJPEG", "nvjpeg", "nvjpeg[A-Z]", "nvjpeg"),
    CudaLibrary("NCCL", "nccl", "nccl[A-Z]", "nccl"),
    CudaLibrary("NVML", "nvidia-ml", "nvml[A-Z]", "nvml"),
    CudaLibrary("libcuda", "cuda", "cu(?!File)[A-Z]", "cuda"),
)
ALL = SIMULATED + UNSUPPORTED
