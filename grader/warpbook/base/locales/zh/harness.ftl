# @cb8203de
harness-result-misread = 检查程序误读了入口函数的结果
# @9e408c95
harness-launch = { $grid } 个线程块，每块 { $block } 个线程
# @ba162cc1
harness-sizes-differ = 检查程序拿 { $actual } 个元素与 { $expected } 个元素比较
# @317c2965
harness-crash-memory = 程序崩溃：主机代码访问了不属于自己的内存
# @5ebf67c7
harness-crash-abort = 程序异常中止：断言失败、异常未捕获，或者堆已损坏
# @fb57c7c9
harness-crash-division = 程序崩溃：主机代码做整数除法时除数为零
# @6acd341f
harness-crash-no-return = 程序崩溃：可能是某个函数缺少 return，执行越过了函数末尾
# @f40e5460
harness-file-limit = 程序写出的文件超过了 256 MiB 的上限
# @32165903
harness-killed = 程序被信号 { $signal }（{ $name }）终止
# @00fd22ea
harness-simulator-trouble =
    模拟器无法继续运行
    { $errors }
# @3128754e
harness-not-started = 程序无法启动：{ $errors }
# @096de40f
harness-exited-early =
    { $entry } 还没有返回，程序就以状态码 { $status } 退出了
    请从函数返回，不要结束程序。
# @7871d2ed
harness-ended-from-outside = 程序被来自外部的信号 { $signal }（{ $name }）终止
# @945d668f
harness-suspended = 程序被外部挂起，此后一直没有恢复
# @67a948ed
harness-time-limit =
    超过 { $seconds } 秒的时限后仍在运行
    请查找条件永远不会变为假的循环。
# @a7e1f9bd
harness-output-limit =
    程序的输出超过了 { $mebibytes } MiB 的上限
    请看看是否在死循环里调用了 printf，或者启动了大量线程而每个都调用 printf。
# @edf27ed0
harness-memory-limit = 程序使用的内存超过了 4 GiB 的上限
# @b73485c3
harness-process-limit = 程序启动的进程超过了 64 个的上限
# @73633643
harness-input-changed = { $name }[{ $index }] 被修改了，但 `{ $name }` 是输入，必须保持原样
# @69f2bacf
harness-guard-overwritten =
    { $side ->
        [after] `{ $name }` 末尾之后的内存被改写了
       *[before] `{ $name }` 开头之前的内存被改写了
    }
    它有 { $elements } 个元素。
# @efbc09a1
harness-const-output = 检查程序把一个输出声明成了 const
# @5ab0a5ee
harness-fault-found = 模拟器发现了运行故障
# @e0c55c93
harness-exit-status = 程序以状态码 { $status } 退出，这表示失败
# @6022f42e
harness-reply-damaged = 程序破坏了自己给检查程序的应答
# @fa1684a1
harness-cannot-start = 检查程序无法启动你的程序：{ $error }
# @27a8a35c
harness-no-launch = 没有启动任何核函数。
# @a52c2597
harness-launch-had = 这次启动有 { $launch }。
# @d6116401
harness-use-a-kernel = 这道练习考查的是 GPU：请让核函数的线程来完成工作。
# @f6b1ad07
harness-right-without-launch =
    结果正确，但没有启动任何核函数
    { harness-use-a-kernel }
# @5a3a55e6
harness-right-with-idle-kernels =
    结果正确，但即使核函数什么都不做，结果也同样正确
    { harness-use-a-kernel }
# @ab61a893
harness-computed-on-host =
    结果正确，但它是主机算好后复制到设备上的
    { harness-use-a-kernel }
# @19be0327
harness-printed-by-host =
    "{ $line }" 是主机输出的，不是核函数输出的
    { harness-use-a-kernel }
# @a08a9eb5
harness-work-not-shared =
    结果正确，但工作没有分摊给各个线程
    { $launches ->
        [1] 这次启动有 { $launch }，其中一个线程就做了 { $accesses } 次内存访问或 printf 调用。
       *[other] 先后有 { $launches } 次启动，各次中最忙的线程共做了 { $accesses } 次内存访问或 printf 调用。
    }
    请让每个线程各自承担一小部分工作。
# @1feded83
harness-gpu-idle =
    结果正确，但 GPU 的大部分都闲着
    `{ $kernel }` 有 { $launch }，其中一个线程就做了 { GROUPED($accesses) } 次内存访问。速度挑战至少需要 8 个线程块和 1,024 个线程参与工作，要拿到好的奖牌则需要多得多。
# @56732b85
harness-launch-wanted = 任务要求启动 { $launch }
# @339b7481
harness-step-kernel = 核函数 `{ $name }`
# @f41e3405
harness-step-copy-to-device = 向设备的复制
# @644531ac
harness-step-copy-to-host = 向主机的复制
# @69bca3ad
harness-step-on-line = { $step }（第 { $line } 行）
# @edb5a1a2
harness-step-limit =
    这次调用中的启动、复制、事件和等待合计超过了 { $limit } 次
    完成任务所需的次数要少得多。
# @f5459b8e
harness-order-by-graph = 两者所在的图让其中一个等待另一个。
# @36caa530
harness-order-by-host-wait = 在两者之间，主机有一次等待：{ $wait }。
# @d7826fd9
harness-order-by-default-stream = { $step }在默认流中，而默认流与其他流是轮流执行的。
# @716cada7
harness-order-by-event = 其中一个必须等待另一个，原因是 { $wait }。
# @8abfd935
harness-order-by-stream = 两者在同一个流中，而一个流一次只做一件事。
# @f114f6fd
harness-argument-count = 检查程序传给 { $entry } 的参数个数不对
# @95786043
harness-unknown-entry = 检查程序调用了 { $entry }，但清单中没有它
# @2bb73f46
harness-argument-type = 检查程序传给 { $entry } 的参数 { $name } 类型不对
# @e85f3157
harness-cannot-stage = 检查程序无法把输入放到设备上：{ $error }
# @49db2fab
harness-out-of-memory = 检查程序耗尽了内存。
# @75a3439e
harness-buffer-lost = { $entry } 结束时 `{ $name }` 已不存在，而它只能由其所有者释放
# @afd45188
harness-cuda-error = { $entry } 结束时带有错误 { $error }
# @a3690138
harness-no-main = main 已结束：没有可运行的 main 函数
