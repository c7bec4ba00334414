"""What nvcc builds for: a compute capability such as 80, or Hopper with its own instructions."""

from typing import Final, Literal

HOPPER: Final = "90a"
Architecture = int | Literal["90a"]


def capability(architecture: Architecture) -> int:
    return 90 if architecture == HOPPER else architecture


def architecture_flags(architecture: Architecture, *, with_ptx: bool = True) -> list[str]:
    # -arch=sm_90a would also build for plain sm_90, which refuses wgmma.
    if architecture != HOPPER:
        return [f"-arch=sm_{architecture}"]
    return [f"-gencode=arch=compute_90a,code={'[sm_90a,compute_90a]' if with_ptx else 'sm_90a'}"]


def built_for(needed: Architecture, gpu: int) -> Architecture | None:
    """For a GPU of this capability, if it can run such code. No later GPU has Hopper's own."""
    if needed == HOPPER:
        return HOPPER if gpu == capability(HOPPER) else None
    return gpu if gpu >= needed else None
