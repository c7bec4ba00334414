# @a2bbb348
timer-wrong-element =
    { $written ->
        [no] { $name }[{ $index }] 从未写入，应为 { $expected }
       *[yes] { $name }[{ $index }] 是 { $actual }，应为 { $expected }
    }
# @ed9fc38f
timer-input-changed = 这次调用修改了输入：{ timer-wrong-element }
# @73ecee60
timer-still-changing = 调用返回之后，{ $name } 仍在变化
# @14de5192
timer-cuda-error = { $error }：{ $description }
# @27158b0f
timer-no-room = GPU 上放不下 { $name } 所需的 { $mebibytes } MiB。请关闭其他正在使用 GPU 的程序。
# @12c0d8f1
timer-no-cublas = cuBLAS 未能启动

# @4c52de2d
timer-in-case = { LABEL($case) }：{ $problem }
# @0c51f47c
timer-faster-than-memory = 程序报告的速度比 GPU 的内存还快
# @811f479b
timer-clocks-disagree = 程序的时钟与评分程序的时钟不一致
# @b5a6242b
timer-call-too-long = 有一次调用超过了 { $seconds } 秒
# @ffafe755
timer-its-time = 运行时间
# @ac115579
timer-passed-limit = 程序超出了限制：{ $limit }
# @98a93d12
timer-signalled = 程序被信号终止（{ $signal }）
# @e9f2c946
timer-ended-early = 程序提前结束，状态码为 { $status }
