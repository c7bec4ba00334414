# The words for explain/causes/architectures.toml.

cause_architectures-arch-too-old = This toolkit no longer supports the architecture { $name }. CUDA 13 starts at 75, CUDA 12 at 50 and CUDA 11 at 35.
cause_architectures-arch-too-old-fix = Choose one from `nvcc --list-gpu-arch`, and remove the old ones from -arch, -gencode, CMAKE_CUDA_ARCHITECTURES or Code Generation in Visual Studio. A GPU that old needs an older toolkit.

cause_architectures-arch-unknown = The architecture { $name } is newer than this toolkit knows, or is mistyped.
cause_architectures-arch-unknown-fix = Choose one from `nvcc --list-gpu-arch`, or upgrade the toolkit: 86 needs CUDA 11.1, 89 and 90 need 11.8, and 100 and 120 need 12.8. `nvcc --version` shows which toolkit is first on PATH.

cause_architectures-arch-malformed = The architecture is not written in a form that nvcc accepts.
cause_architectures-arch-malformed-fix = For compute capability 8.6 write -arch=sm_86, or in full -gencode arch=compute_86,code=sm_86. `arch=` takes a compute_ name that is no newer than `code=`.

cause_architectures-intrinsic-needs-newer-arch = The code uses { $name }, which the architecture that it is being compiled for lacks. nvcc offers a feature only when the target has it, whatever GPU is in the machine.
cause_architectures-intrinsic-needs-newer-arch-fix = If every GPU that matters has the feature, raise the target, as in -arch=sm_80. If not, put it under `#if __CUDA_ARCH__ >= 800`, with the number that it needs, and write a fallback under #else.
cause_architectures-intrinsic-needs-newer-arch-name = a feature

cause_architectures-warp-intrinsic-without-sync = { $name } belongs to the old warp functions, which assumed that a warp moves in lockstep. They do not exist for Volta (sm_70) and later.
cause_architectures-warp-intrinsic-without-sync-fix = Use the _sync form, whose first argument is the mask of the lanes that take part: __shfl_down_sync(0xffffffff, value, offset).

cause_architectures-ptx-version-mismatch = The PTX comes from a newer toolkit than the tool that reads it, so parts of two toolkits are mixed.
cause_architectures-ptx-version-mismatch-fix = Compare `which -a nvcc ptxas`, keep one toolkit on PATH, and rebuild everything. With pip or conda, give all the CUDA packages the same version.

cause_architectures-nvlink-arch-mismatch = The device link asks for an architecture that one of the objects was not compiled for.
cause_architectures-nvlink-arch-mismatch-fix = Give the same -arch or -gencode to every -dc step and to the link, then rebuild all the objects.
