gpu-using-the-simulator = Using the simulator: { $reason }.
gpu-unusable = there is no usable GPU: { $reason }. Try --backend sim.

## Reasons

gpu-no-driver = no NVIDIA driver is installed
gpu-none-seen = the NVIDIA driver sees no GPU
gpu-driver-failed = the NVIDIA driver failed to start (error { $error })
gpu-old-driver = the driver supports CUDA { $driver }, which is older than the toolkit's { $toolkit }
gpu-too-old = the { $name } is sm_{ $sm }, and the course needs sm_75 or later
gpu-too-new = CUDA { $toolkit } cannot build for the { $name } (sm_{ $sm })

## Remedies

gpu-install-driver = { $system ->
        [wsl] If you have an NVIDIA GPU, install the newest driver in Windows, not inside WSL2. Then, there:
            {"  "}wsl --update
       *[linux] If you have an NVIDIA GPU, install the newest driver and restart. On Ubuntu:
            {"  "}sudo ubuntu-drivers install
    }
gpu-update-driver = { $system ->
        [wsl] To use the GPU, install the newest driver in Windows, not inside WSL2. Then, there:
            {"  "}wsl --update
       *[linux] To use the GPU, install the newest driver and restart. On Ubuntu:
            {"  "}sudo ubuntu-drivers install
    }
gpu-unhide =
    If there is one, it may be hidden:
      unset CUDA_VISIBLE_DEVICES
      nvidia-smi
gpu-restart =
    A driver that was just updated needs a restart:
      sudo reboot
gpu-matching-toolkit =
    Or use a toolkit that matches the driver:
      conda create -p ~/cuda -c conda-forge cuda-nvcc={ $driver }
      export WARPBOOK_NVCC=~/cuda/bin/nvcc
gpu-newer-toolkit =
    Use a newer toolkit:
      conda create -p ~/cuda -c conda-forge cuda-nvcc={ $driver }
      export WARPBOOK_NVCC=~/cuda/bin/nvcc
