# @2208eaa0
show-not-html = 页面的文件名必须以 .html 结尾，{ $file } 不符合要求。
# @ccca18d6
show-too-large = { LABEL($case) } 规模太大，无法绘制。可以用 `./warpbook trace` 跟踪其中的一个线程。
# @b5664503
show-recording = 正在模拟器上记录 { $exercise } 的运行过程……
# @6dc3dcea
show-open = 请用浏览器打开：{ $file }
# @b6c5948b
show-row-yours = 你的结果
# @e23acad8
show-row-expected = 预期结果
# @0d1335b1
show-row-difference = 差异

# @b002d17f
show-status = { $status ->
        [passed] 通过
        [build-failed] 构建失败
        [wrong-answer] 答案错误
        [fault] 运行故障
        [over-budget] 超出预算
        [timeout] 超时
       *[error] 出错
    }
# @5258ed0f
show-picture = 你的图片
# @71425f60
show-case = 结果、执行轨迹和访问图都来自用例 { $case }。
# @45c7d26f
show-result = { $wrong ->
        [0] 结果 { $name }：{ $size } 个元素全部正确
       *[other] 结果 { $name }：{ $size } 个元素中有 { $wrong } 个错误
    }
# @3cbb7f07
show-yours = 你的结果
# @9490041e
show-expected = 预期结果
# @b3ad4efd
show-difference = 差异
# @f8df363c
show-legend = 差异：{ $right } 合格 { $wrong } 错误 { $unwritten } 从未写入
# @d24c5876
show-launch = { $launch } 中谁访问了什么
# @cab8bb92
show-map-guide = 每个线程块有自己的颜色，其中的线程束深浅交替。数字是线程在线程块内的索引，圆点表示有多个线程访问，空格子表示没有线程访问。把鼠标移到格子上，可以看到谁访问了它，以及这个线程还访问了什么。点击格子即可跟踪这个线程。
# @631890a0
show-trace-guide = 用按钮或方向键单步查看。点击结果或访问图中的任意元素，即可跟踪对应的线程。
# @8f6af3a3
show-back = 后退
# @499b2729
show-forward = 前进
# @e34ded8a
show-step = 步骤
# @8cf34b86
show-partial = 这次启动太长，无法完整记录，所以访问图只画了前一部分。
# @555b8509
show-untouched = 这次启动没有访问全局内存或共享内存。
# @cb658b2d
show-buffer = 缓冲区 { $id }
# @36f6b7c6
show-map = { $kind ->
        [load] { $name }，读取
        [store] { $name }，写入
       *[atomic] { $name }，原子更新
    }
# @2946b44c
show-shared-map = { $kind ->
        [load] { $name }（第一个线程块的共享内存），读取
        [store] { $name }（第一个线程块的共享内存），写入
       *[atomic] { $name }（第一个线程块的共享内存），原子更新
    }
# @74977f7d
show-counts = 计数来自开启优化的构建。扇区是全局内存中的 32 字节。

# @4e0430e8
show-section = { $name ->
        [sectors] 通道与扇区
        [banks] 通道与存储体
        [divergence] 各行的分支发散
        [roofline] 屋顶线
       *[timeline] 各个流的时间线
    }
# @2f4ee0ce
show-section-guide = { $name ->
        [sectors] 这是一个线程束对全局内存的一次访问。每个扇区有 32 字节，总是整个传输：蓝色的字节用到了，红色的浪费了。
        [banks] 这是一个线程束对共享内存的一次访问。一个存储体在每个波前中只能提供一个字，所以每个红框都是一个必须等待的通道。
        [divergence] 线程束的每条指令都是向全部 32 个通道发射的，走了其他分支的通道只能闲置。
        [roofline] 任何核函数都不可能高于屋顶。在斜线下方，只有增加每字节的运算量才能更快。图中的速度是估算值。
       *[timeline] 没有先后约束的步骤可以重叠执行，前提是 GPU 有足够的引擎。图中的时间是估算值。把鼠标移到横条上，可以看到对应的代码行。
    }
# @1dfca3a6
show-section-case = 所用的用例是 { LABEL($case) }。
# @ba3dbfb0
show-sectors-of = { show-map }：{ $sectors } 个扇区，理想值是 { $ideal }。
# @55b023e7
show-banks-of = { show-map }：{ $lanes ->
        [32] {""}
       *[other] 每 { $lanes } 个通道需要{" "}
    }{ $wavefronts } 个波前，理想值是 1。
# @f5a6c276
show-lane = 通道
# @b947d405
show-sector = 扇区
# @4356834b
show-bank = 存储体
# @ad954301
show-turn = 波前 { $count }
# @e6393935
show-lanes-active = 32 个通道中平均有 { $lanes } 个活跃。
# @96c3ee16
show-active-lanes = 活跃通道
# @a303d02e
show-instructions = 指令数
# @8c90a3b8
show-roofline-of = 在 { $gpu } 上。
# @9ae0273d
show-intensity = 算术强度：每字节内存流量对应的浮点运算次数
# @780b2fb7
show-memory-roof = 内存：{ $rate } TB/s
# @cdc4a8a9
show-arithmetic-roof = { $pipe ->
        [fp64] double
        [tensor] 张量核心
       *[fp32] float
    }：{ $rate } TFLOP/s
# @a18dc40c
show-kernel-point = { $kernel }：每字节 { $intensity } 次运算，{ $rate } TFLOP/s
# @c71cb6bf
show-timeline-of = 在 { $gpu } 上约需 { $time }。如果各步骤依次执行，则需要 { $serial }。
# @8b129036
show-stream = { $number ->
        [0] 默认流
       *[other] 流 { $number }
    }
# @49ba89a1
show-step-kind = { $kind ->
        [copy-to-device] 复制到设备
        [kernel] 核函数
        [copy-to-host] 复制到主机
        [host-wait] 主机等待
       *[other-work] memset 或其他
    }
# @43dc1d09
show-step-tip = { $name }，第 { $line } 行：约 { $time }
# @de0658f7
show-estimates = 估算耗时
# @ede16c3c
show-no-estimate = { $why }

# @a6dadd34
show-first-cells = { $title }（前 { $count } 格）
# @f65db1dc
show-cell = { $name }，位于 x { $x }，y { $y }
# @5ee58cbc
show-visitor = 线程块 { $block }，线程 { $thread }，第 { $line } 行
# @19295e58
show-more-threads = 还有 { $count } 个线程
# @f27322aa
show-no-thread = 没有线程访问过它
# @ef5904d1
show-your-bars = 你的结果（灰色：从未写入）
# @f6b180d1
show-range = { $title }，从 { $low } 到 { $high }
# @baa79b6c
show-never-written = 从未写入
# @315e2ab3
show-element =
    元素 { $index }
    你的结果 { $yours }
    预期结果 { $expected }
# @9af2905b
show-thread = 线程块 { $block } 的线程 { $thread } 在 { $kernel } 中的执行轨迹（第 { $launch } 次启动）
# @beb1ad3e
show-step-of = 第 { $index }/{ $count } 步，第 { $line } 行
# @7d83c006
show-reads = 读取 { $name }
# @9928031e
show-writes = 写入 { $name }
# @bc9ed5a9
show-updates = 原子更新 { $name }
# @1f09decd
show-written-by = 由线程块 { $block } 的线程 { $thread } 在第 { $line } 行写入
# @27932ea1
show-written-by-host = 来自第 { $line } 行的 { $kind }
# @66d0e98b
show-gap = 这一步之前的步骤太多，未能记录。
# @35255dc3
show-not-recorded = 本页面没有这个线程的步骤。请用这些选项运行 warpbook trace：--launch { $launch } --block { $block } --thread { $thread }
# @b9618daa
show-no-writer = 本页面记录的线程都没有写入过这个元素。
# @96d8eb77
show-count-name = { $count ->
        [global_load_sectors] 加载扇区
        [global_store_sectors] 存储扇区
        [global_load_requests] 加载请求
        [global_store_requests] 存储请求
        [shared_load_wavefronts] 共享内存加载波前
        [shared_store_wavefronts] 共享内存存储波前
        [global_atomics] 全局原子操作
        [shared_atomics] 共享原子操作
        [divergent_branches] 发散分支
        [warp_instructions] 线程束指令
        [matrix_multiply_adds] 张量乘加
       *[other] { $words }
    }
