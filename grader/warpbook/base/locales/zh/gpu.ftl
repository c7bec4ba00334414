# @39146d08
gpu-using-the-simulator = 将使用模拟器：{ $reason }。
# @c0b940a5
gpu-unusable = 没有可用的 GPU：{ $reason }。可以试试 --backend sim。
# @a91c2f73
gpu-no-driver = 没有安装 NVIDIA 驱动程序
# @c6acd7a0
gpu-none-seen = NVIDIA 驱动程序没有发现 GPU
# @27c63fa6
gpu-driver-failed = NVIDIA 驱动程序启动失败（错误 { $error }）
# @a09c5bf7
gpu-old-driver = 驱动程序支持的是 CUDA { $driver }，低于工具包的 { $toolkit }
# @3d2ecda8
gpu-too-old = { $name } 的架构是 sm_{ $sm }，而本课程需要 sm_75 或更新的架构
# @1c3a5ae6
gpu-too-new = CUDA { $toolkit } 无法为 { $name }（sm_{ $sm }）构建程序
# @88a2f48c
gpu-install-driver = { $system ->
        [wsl] 如果你有 NVIDIA GPU，请在 Windows 中（不要在 WSL2 里）安装最新的驱动程序，然后在 Windows 中运行：
            {"  "}wsl --update
       *[linux] 如果你有 NVIDIA GPU，请安装最新的驱动程序并重启。在 Ubuntu 上：
            {"  "}sudo ubuntu-drivers install
    }
# @225d7fcf
gpu-update-driver = { $system ->
        [wsl] 要使用 GPU，请在 Windows 中（不要在 WSL2 里）安装最新的驱动程序，然后在 Windows 中运行：
            {"  "}wsl --update
       *[linux] 要使用 GPU，请安装最新的驱动程序并重启。在 Ubuntu 上：
            {"  "}sudo ubuntu-drivers install
    }
# @f87e6940
gpu-unhide =
    如果确实有 GPU，它可能被隐藏了：
      unset CUDA_VISIBLE_DEVICES
      nvidia-smi
# @8dc5b438
gpu-restart =
    刚更新过驱动程序的话，需要重启：
      sudo reboot
# @af72ed9a
gpu-matching-toolkit =
    或者使用与驱动程序匹配的工具包：
      conda create -p ~/cuda -c conda-forge cuda-nvcc={ $driver }
      export WARPBOOK_NVCC=~/cuda/bin/nvcc
# @051c0e1b
gpu-newer-toolkit =
    请使用较新的工具包：
      conda create -p ~/cuda -c conda-forge cuda-nvcc={ $driver }
      export WARPBOOK_NVCC=~/cuda/bin/nvcc
