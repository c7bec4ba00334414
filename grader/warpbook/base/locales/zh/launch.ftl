# @ccbaf73a
launch-empty-grid = `{ $kernel }` 没有运行：它的网格有 { $grid } 个线程块。
# @b0f9f969
launch-advice-round-up = 请把线程块的个数向上取整，没有工作时就不要启动。

# @3c68cbf6
launch-empty-block = `{ $kernel }` 没有运行：它的线程块有 { $block } 个线程。
# @2d3330a7
launch-advice-at-least-one = 线程块的每一维都至少要是 1。

# @e730fdd3
launch-block-too-large = `{ $kernel }` 没有运行：它的线程块有 { $block } 个线程，而上限是 1024。
# @0cc2c573
launch-block-too-deep = `{ $kernel }` 没有运行：它的线程块有 { $block } 个线程，而总数的上限是 1024，z 方向的上限是 64。
# @2318cd62
launch-advice-smaller-blocks = 请缩小线程块，增加线程块的个数。参数的顺序是 <<<blocks, threads>>>。

# @8a70a183
launch-grid-too-large = `{ $kernel }` 没有运行：它的网格有 { $grid } 个线程块，而上限是 2147483647 x 65535 x 65535。
# @339caf71
launch-advice-along-x = 请把长的那一维放在 x 方向，并确认个数不是负数。

# @e4aad34c
launch-over-bounds = `{ $kernel }` 没有运行：它的线程块有 { $block } 个线程，而它的 __launch_bounds__ 只允许 { $limit } 个。
# @2cb857f2
launch-advice-raise-bound = 请缩小线程块，或者提高这个上限。

# @11d4df11
launch-too-many-registers = `{ $kernel }` 没有运行：它的线程块有 { $block } 个线程，开启优化构建时每个线程需要 { $registers } 个寄存器。一个线程块有 65,536 个寄存器，只够 { $limit } 个这样的线程使用。
# @d10e0db4
launch-advice-fewer-registers = 请缩小线程块，或者让每个线程少保留一些值。在核函数名之前加上 __launch_bounds__({ $threads })，编译器就会把放不下的值存入较慢的内存，从而容纳这些线程。
# @1ce3c48f
launch-too-much-shared = `{ $kernel }` 没有运行：它申请了 { $bytes } 字节的动态共享内存，而它的上限是 { $limit }。
# @788ed969
launch-advice-shared-per-block = 执行配置的第三个参数是一个线程块所用的大小，不是整个网格的。cudaFuncSetAttribute 可以把上限提高一些。

# @6cb03782
launch-not-resident = `{ $kernel }` 没有运行：它的 { $grid } 个线程块必须全部同时驻留，而这块 GPU 只能容纳 { $limit } 个。
# @ae274b11
launch-advice-occupancy = 请根据 cudaOccupancyMaxActiveBlocksPerMultiprocessor 和多处理器的个数来确定网格的大小。

# @10c7c9de
launch-no-stream = 核函数没有运行：它的流尚未创建，或者已经销毁。
# @dedc10a7
launch-advice-create-stream = 请先调用 cudaStreamCreate。流是执行配置的第四个参数。

# @dbe44c2d
launch-graph-memory-alive = 图没有运行：自上次启动以来，{ $buffer }一直没有释放。
# @f35d7d54
launch-advice-free-graph-memory = 请在图中或两次启动之间释放这个缓冲区，或者用 cudaGraphInstantiateFlagAutoFreeOnLaunch 实例化这个图。

# @1ec51911
launch-private-pointer = { $thread } 启动 `{ $kernel }` 时，第 { $position } 个参数是指向{ $memory ->
        [shared] 本线程块共享内存
       *[local] 本线程局部内存
    }的指针，而其他核函数访问不到那里。
# @3547d098
launch-advice-global-memory = 请传入值本身，或者把数据放在全局内存中：用 cudaMalloc 分配的缓冲区，或 __device__ 变量。

# @8c4f8563
launch-not-a-kernel = 一个核函数用指针指定另一个核函数，但这个指针不是核函数在设备上的地址。
# @1de7a754
launch-advice-device-address = 请在设备代码中取核函数的地址。主机代码取得的地址在设备上没有意义。

# @0109185d
launch-foreign-stream = 核函数使用的流不是它自己创建的，或者已经销毁，所以这项工作没有运行。
# @1f17f883
launch-advice-own-stream = 流属于用 cudaStreamCreateWithFlags 和 cudaStreamNonBlocking 创建它的那个网格，不能来自主机或父核函数。

# @089ac20b
launch-too-many-pending = 子核函数没有运行：设备代码已有 { $limit } 次启动尚未完成，达到了上限。
# @92510d05
launch-many-children = 一个网格启动的子核函数超过了 { $limit } 个，这是未完成启动次数的上限。在 GPU 上，除非先启动的届时已经结束，否则后面的启动会失败。
# @cc257936
launch-advice-fewer-children = 请确认递归会结束，并且没有误让每个线程都去启动。主机可以用 cudaDeviceSetLimit 和 cudaLimitDevRuntimePendingLaunchCount 提高上限。
