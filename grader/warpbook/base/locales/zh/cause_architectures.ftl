# @a5d0d0ae
cause_architectures-arch-too-old = { $support ->
        [gone] CUDA { $toolkit } 已不再支持架构 { $name }。
       *[other] 当前工具包已不再支持架构 { $name }{ $case ->
            [recent] ；也可能是工具包早于 CUDA { $since }，还不认识这个架构。
           *[other] 。
        }
    }CUDA 13 支持的最低架构是 75，CUDA 12 是 50，CUDA 11 是 35。
# @2387d26a
cause_architectures-arch-too-old-fix = 把它从 { $build ->
        [torch] TORCH_CUDA_ARCH_LIST 以及 setup.py 的所有 -gencode
        [cmake] CMAKE_CUDA_ARCHITECTURES 以及 CMakeLists.txt 的所有 -gencode
        [msbuild] CUDA C/C++ > Device 下的 Code Generation
       *[other] -arch 和 -gencode
    } 中删去，再从 `nvcc --list-gpu-arch` 的输出中选出你的 GPU 的架构。如果 GPU 本身就是 sm_{ $arch }，请使用早于 CUDA { $dropped } 的工具包：这块 GPU 无法运行为更新的架构编译的代码。
# @50701475
cause_architectures-arch-unknown = { $since ->
        [unknown] 架构 { $name } 太新，当前工具包还不认识，也可能是写错了。
       *[other] 架构 { $name } 太新，当前工具包还不认识。它需要 CUDA { $since } 或更高版本{ $support ->
            [not-yet] ，而日志显示的是 CUDA { $toolkit }。
            [yes] 。日志中提到了 CUDA { $toolkit }，可见实际运行的是另一个 nvcc。
           *[other] 。
        }
    }
# @9b056260
cause_architectures-arch-unknown-fix = { $since ->
        [unknown] 从 `nvcc --list-gpu-arch` 的输出中选一个架构，或者升级工具包。
       *[other] 把工具包升级到 CUDA { $since } 或更高版本。也可以从 `nvcc --list-gpu-arch` 的输出中选一个较旧的架构，并保留它的 PTX（-arch 就会保留），交给驱动程序编译。
    }{ $build ->
        [torch] PyTorch 运行的是 CUDA_HOME 下的 nvcc，目标架构取自 TORCH_CUDA_ARCH_LIST，在其中写 +PTX 即可保留 PTX。
        [cmake] CMake 会记住用过的 nvcc：请设置 CUDACXX 并删除构建目录。
       *[other] 用 `nvcc --version` 可以看出 PATH 中排在最前面的是哪个工具包。
    }
# @d05131ef
cause_architectures-arch-malformed = 架构的写法不符合 nvcc 的要求。
# @36c8f5c5
cause_architectures-arch-malformed-fix = 以计算能力 8.6 为例，应写成 -arch=sm_86，完整写法是 -gencode arch=compute_86,code=sm_86。`arch=` 后面是以 compute_ 开头的名称，而且不能比 `code=` 的架构新。
# @58294bcc
cause_architectures-intrinsic-needs-newer-arch = { $needs ->
        [unknown] 代码用到了一项功能（{ $name }），而{ $target ->
            [unknown] 编译的目标架构
           *[other] 目标架构 sm_{ $target }{" "}
        }不支持它。
       *[other] 代码用到了一项需要 sm_{ $needs } 架构的功能（{ $name }）。{ $target_has_it ->
            [yes] 日志中的目标架构 sm_{ $target } 支持它，所以要么是工具包太旧，要么还有别的目标架构没有显示出来。
            [no] 当前的目标架构是 sm_{ $target }。
           *[other] 当前的目标架构不支持它。
        }
    }无论机器里装的是什么 GPU，nvcc 都只提供目标架构支持的功能。
# @7b91744e
cause_architectures-intrinsic-needs-newer-arch-fix = { $needs ->
        [unknown] 在 PTX ISA 文档中查阅这条指令的“Target ISA Notes”。如果你的 GPU 支持它，就为支持它的目标架构编译；否则改用别的指令。
       *[other] { $target_has_it ->
            [yes] 查看完整的 nvcc 命令，删去其中较旧的 -gencode。如果没有，就升级工具包。
           *[other] { $gpu_has_it ->
                [no] 你的 GPU（sm_{ $gpu }）也不支持它，所以提高目标架构后，程序将无法在这块 GPU 上运行。
                [yes] 你的 GPU（sm_{ $gpu }）支持它：请{ $retarget }，并删去较旧的目标架构。
               *[other] 如果要用到的 GPU 都支持它，就{ $retarget }，并删去较旧的目标架构。此后程序将不能在较旧的 GPU 上运行。
            }对于不支持它的 GPU，把这段代码放在 `#if __CUDA_ARCH__ { $guard }` 之下，再在 #else 之下用别的方法完成同样的工作。
        }
    }
# @42bb62e9
cause_architectures-intrinsic-needs-newer-arch-name = 名称未知
# @5c990b67
cause_architectures-warp-intrinsic-without-sync = { $name } 属于旧的线程束函数，这类函数假定线程束内的线程步调完全一致。Volta（sm_70）及之后的架构不再提供它们。
# @17090e57
cause_architectures-warp-intrinsic-without-sync-fix = 改用带 _sync 的版本，其第一个参数是参与通道的掩码：如果 32 个通道都会执行到这次调用，就写 __shfl_down_sync(0xffffffff, value, offset)。改为旧架构编译只是掩盖了这个假定。
# @01ee899b
cause_architectures-ptx-version-mismatch = 生成 PTX 的工具包比读取它的工具新，说明混用了两个工具包的组件。
# @a879a063
cause_architectures-ptx-version-mismatch-fix = 对比 `which -a nvcc ptxas` 列出的路径，在 PATH 中只保留一个工具包，然后全部重新构建。使用 pip 或 conda 时，让所有 CUDA 软件包的版本一致。
# @186b1ac5
cause_architectures-nvlink-arch-mismatch = 某个目标文件没有为设备链接所要求的架构编译。
# @02911694
cause_architectures-nvlink-arch-mismatch-fix = 给每个 -dc 步骤和链接步骤传入相同的 -arch 或 -gencode，然后重新构建所有目标文件。
# @0bb99bc7
cause_architectures-large-tile-needs-memory = 超过 32 个线程的协作组分块（如 tiled_partition<256>）需要共享内存来实现屏障。只有 sm_80 及之后的架构配合 CUDA 12 或更高版本，才会自动提供这块内存。
# @b7d53dd4
cause_architectures-large-tile-needs-memory-fix = 使用 CUDA 12 或更高版本时，按线程块的大小声明 `__shared__ cg::block_tile_memory<THREADS> memory;`，再对 `cg::this_thread_block(memory)` 做划分。这种写法适用于所有 GPU。在 CUDA 11 中，这些名称位于 cg::experimental。
# @e1f9f835
cause_architectures-tile-size-unsupported = 协作组分块的大小不合法。它必须是 2 的幂，最大为 512。
# @8656f06e
cause_architectures-tile-size-unsupported-fix = 选一个符合要求且能整除线程块大小的值。如果要用整个线程块，直接使用 this_thread_block()。
# @89d80aa8
cause_architectures-wmma-fragment-unsupported = WMMA 在当前目标架构上没有这种形状和元素类型的片段，也可能在任何架构上都没有。
# @eb12d656
cause_architectures-wmma-fragment-unsupported-fix = half 可用 16x16x16、32x8x16 或 8x32x16。从 sm_80 起，还可以用这几种形状的 __nv_bfloat16、16x16x8 的 precision::tf32 和 8x8x4 的 double。普通的 float 只能用于累加器。
# @c8187fca
cause_architectures-toolkit-too-old = { $name } 是 CUDA { $version } 才引入的，而{ $toolkit ->
        [unknown] 当前工具包更旧，或者不完整。
       *[other] 日志显示的是 CUDA { $toolkit }。
    }
# @b0abcbd1
cause_architectures-toolkit-too-old-fix = 用 CUDA { $version } 或更高版本构建。如果已经安装，说明运行的是另一个 nvcc：请查看 `which -a nvcc`{ $build ->
        [torch] ，并设置 CUDA_HOME。
        [cmake] ，设置 CUDACXX 并删除构建目录。
       *[other] 。
    }
