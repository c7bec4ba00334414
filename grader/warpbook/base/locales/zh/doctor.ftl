# @00f973bd
doctor-state = { $state ->
        [ok] 正常
        [note] 注意
       *[fail] 失败
    }
# @c9d8bab1
doctor-part = { $part ->
        [toolkit] 工具包
        [compiler] 编译器
        [build] 构建
        [simulator] 模拟器
       *[gpu] GPU
    }
# @e45c7401
doctor-ready = 一切就绪，可以开始学习了。
# @c4579e47
doctor-not-ready = 请解决失败的项目，然后重新运行本命令。
# @4ae0885c
doctor-new-compiler = { $compiler } 太新，CUDA { $release } 不支持
# @dfbc1034
doctor-builds = nvcc 能构建一个小的核函数
# @7171e2d6
doctor-cannot-build =
    nvcc 无法构建一个小的核函数：
    { $log }
# @f44d8c59
doctor-simulates = 能运行这个核函数。模拟器由 { $cmake } 构建
# @2dc1ba4a
doctor-kernel-failed = 核函数运行失败（退出状态为 { $status }）。{ $said }
# @05c19895
doctor-no-gpu = { $reason }，所以检查将使用模拟器
# @c2f6b1e0
doctor-gpu-runs = { $gpu } 能运行这个核函数，驱动程序也足够新
# @114cfe12
doctor-no-ptx = { $gpu } 能运行这个核函数，但驱动程序早于 CUDA { $release }，无法编译该版本的 PTX
# @796bc651
doctor-gpu-failed = { $gpu } 无法运行这个核函数。{ $said }
# @31f75f1e
doctor-unset =
    要让 Warpbook 自行查找或下载：
      unset WARPBOOK_NVCC CUDAHOSTCXX
# @be7d6720
doctor-older-compiler =
    请使用当前工具包支持的编译器：
      sudo apt install g++-{ $gcc }
      export CUDAHOSTCXX=g++-{ $gcc }
# @58471e68
doctor-rebuild =
    请从头重新构建：
      rm -rf build .warpbook/cache
# @7999951d
doctor-newer-driver = 程序必须专门为这块 GPU 构建。更新驱动程序即可解除这一限制。
# @113faf5b
doctor-free-the-gpu =
    查看谁在使用 GPU，或者把它隐藏起来：
      nvidia-smi
      export CUDA_VISIBLE_DEVICES=
