doctor-state = { $state ->
        [ok] ok
        [note] note
       *[fail] FAIL
    }
doctor-part = { $part ->
        [toolkit] toolkit
        [compiler] compiler
        [build] build
        [simulator] simulator
       *[gpu] GPU
    }
doctor-ready = Ready for the course.
doctor-not-ready = Fix what failed, then run this again.

## What was seen

doctor-new-compiler = { $compiler } is newer than CUDA { $release } supports
doctor-builds = nvcc builds a small kernel
doctor-cannot-build =
    nvcc cannot build a small kernel:
    { $log }
doctor-simulates = runs the kernel. It was built with { $cmake }
doctor-kernel-failed = the kernel failed (status { $status }). { $said }
doctor-no-gpu = { $reason }, so checks use the simulator
doctor-gpu-runs = the { $gpu } runs the kernel, and its driver is new enough
doctor-no-ptx = the { $gpu } runs the kernel, but its driver is older than CUDA { $release } and cannot compile its PTX
doctor-gpu-failed = the { $gpu } cannot run the kernel. { $said }

## Remedies

doctor-unset =
    To let Warpbook find or fetch its own:
      unset WARPBOOK_NVCC CUDAHOSTCXX
doctor-older-compiler =
    Use a compiler that this toolkit knows:
      sudo apt install g++-{ $gcc }
      export CUDAHOSTCXX=g++-{ $gcc }
doctor-rebuild =
    Build it afresh:
      rm -rf build .warpbook/cache
doctor-newer-driver = Programs must be built for this very GPU. A newer driver lifts that limit.
doctor-free-the-gpu =
    See who is using the GPU, or hide it:
      nvidia-smi
      export CUDA_VISIBLE_DEVICES=
