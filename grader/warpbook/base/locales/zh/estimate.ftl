# @4cd36e31
estimate-unknown-gpu = 没有名为 { $typed } 的 GPU 的模型。现有的是 { $known }。
# @43955b0c
estimate-option-unfit = { $exercise ->
        [1] { $option } 用于你自己的程序。要使用它，请把练习名换成文件路径。
       *[0] { $option } 用于练习。要使用它，请把文件换成练习名。
    }
# @80b56aa1
estimate-newer-architecture = { $gpu } 是 sm_{ $own }，--arch { $architecture } 对它来说太新了。请去掉 --arch。
# @c120143a
estimate-other-gpu = { $why }请用 --gpu 指定别的 GPU，或者去掉 --gpu。
# @6955cb15
estimate-left-out = { $why }已将其略过。
# @595f1767
estimate-meant-source = { $word } 既不是练习，也不是源文件。你是指 { $file } 吗？
# @98d3e2c1
estimate-stray-word = { $word } 不是源文件。GPU 的名称要写在 --gpu 之后，程序自己的参数要写在 -- 之后。
# @c72b11e4
estimate-not-built =
    无法为 sm_{ $architecture } 构建：
    { $log }
# @246b9973
estimate-full-size-failed = 无法估算，因为在完整规模下抽样运行的线程块失败了。{ $why }
# @812aa337
estimate-not-sampled = 没有 GPU 就无法为 { $exercise } 绘制图表：在完整规模下，抽样的线程块不能代表其余线程块。要按较小的规模估算，请运行 `warpbook profile { $exercise }`。
# @d7806bc3
estimate-working = 正在估算 { $exercise }……
# @a455126c
estimate-must-be-right = 答案正确之后才能估算耗时。
# @bc01ae5d
estimate-case = { $status ->
        [over-budget] 结果正确，但超出预算
       *[passed] 通过
    }{ $case ->
        [none] {""}
       *[other] 。估算所用的用例：{ LABEL($case) }
    }
# @a741078a
estimate-caveat = 这些是估算值，不是实测值。{ $basis ->
        [published] { $gpu } 的模型是根据公开数据建立的，未经验证：没有在这种 GPU 上实际运行过。
        [provisional] { $gpu } 的模型是暂定的：只有少数核函数与真实的 GPU 对照过。
       *[measured] 模型已在 { $gpu } 上校准。
    }
# @9fc150f0
estimate-only-a-sample = 每次启动只抽样运行一部分线程块，所以程序算出的结果是错的。

# @8c6d1085
estimate-heading = 在 { $gpu } 上约需 { $time }，瓶颈是{ $bound ->
        [memory-bandwidth] 内存带宽
        [l2-bandwidth] {" "}L2 缓存的带宽
        [l1-bandwidth] {" "}L1 缓存的带宽
        [shared-memory] 共享内存
        [atomics] 排队执行的原子操作
        [arithmetic] 算术运算
        [block-starts] 线程块开始执行的速率
        [launch-overhead] 启动开销
       *[latency] 延迟
    }。
# @67dceea1
estimate-repeated = { GROUPED($count) } 次启动合计约需 { $time }。最长的一次：
# @adcdaf27
estimate-extrapolated = 有个线程块耗时太长，无法在这里运行完。估算时假定它会继续处理完整个数组。
# @870a330f
estimate-resources = 每个线程 { $registers } 个寄存器，{ $spills ->
        [0] 没有寄存器溢出
       *[other] 寄存器溢出 { GROUPED($spills) } 字节
    }。理论占用率 { $occupancy }（每个多处理器 { $blocks } 个线程块{ $limit ->
        [registers] ，受限于寄存器
        [shared-memory] ，受限于共享内存
        [blocks] ，已达到个数上限
        [threads] ，受限于线程块的大小
       *[none] {""}
    }）。照此计算，网格有 { $waves } 个波次。
# @03db6714
estimate-unit = { $unit ->
        [memory-bandwidth] 内存
        [l2-bandwidth] L2 缓存
        [l1-bandwidth] L1 和共享内存
       *[arithmetic] 指令
    }
# @d66f6667
estimate-more = 略去了 { $count } 个耗时更短的。用 --report FILE 可以得到全部。
# @2e6c5750
estimate-total = 所有核函数合计：约 { $time }。

# @ed5e5ca9
estimate-line = 占{ $bound ->
        [memory-bandwidth] 内存流量
        [l2-bandwidth] {" "}L2 缓存工作量
        [l1-bandwidth] {" "}L1 缓存工作量
        [shared-memory] 共享内存工作量
        [atomics] 排队总量
        [arithmetic] 算术运算量
       *[latency] 等待时间
    }的 { $share }。{ $fact }
# @db4388c7
estimate-cost = 线程束的一次{ $kind ->
        [load] 加载
        [store] 存储
       *[atomic] 原子操作
    }{ $space ->
        [global] 涉及 { $spent } 个{ estimate-sectors }
        [shared] 在共享内存中需要 { $spent } 个{ estimate-wavefronts }
        [constant] 在常量内存中需要 { $spent } 个{ estimate-wavefronts }
       *[local] 在局部内存中需要 { $spent } 个{ estimate-wavefronts }
    }，{ $is_ideal ->
        [1] 已是理想值
       *[0] 理想值是 { $ideal }
    }。
# @7538955f
estimate-sectors = 扇区
# @4a8e0006
estimate-wavefronts = 波前
# @19f73429
estimate-queue = 相邻几个缓存行上的原子操作要排队执行 { GROUPED($turns) } 轮。理想情况是每个线程块一轮，或者更少。
# @04bcdddc
estimate-lanes = 线程束在这里有 { $lanes } 个活跃通道，理想值是 32。
# @2701b494
estimate-instructions = 每个线程束在这里要执行 { GROUPED($count) } 条指令。

# @d0a77e19
estimate-advice-launch = 核函数的运行时间比启动它所需的时间还短。试试更大的规模，或者把几个小核函数合成一个。
# @ba39d1fc
estimate-advice-few-blocks = 网格有 { $blocks } 个线程块，而 GPU 有 { $multiprocessors } 个多处理器。请拆分工作，让每个多处理器都分到几个线程块。
# @d8775aea
estimate-advice-few-warps = 这个网格只能给每个多处理器 { $warps } 个线程束，不足以隐藏它们的等待。请启动更多线程，或者让每个线程同时发出更多加载。
# @f4e909e7
estimate-advice-block-starts = 这 { GROUPED($blocks) } 个线程块结束得太快，新的线程块来不及开始。请给每个线程块更多工作：让每个线程处理多个元素。
# @df1453f7
estimate-advice-spills = 寄存器放不下核函数的值，而每次溢出都是一次存储加一次加载，在哪一行代码上都看不出来。请减少同时需要保留的值，或者给核函数留出更多寄存器：缩小线程块，或放宽 __launch_bounds__。
# @430c398c
estimate-advice-occupancy = 驻留的线程束太少，无法互相隐藏等待。{ $limit ->
        [registers] 请少用寄存器，或者让每个线程发出更多互不依赖的加载。
        [shared-memory] 请减少每个线程束所用的共享内存。
        [blocks] 请使用更大的线程块，至少 128 个线程。
       *[threads] 请使用更小的线程块，比如 256 个线程。
    }
# @9e87f3d5
estimate-advice-wasteful = { $space ->
        [shared] 多个通道要访问同一个存储体中不同的字，只能轮流访问。请给数组的每行加上填充，或者让相邻通道访问相邻的字。
        [constant] 常量内存一次只能服务一个地址。如果各通道查表的下标不同，请把表放在共享内存或全局内存中。
       *[global] 这次{ $kind ->
            [load] 加载
           *[store] 存储
        }不是合并访问。请让相邻通道访问相邻元素。如果另一个数组需要相反的顺序，就用共享内存分块中转。
    }
# @f4f142e9
estimate-advice-atomics = 请先在线程束或线程块内部合并各个值，减少落在同一个地址上的原子操作。
# @67287fee
estimate-advice-fewer-atomics = 每次原子操作都要访问一趟 L2 缓存。请先在寄存器或共享内存中累加。
# @a06e872f
estimate-advice-broadcast = 这里开销最大的加载给整个线程束的是同一个值，而且每个线程束都要重复一遍。请把这个小数组放进常量内存，或者让每个线程把这个值用于多个元素。
# @1b87cbaf
estimate-advice-wider = 无论请求有多宽，L1 一次都只处理一个。请让每个请求传输一个 float4。
# @51345181
estimate-advice-local = 下标到运行时才确定的数组会放在局部内存中。请展开循环，让每个下标都成为常量，或者把数组移到共享内存。
# @7fb6c453
estimate-advice-fewer-shared = 没有存储体冲突，只是访问次数多。请把值留在寄存器中重复使用，或者一次读取一个 float4。
# @b1f0e8e8
estimate-advice-reuse = 这一行加载的每个字节都要读取约 { GROUPED($reads) } 次。请把数据留在共享内存或寄存器中，在那里多次使用。
# @74adfce6
estimate-advice-runs = 这里每段只传输 { $bytes } 个连续字节，而连续段越长，内存越快。请使用更宽的分块，或者调整线程块的编号，让相邻线程块的连续段首尾相接。
# @adbfe666
estimate-advice-at-the-limit = 这一行几乎用尽了内存所能提供的带宽。只有减少传输的字节数才能更快。
# @9426ef71
estimate-advice-in-flight = 同时进行的加载太少，无法隐藏延迟。请让每个线程先请求更多字节，再开始使用：改用 float4 等更宽的加载，或者在展开的循环中多加载几次，存入一个小数组。
# @d4becdf9
estimate-advice-divergence = 其余通道此时都在等待。请让相邻线程走同一个分支，工作量也尽量相近。
# @c4fead4f
estimate-advice-chain = 每条指令都要等待前一条。请给每个线程几条互不依赖的计算链，或者启动更多线程。
# @2861c940
estimate-advice-shuffles = 洗牌与共享内存使用同一个硬件单元。请让每个线程先自行合并几个值。
# @805372f7
estimate-advice-arithmetic = { $pipe ->
        [fp64] 这一行用的是较慢的双精度计算。如果 float 够用，请把变量和常量都改为 float，比如写成 0.5f。
        [special] 除法、开方以及 sinf 等函数，每个都需要很多条指令。请在循环外只计算一次，或者改用移位、倒数或快速内建函数。
        [tensor] 张量核心已经很忙，提升的余地不大了。
        [fp32] 这些就是浮点运算本身。只有改用运算量更少的方法或者张量核心，才能更快。
       *[integer] 这里主要是下标计算和条件判断。请让线程每算一次下标就处理更多元素，并展开循环。
    }

# @a9c5a738
estimate-roofline = 屋顶线
# @6c0052d8
estimate-chart-heading = 仅为估算，不评奖牌
# @023494c0
estimate-chart-for = （{ $gpu } 的模型）
# @6fb18085
estimate-standing =
    预计速度约为屋顶线的 { $ratio }，屋顶线是 GPU 的内存和算力所允许的上限。评定奖牌需要真实的 GPU。查看瓶颈所在：
      {"."}/warpbook profile { $exercise }
