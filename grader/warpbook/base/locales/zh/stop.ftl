# @ba6dc5bb
stop-assertion = { $thread }：断言 `{ $condition }` 失败。
# @8d944628
stop-trap = { $thread } 执行了陷阱指令（trap），核函数因此中止。
# @1f7ab16b
stop-grid-sync = { stop-trap }如果核函数不是用 cudaLaunchCooperativeKernel 启动的，网格的 sync() 就会这样；这种启动方式能让所有线程块同时驻留。
# @0c69432e
stop-past-branch-table = { $thread } 跳转到了分支表的末尾之外。
# @98cd184c
stop-wrong-function-type = { $thread } 把 `{ $function }` 当作另一种类型的函数来调用。
# @aa2e83ef
stop-recursion = { $thread } 进入 `{ $function }` 时耗尽了栈空间，调用深度为 { $depth }。递归会结束吗？
# @fbae4b6d
stop-stack-limit = { $thread } 进入 `{ $function }` 时耗尽了栈空间，调用深度为 { $depth }。开启优化构建时，每层调用占用 { $frame } 字节，而一个线程只有 { GROUPED($limit) } 字节。请确认递归会结束。如果确实需要这么深，请改写成循环，或者在启动前调用 cudaDeviceSetLimit(cudaLimitStackSize, bytes)。
# @a6738c47
stop-large-frame = { $thread } 进入 `{ $function }` 时耗尽了栈空间。一个线程的局部变量不能超过 512 KiB。
# @4358dca0
stop-too-many-registers = { $thread } 在 setmaxnreg 处永远等待下去：所在线程块的各线程束组共申请了 { GROUPED($asked) } 个寄存器，而线程块启动时至多只有 { GROUPED($limit) } 个。
# @735e38d3
stop-large-alloca = { $thread } 在 alloca 中耗尽了栈空间。一个线程的栈有 512 KiB。

# @1c306857
stop-mutual-wait = 核函数 `{ $kernel }` 永远无法结束，因为它的线程在互相等待。{ $standing }
# @00298dae
stop-endless-wait = 核函数 `{ $kernel }` 永远无法结束，因为它在等待一个值，而正在运行的线程都不会写入这个值。{ $standing }
# @a01245b2
stop-too-many-blocks = 核函数 `{ $kernel }` 永远无法结束，因为它在等待一个值，而正在运行的线程都不会写入这个值（它有 { $blocks } 个线程块，GPU 只能同时容纳 { $resident } 个）。{ $standing }
# @c95a9c36
stop-runaway = 核函数 `{ $kernel }` 执行了 { $instructions } 条指令仍未结束，很可能陷入了死循环。{ $standing }
# @307bf344
stop-no-progress = 核函数 `{ $kernel }` 已经运行了很久，而且没有一个循环在接近终点，很可能陷入了死循环。{ $standing }如果它确实会结束，请设置 WARPBOOK_SIM_STEP_LIMIT=1000000000000 后重新运行。
# @0a2d90d7
stop-endless-launches = 核函数 `{ $kernel }` 由设备代码启动，从主机的启动算起已嵌套了 { $depth } 层。递归会结束吗？
# @5b76cdff
stop-kernel-interrupted = 核函数 `{ $kernel }` 被停止时仍在运行。{ $standing }

# @bb465f74
stop-standing = 在线程块 { $block } 中，{ $groups }。
# @afb1296e
stop-standing-at-mask = { stop-standing }掩码包含的每个通道都必须执行这次调用，矩阵操作则需要全部 32 个通道：请把调用移到部分通道会跳过的分支或循环之外。
# @5965ee11
stop-standing-at-phase = { stop-standing }mbarrier 的计数必须等于每个阶段的到达次数。等待时指定的是必须已经结束的那个阶段的奇偶性，屏障每重用一次，奇偶性就翻转一次。
# @41471f42
stop-standing-at-bytes = { stop-standing }一个阶段预期的字节数，必须等于指定了该屏障的所有复制的字节数之和。张量复制按整个 box 计算，超出张量的部分也算在内。
# @5dac662f
stop-standing-at-arrivals = { stop-standing }到达的线程数不能超过 mbarrier 的计数，而且在阶段结束之前，任何线程都不能再次到达：生产者要先等到这一级变空。
# @c1580a6e
stop-group-at-mbarrier = { $others ->
        [0] 线程 { $thread }{" "}
       *[other] 线程 { $thread } 和另外 { $others } 个线程
    }在 { $place } 处等待奇偶性为 { $parity } 的阶段，而该阶段{ $lack }
# @d1abeeff
stop-phase-lacks-bytes = 预期的字节数比复制送达的多 { GROUPED($bytes) }
# @af0c7f51
stop-phase-has-spare-bytes = 收到的字节数比预期的多 { GROUPED($bytes) }
# @a46d6adb
stop-phase-has-spare-arrivals = 的计数为 { $expected }，到达次数却多了 { $pending } 次
# @c04c63ba
stop-phase-lacks-arrivals = 需要 { $expected } 次到达，还差 { $pending } 次
# @bbfc1e4e
stop-group-running = { $others ->
        [0] 线程 { $thread } 仍在 { $place } 处运行
       *[other] 线程 { $thread } 和另外 { $others } 个线程仍在 { $place } 处运行
    }
# @3f179e80
stop-group-at-barrier = { $others ->
        [0] 线程 { $thread } 在 { $place } 的屏障处等待
       *[other] 线程 { $thread } 和另外 { $others } 个线程在 { $place } 的屏障处等待
    }
# @1ab7694f
stop-group-at-mask = { $others ->
        [0] 线程 { $thread } 在 { $place } 的线程束操作处等待掩码中的其他通道
       *[other] 线程 { $thread } 和另外 { $others } 个线程在 { $place } 的线程束操作处等待掩码中的其他通道
    }
# @e7521d3a
stop-group-elsewhere = 还有线程停在别处
# @7736b806
stop-group-exited = 有 { $threads } 个线程已经退出

# @3123e99f
stop-host-interrupted = 程序被停止时，仍在这里运行主机代码。
# @180265b6
stop-host-never-waited = { stop-host-interrupted }设备上的工作已排入队列，但只有主机等待它时，它才会运行。
# @8a1fb6ff
stop-host-stack = 主机代码耗尽了栈空间。请查找无穷递归，或者本该放进 std::vector 的大型局部数组。
# @8f56d64c
stop-host-abort = 主机代码异常中止：assert 失败、异常未捕获，或者 C 库发现堆已损坏。具体是哪一种，请看标准错误输出。
# @7b62110e
stop-host-division = 主机代码做整数除法时除数为零。
# @4ed189dd
stop-host-illegal-instruction = 主机代码执行到了非法指令。是不是有函数到末尾都没有 return？
# @8bb9e251
stop-host-trap = 主机代码执行到了陷阱指令或断点。
# @64f3b8eb
stop-host-crash = 主机代码因{ $pointer ->
        [null] 空指针或无效指针
       *[invalid] 无效指针
    }而崩溃（{ $signal }）。
# @29d73235
stop-call-crash = { $call } 因{ $pointer ->
        [null] 空指针或无效指针
       *[invalid] 无效指针
    }而崩溃。用来接收结果的变量要传地址，例如 cudaMalloc(&pointer, bytes)。

# @506b8366
stop-no-ptx = 程序中只有机器码，没有 PTX，而模拟器在模拟 sm_{ $architecture } GPU 时运行的是 PTX。-arch 会保留 PTX；-gencode 只有在 code= 指定了 compute_ 架构时才会保留。
# @492dc4f7
stop-ptx-too-new = 程序是为 compute_{ $target } 编译的，比这块 sm_{ $architecture } GPU 更新。nvcc 命令指定的是哪种架构？
# @8ec98354
stop-ptx-compressed = 程序的 PTX 经过了压缩，而模拟器只能读取纯文本。请加上 nvcc 的 --no-compress 选项编译。
# @434e0083
stop-code-damaged = 程序的设备代码已损坏：{ $detail }。

# @c69e2abc
stop-bad-setting = { $name } 必须是正整数，不能是 "{ $value }"
# @a5bdda35
stop-out-of-memory = 本机在执行 { $call } 时耗尽了内存。每模拟一字节设备内存，模拟器都需要好几个字节。请缩小数组、关闭其他程序，或者调高 `ulimit -v`。
# @5c85d2af
stop-simulator-failed = 模拟器在执行 { $call } 时出错：{ $error }
# @30fecb97
stop-simulator-crashed = 模拟器自身在运行核函数时崩溃了（{ $signal }）。
