# @6814f959
ch08-head-body-tail = 头部、主体和尾部合起来，必须恰好覆盖每个采样点一次。
# @473964bf
ch08-pitch = 各行的起点相距 { $bytes } 字节，即 { $floats } 个 float。从 x = { $width } 起是填充部分。
# @0fb1d315
ch08-case-brighten = brighten，{ $case }
# @43505a3c
ch08-case-upload = upload，{ $case }
# @2cc04c10
ch08-upload = 上传只需复制即可。{ $pitch }`packed` 的各行相距 { $packed_bytes } 字节。
# @c9c47876
ch08-layouts-agree = 这是依次执行 pack、fall（0.25 秒）、fall（2 秒）和 unpack 之后的结果。三个核函数对每个成员位置的约定一致吗？
# @199e314d
ch08-row-lengths = `in` 的每行有 { $width } 个元素，`out` 的每行有 { $height } 个。
# @5db5aec2
ch08-no-tile =
    结果正确，但数据没有经过共享内存
    任务要求把各行加载到 __shared__ 分块中，再把分块的各列存储出去。
# @bb849c2f
ch08-case-block-sizes = n = { $n }，各核函数的线程块大小不同
# @05069f62
ch08-case-two-storages = n = { $n }，中途把另一批粒子打包到第二个 storage 中
# @37b91dcc
ch08-low-occupancy =
    结果正确，但占用率只有 { $percent }%
    一个 SM 能容纳 { $blocks } 个这样的线程块，每块 { $threads } 个线程。{ $limit ->
        [shared-memory] 每个线程块占用 { GROUPED($bytes) } 字节的共享内存，而 SM 共有 65,536 字节。
        [registers] 每个线程占用 { $registers } 个寄存器，而 SM 共有 65,536 个。
        [blocks] 无论线程块多小，SM 最多都只能容纳这么多个。
       *[threads] 再加一个线程块，就会超过 SM 的上限 1,024 个线程。
    }
# @b5714a4a
ch08-idle-lanes =
    结果正确，但采样点只有 { GROUPED($samples) } 个，各线程束却共有 { GROUPED($lanes) } 个通道
    无事可做的通道隐藏不了等待。请给每个线程分配一个采样点，并让线程块由完整的线程束组成。
# @a6948c25
ch08-few-in-flight =
    结果正确，但线程在两次存储之间只加载 { $bytes } 字节
    这样每存储一次，就要等待一次内存。请一批加载至少 16 字节，全部存储之后，再加载下一批。
# @088af69a
ch08-batch-in-memory =
    结果正确，但每个线程有 { $bytes } 字节放在局部内存中
    要把值放进局部内存，就得等它加载完。把访问数组的循环展开，数组就能留在寄存器中。
