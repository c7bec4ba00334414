# @79302e1e
ch12-stale-event =
    结果正确，但有一个事件是在之前的调用中记录的
    每次都要记录两个事件。
# @25dc31c3
ch12-negative-time =
    结果正确，但时间是负数
    调用 cudaEventElapsedTime 时，把较早的事件放在前面。
# @d4b6ba32
ch12-kernel-outside-events =
    结果正确，但无法保证{ $kernel }在两个事件之间执行
    在核函数所在的流中记录这两个事件。
# @04a3061b
ch12-time-includes =
    结果正确，但时间里还包含了这一步：{ $step }
    两个事件分别在第 { $start } 行和第 { $stop } 行记录。它们之间只应有核函数。
# @2d11d7aa
ch12-nothing-timed =
    结果正确，但两个事件之间没有核函数运行
    在启动之前记录一个事件，在启动之后记录另一个。
# @3eb09d58
ch12-no-events =
    结果正确，但时间不是用事件测得的
    主机的时钟只能看到启动或等待何时返回。只有 GPU 知道核函数何时开始、何时结束。
# @0fc5782b
ch12-no-elapsed-time =
    结果正确，但 cudaEventElapsedTime 从未给出时间
    GPU 到达两个事件之后，它才能给出时间。主机等到那时了吗？
# @aecd509e
ch12-other-time =
    结果正确，但返回的时间不是核函数运行一次的时间
    返回核函数前后两个事件测得的值，它的单位已经是毫秒。
# @0294fe28
ch12-outside-graph =
    结果正确，但{ $kernel }是单独启动的，而不是由图启动的
    每次这样的启动都要花费主机的时间，而且每一步都要再花一次。
# @1d1dbdf8
ch12-no-launch = 结果正确，但没有启动任何核函数
# @1157840f
ch12-many-graphs =
    结果正确，但图实例化了 { $count } 次
    这比省下的那些启动开销还大。只在循环之前实例化一次。
# @02eba80e
ch12-many-graph-launches =
    结果正确，但 { $steps } 步却启动了 { $launches } 次图
    把两个核函数放进同一张图。
# @38158020
ch12-no-replay =
    结果正确，但图包含了全部 { $steps } 步，只运行一次
    记录一个核函数的开销和启动它一样大。只有重放才能节省时间。
# @b344b5f5
ch12-graphs-in-order = 同一个流中的各次图启动本来就会依次执行。
# @c75517f4
ch12-missing-kernels =
    结果错误：运行了 { $kernels } 个核函数，而不是 { $expected } 个
    图启动了 { $launches } 次。正在捕获的工作不会执行。
# @8e5bf6ee
ch12-let-a-stream-wait = 让流去等待，主机就能空出来。
# @a20e0be7
ch12-no-overlap =
    结果正确，但 amplify 和 soften 无法重叠
    { $reason }
# @c7d9d744
ch12-no-join =
    结果正确，但没有用事件让两个流汇合
    默认流还会等待程序中的其他工作，并阻塞那些工作。
# @073cbb55
ch12-stream-keeps-order = 流会保证这三步的顺序，主机不必操心。
# @d8514137
ch12-blocking-copy =
    结果正确，但不论用哪种内存，cudaMemcpy 都会阻塞主机
    让传回的复制也入队，之后再等待。
# @cb64eba4
ch12-idle =
    结果正确，但 GPU 在两个数据块之间无事可做
    主机在 { $wait }中等待已入队的全部工作，之后才排入新的工作。
# @111e0e82
ch12-copies-alone =
    结果正确，但向{ $to ->
        [device] 设备
       *[host] 主机
    }的 { $copies } 次复制中，有 { $alone } 次无法与任何核函数重叠
    以{ $copy }和另一个数据块的{ $kernel }为例。
    { $reason }
# @523c1a4e
ch12-long-chain =
    结果正确，但大多数数据块仍在串行处理
    核函数和向{ $to ->
        [device] 设备
       *[host] 主机
    }的复制共有 { $steps } 个，其中 { $longest } 个必须依次执行。各数据块是否自始至终都轮流使用各个流？
# @ae557e5c
ch12-copy-too-large = 结果正确，但{ $copy }搬运了 { $bytes } 字节，而一个数据块只有 { $chunk_bytes } 字节
# @59d4b003
ch12-kernel-missing =
    核函数 `{ $kernel }` 从未运行
    请保留练习给出的核函数。
# @8c3ad715
ch12-pageable =
    结果正确，但{ $copy }使用了可分页内存
    GPU 无法自行访问这种内存，所以主机必须协助复制。
# @65a58e86
ch12-too-little-copied =
    结果正确，但 { $bytes } 字节中只有 { $moved } 字节复制到了{ $to ->
        [host] 主机
       *[device] 设备
    }
    任务要求把数据复制进去，在设备内存中计算，再复制出来。
# @155767b8
ch12-early-wait =
    结果正确，但主机在 { $wait }中等待时，这一步还没有入队：{ $step }
    { $advice }
# @fae09fca
ch12-not-awaited =
    函数返回之前没有等待这一步：{ $step }
    它已经入队，但可能还没有执行。
# @425f198a
ch12-idle-until-launch = 这样 GPU 就会闲着，直到主机被唤醒并启动它。
# @794f7637
ch12-waits-too-long =
    结果正确，但 { $wait }还等待了{ $kernel }
    计数值在这之前就已传回。只需等到传回它的那次复制结束。
# @a59d8347
ch12-wrong-count =
    count_and_clip 返回了 { $actual }，而不是 { $expected }
    调用之前，*host_count 是 -1。
