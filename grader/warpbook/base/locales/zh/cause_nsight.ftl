# @54a7c663
cause_nsight-nvprof-unsupported = { $case ->
        [missing] PATH 中没有 { $name }。CUDA 13 移除了它，而且它从来不支持计算能力 8.0 及以上的 GPU。
       *[other] nvprof 不支持计算能力 8.0 及以上的 GPU，在 7.5 上也读不到计数器。任何选项都改变不了这一点。
    }
# @d4fc5e16
cause_nsight-nvprof-unsupported-fix = 要看每个核函数和每次复制的耗时，运行 Nsight Systems：`nsys profile --stats=true PROGRAM`。要看单个核函数的计数器，运行 Nsight Compute：`ncu PROGRAM`。
# @5dd22e84
cause_nsight-profiler-library-missing = 性能分析器需要 { $name }，而工具包没有把它和其他库放在一起。
# @94438b0f
cause_nsight-profiler-library-missing-fix = 把工具包的 extras/CUPTI/lib64 目录加入 { $system ->
        [windows] PATH
       *[other] LD_LIBRARY_PATH（Windows 上是 PATH）
    }。文件名中的版本号必须一致。计算能力 8.0 及以上请使用 nsys 或 ncu，不要用 nvprof。
# @0c47ed63
cause_nsight-profiler-counters-busy = Nsight Compute 无法使用 GPU 的性能计数器。通常是 DCGM 之类的监控程序或另一个性能分析器占用了它们。
# @d1563258
cause_nsight-profiler-counters-busy-fix = 关闭另一个性能分析器，或者请管理员运行 `dcgmi profile --pause`。`nsys profile` 不需要计数器。
# @a7f25e46
cause_nsight-profiler-gpu-unsupported = { $case ->
        [wsl] 这个版本的 Nsight Compute 不能在 WSL 下做性能分析。
       *[other] 这个版本的 Nsight Compute 不支持这块 GPU：两者中有一个太旧了。
    }
# @176e5366
cause_nsight-profiler-gpu-unsupported-fix = { $case ->
        [wsl] 更新 Nsight Compute 和 Windows 的驱动程序，并在 NVIDIA 控制面板中允许访问性能计数器。也可以直接在 Windows 中做性能分析。
       *[other] 如果 GPU 较新，就更新 Nsight Compute。对于 Pascal（GTX 10）及更早的 GPU，使用 CUDA 12 或更早版本中的 nvprof。`ncu --list-chips` 会列出它支持的芯片。
    }
# @07fc0526
cause_nsight-profiler-driver-mismatch = 这个版本的 Nsight 与它找到的驱动程序不兼容。
# @dce97de3
cause_nsight-profiler-driver-mismatch-fix = 使用与 nvidia-smi 所示版本相同的工具包中的 Nsight，或者更新两者中较旧的一个。不要把工具包的 stubs 目录放进 LD_LIBRARY_PATH。
# @8ab6a08a
cause_nsight-profiler-launch-failed = 核函数在 Nsight Compute 下运行时失败了。多数情况下，不用性能分析器它也会失败，只是程序没有检查。
# @d0fa72bd
cause_nsight-profiler-launch-failed-fix = 用 compute-sanitizer 运行程序，并修正它发现的问题。如果没有发现问题，试试 `--replay-mode application`。
# @0a67a514
cause_nsight-profiler-metric-unknown = 在这块 GPU 上，Nsight Compute 不认识你指定的名称（{ $name }）。它使用的名称与 nvprof 的不同。
# @ed508016
cause_nsight-profiler-metric-unknown-fix = 从 `ncu --query-metrics` 的输出中选择，并加上 .sum 之类的后缀；或者从 `ncu --list-sets` 的输出中选择。如果没有列出任何 set，就用 --section-folder 指定安装位置下的 sections 目录。
# @5b8902e5
cause_nsight-profiler-metric-unknown-name = 某个指标、section 或 set
# @b1367bce
cause_nsight-profiler-report-exists = 性能分析器不会覆盖先前的报告。
# @a1ed9dec
cause_nsight-profiler-report-exists-fix = 用 -o 另选一个名称。要覆盖报告，给 ncu 传入 -f，或者给 nsys 传入 --force-overwrite=true。
# @fa7c2f94
cause_nsight-profiler-importer-missing = nsys 记录了这次运行，但当前的安装缺少把 .qdstrm 文件转换成报告的组件。
# @82ba3206
cause_nsight-profiler-importer-missing-fix = 安装 NVIDIA 完整的 Nsight Systems 软件包，或者用其中相同版本的 QdstrmImporter 处理这个文件。
# @01362310
cause_nsight-profiler-lock-file = Nsight Compute 无法使用它的锁文件，多半是因为该文件属于另一个用户。
# @1829fb29
cause_nsight-profiler-lock-file-fix = 先确认没有别人在这块 GPU 上做性能分析，再把 TMPDIR 设为你自己的目录。
# @22b63089
cause_nsight-profiler-no-kernels = 性能分析器没有观察到任何核函数运行。要么确实没有核函数启动（例如启动失败而程序没有检查），要么是性能分析器漏掉了。
# @b582c1ac
cause_nsight-profiler-no-kernels-fix = 先在启动之后检查 cudaGetLastError() 和 cudaDeviceSynchronize() 的返回值。如果核函数确实运行了，就去掉所有核函数过滤条件；分析脚本时给 ncu 传入 `--target-processes all`；并使用不比驱动程序旧的 Nsight。
# @7a2a73ae
cause_nsight-profiled-program-failed = 这一行只说明性能分析器或它分析的程序失败了。
# @f9b4d7fd
cause_nsight-profiled-program-failed-fix = 不用性能分析器直接运行程序，把输出交给 explain 分析。如果程序运行正常，就把性能分析器的完整输出交给 explain。
