# @01b78fed
toolchain-building = 正在构建模拟器和测试框架。首次构建需要一两分钟……
# @7fcbfd13
toolchain-building-stand-in = 正在构建 { $library } 的替代实现。首次构建需要几秒钟……
# @0c889d43
toolchain-building-timer = 正在构建计时器……
# @386e1761
toolchain-building-tests = 正在构建 GoogleTest 程序……
# @e2015f04
toolchain-own-build =
    Warpbook 自身的代码构建失败。{ $why }
    完整的日志见 { $log }
# @ebee70ad
toolchain-fetching = 正在把 { $package } 下载到 { $folder }……
# @a2652bec
toolchain-conda-failed =
    无法下载 { $package }。请检查网络，或者自行安装。
    { $said }
# @0b812297
toolchain-download-failed = 无法下载 { $package }（{ $error }）。请检查网络，或者自行安装。
# @97be1f8a
toolchain-wrong-archive = { $url } 不是预期的压缩包。
# @339549b6
toolchain-no-make = 缺少 make。请安装你的发行版的 `make` 软件包。
# @b74a1f3b
toolchain-no-toolkit = 这里没有可用的 CUDA 工具包。
# @412c722e
toolchain-no-compiler = 没有找到可用的 C++ 编译器。在 Debian 或 Ubuntu 上请运行：sudo apt install g++
# @19b11778
toolchain-not-a-program = { $variable } 设成了 { $name }，但它不是程序。
# @8f0cd33d
toolchain-not-tried = 无法试用 { $tool }。{ $why }
# @7961da6f
toolchain-passing-over = 跳过 { $reason }
# @4f1b29b2
toolchain-no-start = { $tool }：无法启动（{ $error }）。
# @459eb1f9
toolchain-not-a-compiler = { $tool }：不是可用的 C++ 编译器。
# @b19482e5
toolchain-old-compiler = { $tool }：版本是 { $version }。请安装 g++ { $oldest } 或更高版本。
# @7687f446
toolchain-compiler-failed = { $tool }：{ $why }
# @8079bcff
toolchain-not-nvcc = { $tool }：不是可用的 nvcc，而 Warpbook 需要 CUDA 12 或 13。
# @454b2c88
toolchain-other-cuda = { $tool }：版本是 CUDA { $version }，而 Warpbook 需要 CUDA 12 或 13。
# @8d90e9c0
toolchain-lacks = { $tool }：所属的工具包缺少 { $file }。
# @0962d352
toolchain-not-fetched = CUDA { $release }：{ $why }
# @6acd3097
toolchain-pair-failed = CUDA { $release }（{ $nvcc }）搭配 { $compiler } { $version }：{ $why }
# @79bf274b
toolchain-timed-out = 运行超时。
# @5ccb52de
toolchain-ended = 退出状态为 { $status }。
# @71e429e2
toolchain-low-limit = 原因可能是某项资源上限太低：请查看 ulimit { $options }。
