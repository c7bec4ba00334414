# @cbcd9adf
cause_runtime_errors-driver-insufficient = NVIDIA 驱动程序比构建程序时所用的 CUDA 运行时旧，或者根本没有安装驱动程序。
# @f4da31fa
cause_runtime_errors-driver-insufficient-fix = { $driver ->
        [unknown] 运行 nvidia-smi：它显示的 CUDA 版本不能低于工具包的主版本。
       *[other] 当前驱动程序最高能运行 CUDA { $driver } 的程序{ $toolkit ->
            [unknown] 。
           *[other] ，而日志中的工具包是 CUDA { $toolkit }。
        }
    }请安装或更新驱动程序（在 WSL2 下是 Windows 的驱动程序），或者用较旧的工具包构建；使用 PyTorch 时，安装为较旧的 CUDA 构建的版本。如果没有 GPU，就用 `warpbook run`。
# @1bd32959
cause_runtime_errors-no-device = 程序看不到 NVIDIA GPU。可能是没有 GPU，驱动程序没有加载，或者 GPU 对这个进程不可见。
# @61403545
cause_runtime_errors-no-device-fix = 检查 nvidia-smi 和 CUDA_VISIBLE_DEVICES。Docker 需要加上 --gpus all，Colab 需要选择 GPU 运行时，集群上的作业需要申请 GPU。如果没有 GPU，就用 `warpbook run`。
# @15f587ba
cause_runtime_errors-driver-mismatch = 驱动程序的库与它的内核模块版本不同，通常是因为在机器运行期间更新了驱动程序。
# @21a58ea0
cause_runtime_errors-driver-mismatch-fix = 重启机器。如果无效，就只保留一份驱动程序，并从 LD_LIBRARY_PATH 中去掉所有 cuda-compat 目录。
# @5ff575a5
cause_runtime_errors-stub-driver = 程序加载了工具包中 libcuda 的桩库，而它只能用于链接。
# @8d004f15
cause_runtime_errors-stub-driver-fix = 从 LD_LIBRARY_PATH 中去掉 stubs 目录，并安装真正的驱动程序。
# @479fd1db
cause_runtime_errors-no-kernel-image = 程序中没有这块 GPU{ $gpu ->
        [unknown] {" "}
       *[other] （sm_{ $gpu }）
    }能运行的代码：它是为其他架构编译的{ $target ->
        [unknown] 。
       *[other] ，其中最低的是 sm_{ $target }。
    }
# @c6e66e82
cause_runtime_errors-no-kernel-image-fix = { $case ->
        [torch] PyTorch 是预先编译好的。如果 `torch.cuda.get_arch_list()` 没有涵盖 `torch.cuda.get_device_capability()`，就安装涵盖它的版本。如果已经涵盖，就把 TORCH_CUDA_ARCH_LIST 设为该计算能力，重新构建扩展。
       *[other] { $retarget }，然后重新构建所有含核函数的部分，包括库。
    }{ $since ->
        [unknown] `nvidia-smi --query-gpu=compute_cap --format=csv` 会输出计算能力：8.6 就是 sm_86。
       *[other] { $dropped ->
            [unknown] 这块 GPU 需要用 CUDA { $since } 或更高版本构建的程序。
           *[other] 这块 GPU 需要用早于 { $dropped } 的 CUDA 构建的程序。
        }
    }
# @50bdfb66
cause_runtime_errors-invalid-device-function = 运行时找不到这个核函数的可用代码。通常是因为它是为别的架构或用别的工具包编译的。
# @56658a6a
cause_runtime_errors-invalid-device-function-fix = 把 -arch 设为 GPU 的计算能力，用同一个工具包全部重新构建。
# @fb45eb17
cause_runtime_errors-ptx-unsupported-toolchain = 程序中没有适用于这块 GPU 的机器码，驱动程序只好编译其中的 PTX，而生成 PTX 的工具包比驱动程序新。
# @70f051ec
cause_runtime_errors-ptx-unsupported-toolchain-fix = 更新驱动程序{ $toolkit ->
        [unknown] {""}
       *[other] ，使 nvidia-smi 显示 CUDA { $toolkit } 或更高版本
    }；或者为这块 GPU 生成机器码：{ $retarget }。
# @5eaa5905
cause_runtime_errors-ptx-jit-failed = 驱动程序尝试为这块 GPU 编译程序中的 PTX，但失败了。
# @d46d364e
cause_runtime_errors-ptx-jit-failed-fix = 用 -arch=native 构建，让错误在编译时就暴露出来，并更新驱动程序。
# @baacc0c6
cause_runtime_errors-invalid-launch = 核函数没有启动，因为执行配置超出了 GPU 的限制。一个线程块最多有 1024 个线程，而且任何大小都不能为 0。
# @3246cff1
cause_runtime_errors-invalid-launch-fix = 检查顺序是否为 <<<blocks, threads>>>，并输出这两个值。应增加线程块的数量，而不是增大线程块；没有工作要做时就跳过启动。
# @ad625c15
cause_runtime_errors-launch-out-of-resources = 核函数没有启动，因为这么大的线程块所需的寄存器超过了一个 SM 拥有的数量。
# @c1ea5d5b
cause_runtime_errors-launch-out-of-resources-fix = 减少每个线程块的线程数，或者用 __launch_bounds__ 限制寄存器用量。`nvcc --resource-usage` 会显示用量，-G 会使它增加。
# @5444b13e
cause_runtime_errors-cooperative-launch-too-large = 协作启动要求所有线程块同时驻留在 GPU 上，而 GPU 容纳不下这么多。
# @6482ea1c
cause_runtime_errors-cooperative-launch-too-large-fix = 用 cudaOccupancyMaxActiveBlocksPerMultiprocessor 确定网格大小，再用网格跨步循环覆盖全部数据。
# @4cc62675
cause_runtime_errors-illegal-address = 核函数使用了不该使用的地址：下标越界、主机指针或已释放的内存。错误要到之后的某次调用才会报告，此后的每次调用也都会报告。
# @634afadc
cause_runtime_errors-illegal-address-fix = 用 -lineinfo 构建并在 compute-sanitizer 下运行，或者使用 `warpbook run FILE`，找到出错的行。确认有 `i < n` 的边界检查，而且每个指针都来自 cudaMalloc。
# @a26bb9ab
cause_runtime_errors-device-assert = 核函数中的某个 assert 不成立。此后的所有 CUDA 调用也都会失败。
# @c88e8f50
cause_runtime_errors-device-assert-fix = 找到写有 `Assertion ... failed` 的那一行，它指明了文件、线程块和线程。{ $case ->
        [torch] 在 PyTorch 中，多半是下标或类别标签超出了范围。设置 CUDA_LAUNCH_BLOCKING=1 后，traceback 会指向真正出错的调用。
       *[other] 推算一下该线程中的各个值。
    }
# @cc2fae29
cause_runtime_errors-launch-failure = 核函数在运行中崩溃了，最常见的原因是访问了共享内存或全局内存中的无效地址。错误要到之后的某次调用才会报告。
# @d85b71e9
cause_runtime_errors-launch-failure-fix = 用 -lineinfo 构建并在 compute-sanitizer 下运行，或者使用 `warpbook run FILE`，找到出错的行。
# @e1f16115
cause_runtime_errors-launch-timeout = 负责显示输出的 GPU 不能长时间忙碌（Windows 上约为两秒）。核函数的运行超过了这个时限，被系统的看门狗终止了。
# @dd0f0e55
cause_runtime_errors-launch-timeout-fix = 查找永不终止的循环。如果工作量确实很大，构建时就去掉 -G，并把工作拆成多次较短的启动。
# @204a9539
cause_runtime_errors-out-of-memory = GPU 的空闲内存不足，无法完成分配。
# @61267428
cause_runtime_errors-out-of-memory-fix = { $case ->
        [torch] 减小批大小或模型，在 torch.no_grad() 下运行推理，并且不要把张量从上一步保留到下一步。用 nvidia-smi 查看还有什么在使用 GPU。
       *[other] 输出分配的大小，它可能是负数，或者已经使 int 溢出。释放循环中分配的缓冲区，并用 nvidia-smi 查看还有什么在使用 GPU。
    }
# @b1434fa8
cause_runtime_errors-invalid-symbol = 传给 cudaMemcpyToSymbol 等函数的，不是它能找到的 __device__ 或 __constant__ 变量。
# @c5d535a2
cause_runtime_errors-invalid-symbol-fix = 传入变量本身，不加 &，也不加引号。如果已经如此，就检查 -arch 是否与 GPU 相符。
# @b50f5ffc
cause_runtime_errors-invalid-device-pointer = 调用需要设备指针，传入的却不是设备指针，或者是已经释放的指针。
# @49dfa55c
cause_runtime_errors-invalid-device-pointer-fix = 把 cudaMalloc 给出的指针原样传给 cudaFree，而且只释放一次。malloc 或 new 分配的内存要用 free 或 delete 释放。
# @42a9da94
cause_runtime_errors-invalid-pitch = 二维复制的行距小于一行的宽度，或者过大。
# @856d1baa
cause_runtime_errors-invalid-pitch-fix = 宽度和两个行距都以字节为单位，设备一侧要使用 cudaMallocPitch 返回的行距。
# @ab3abc77
cause_runtime_errors-invalid-argument = CUDA 调用拒绝了某个参数。如果是复制，说明指针、方向或大小有误。如果发生在启动之后，说明线程块的线程或共享内存太多。
# @138276df
cause_runtime_errors-invalid-argument-fix = 检查每次调用的返回值，找出失败的那一次。cudaMemcpy 的目的地址在前，大小以字节为单位，且不能超出两个缓冲区中的任何一个。一个线程块最多有 1024 个线程。
# @2e103c87
cause_runtime_errors-invalid-device-ordinal = 程序请求的 GPU 编号不存在。
# @22842ccc
cause_runtime_errors-invalid-device-ordinal-fix = 设备从 0 开始编号，编号小于 cudaGetDeviceCount 给出的数量，而且只计入 CUDA_VISIBLE_DEVICES 允许看到的设备。
# @f4a48202
cause_runtime_errors-invalid-handle = 某个流或事件无效：它从未创建、已经销毁、属于另一块 GPU，或者还没有记录就用来计时。
# @7bc8389d
cause_runtime_errors-invalid-handle-fix = 先创建再使用，用完再销毁。调用 cudaEventElapsedTime 之前，两个事件都要记录。
# @53cac339
cause_runtime_errors-not-ready = 主机查询的工作，GPU 还没有完成。
# @ecd63e0a
cause_runtime_errors-not-ready-fix = 在 cudaEventElapsedTime 之前，对较晚的事件调用 cudaEventSynchronize。如果这个结果来自 Query 类的调用，它只表示“尚未完成”。
# @098d4b79
cause_runtime_errors-device-busy = GPU 存在，但不接受这个进程。通常是另一个进程以独占模式占用了它。
# @3b593ea4
cause_runtime_errors-device-busy-fix = 用 nvidia-smi 查看谁在使用它。可以等待，或者用 CUDA_VISIBLE_DEVICES 选择另一块 GPU。
# @e52106c3
cause_runtime_errors-driver-shutting-down = main 结束之后程序还调用了 CUDA，通常是在全局对象或静态对象的析构函数中。
# @ff6a58d0
cause_runtime_errors-driver-shutting-down-fix = 把拥有设备内存的对象改为 main 的局部变量，让它们先销毁。
# @f6a06769
cause_runtime_errors-stream-capture = 在把流捕获成图的过程中，程序执行了无法记录的操作。
# @6133e365
cause_runtime_errors-stream-capture-fix = 把 cudaMalloc、普通的 cudaMemcpy 和同步操作放在捕获之外，并把所有工作都放入正在捕获的流。
# @0679129f
cause_runtime_errors-driver-not-working = CUDA 无法启动，或者驱动程序失败了却没有说明原因。这种情况会出现在系统挂起或更新驱动程序之后，也会出现在 CUDA 启动后才 fork 出的进程中。
# @c2f22364
cause_runtime_errors-driver-not-working-fix = 检查 nvidia-smi，并重启机器。如果只有这个程序失败，就在 compute-sanitizer 下运行它。
# @79ff33fd
cause_runtime_errors-profiler-permission = 驱动程序只允许管理员读取 GPU 的性能计数器。
# @a0c04fe2
cause_runtime_errors-profiler-permission-fix = 以管理员身份运行性能分析器，或者请管理员向所有用户开放计数器。`warpbook profile` 不需要任何权限。
