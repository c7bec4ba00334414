# @7fc7eaf3
cause_faults-misaligned = 某个线程使用的地址不是所读写数据大小的整数倍。
# @e58ee4b6
cause_faults-misaligned-fix = 查找把指针转换成更宽类型（如 float4*）的地方。让这类访问从类型大小的整数倍处开始，前后剩余的元素逐个处理。
# @e840e479
cause_faults-out-of-bounds = 某个线程的读写超出了它可以使用的内存范围。
# @6436282c
cause_faults-out-of-bounds-fix = 用 `if (i < n)` 做边界检查，因为最后一个线程块会有多余的线程。检查下标的计算，并确认分配的大小以字节为单位、指针来自 cudaMalloc。
# @b494373a
cause_faults-use-after-free = 设备内存释放之后，程序又使用或再次释放了它。
# @3ec392ac
cause_faults-use-after-free-fix = 缓冲区只在最后一次使用之后释放一次。如果由析构函数释放，就查一查拥有它的对象是否被复制过。
# @5a2d0586
cause_faults-uninitialized = 程序使用了从未写入过的值。cudaMalloc 分配的内存、__shared__ 变量和局部变量都不会自动清零。
# @92dd3033
cause_faults-uninitialized-fix = 在第一次读取之前，用 cudaMemset 清零、把输入复制进去，或者给变量赋值。
# @3c05635a
cause_faults-race = 两个线程访问同一处内存，至少有一个在写入，而且没有任何机制让一方等待另一方。结果取决于谁先执行。
# @575987c6
cause_faults-race-fix = 对共用的计数器使用原子函数，或者在写入和读取共享内存之间加上 __syncthreads()，或者让每个线程使用各自的元素。
# @cfa49ea1
cause_faults-barrier-divergence = 一些线程到达了屏障，而同一线程块或线程束中的其他线程没有到达。
# @8594a616
cause_faults-barrier-divergence-fix = 把 __syncthreads() 移出所有因线程而异的分支和循环，也不要在它之前返回。线程束函数的掩码必须恰好包含调用它的那些通道。
# @70cee3a6
cause_faults-host-pointer = 传给核函数的是主机内存的地址，GPU 访问不到。
# @d09cebd5
cause_faults-host-pointer-fix = 用 cudaMalloc 分配内存，用 cudaMemcpy 把数据复制过去，再把设备指针传给核函数。
# @8d688e59
cause_faults-device-pointer-on-host = 主机代码通过指向设备内存的指针读写了数据。
# @0c0ab535
cause_faults-device-pointer-on-host-fix = 用 cudaMemcpy 把数据复制到主机数组，再使用这个数组。
# @fbafa973
cause_faults-bad-copy = 复制的方向或大小与指针不符。
# @70b7cdeb
cause_faults-bad-copy-fix = cudaMemcpy 的参数依次是目的地址、源地址、字节数，以及与这两个地址相符的方向。
# @b5bca452
cause_faults-bad-texture = 纹理、表面或 CUDA 数组的设置或用法不当。
# @89c1b01e
cause_faults-bad-texture-fix = 检查每次创建调用的返回值，并确认读取时的类型和维数与资源一致。
# @43ec190e
cause_faults-bad-library-call = cuBLAS 或 cuRAND 拒绝了某个参数，所以这次调用什么也没做。
# @01cb4910
cause_faults-bad-library-call-fix = 检查每次调用返回的状态。cuBLAS 的矩阵是列优先的，所以主维度不能小于行数。
# @90817fd6
cause_faults-bad-printf = 核函数中的 printf 使用了只有主机的 printf 才支持的格式，例如 %zu。
# @d0e20878
cause_faults-bad-printf-fix = 把值转换为 unsigned long long，再用 %llu 输出。
# @001ea2dc
cause_faults-leak = 分配的设备内存一直没有释放。
# @feda1edd
cause_faults-leak-fix = 在每条执行路径上（包括提前返回）都调用 cudaFree，或者交给类的析构函数去释放。
# @3504b7f2
cause_faults-kernel-never-ends = 程序没有结束：某个循环永不终止，或者线程一直在互相等待。
# @83f688da
cause_faults-kernel-never-ends-fix = 确认每个循环的变量都在趋近终止条件，尤其是无符号变量；再确认线程块的所有线程都到达同一个屏障。
# @bf316724
cause_faults-stack-overflow = 递归太深或局部数组太大，某个线程耗尽了栈空间。
# @c99d0b41
cause_faults-stack-overflow-fix = 把递归改成循环，或者用 cudaDeviceSetLimit 提高 cudaLimitStackSize。
# @fb3ffcf1
cause_faults-simulator-limit = 程序用到了 Warpbook 的模拟器没有实现的功能。这不是你的错。
# @f0afc342
cause_faults-simulator-limit-fix = 换一种方法写这部分，或者用 `warpbook run --backend gpu` 在 GPU 上运行。
# @abfb2d6a
cause_faults-never-written = 输出中有些元素从未写入：没有线程负责它们，或者结果没有复制回来。
# @1c92b0d7
cause_faults-never-written-fix = 线程块数要向上取整，即 (n + threads - 1) / threads；检查每个线程的索引，并把所有字节都复制回来。
# @503da344
cause_faults-wrong-answer = 程序构建并运行了，但结果与参考结果不同。
# @b101b162
cause_faults-wrong-answer-fix = 取未通过的最小用例，手算第一个出错的元素。运行 `warpbook hint` 并加上练习的 ID，可以得到提示。
# @e1f80adc
cause_faults-over-budget = 结果正确，但核函数的访存量或工作量超出了练习允许的范围。
# @c203effc
cause_faults-over-budget-fix = 从开销最大的那一行入手。`warpbook profile FILE` 会给出每一行的计数。
# @86cec72d
cause_faults-host-crash = 主机程序因访问无效地址而崩溃。在 CUDA 程序中，常见的原因是主机代码读取了设备指针所指的内存，或者栈上有巨大的数组。
# @eba416f1
cause_faults-host-crash-fix = 先把结果复制到主机内存再读取，大数组放在 std::vector 中。`warpbook run FILE` 会指出出错的行。
# @a2993297
cause_faults-overlapping-arrays = 核函数把两个 extern __shared__ 数组当成互不重叠的来用，但这类数组的起始地址全都相同。
# @917b2885
cause_faults-overlapping-arrays-fix = 只声明一个数组，把第二个改成指针，指向其中第一个数组结束之后的位置。
