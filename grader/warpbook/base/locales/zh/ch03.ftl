# @08e7b519
ch03-wrong-peek =
    add_and_peek 返回了 { $actual }，但 c[{ $index }] 是 { $expected }
    哪些字节传到了主机？它们又落在了哪里？
# @42b6aa06
ch03-error-number = 错误 { $number }
# @8fd2c311
ch03-wrong-status =
    add_on_gpu 的返回值：实际为 { $actual }，应为 { $expected }
    { $advice }
# @83f6b045
ch03-nothing-failed = 求得的和是对的，检查也没有让任何调用失败。
# @41b39c2d
ch03-unchecked-allocation = 那次 cudaMalloc 的返回值是怎么处理的？
# @4730ccc7
ch03-unchecked-copy = 那次 cudaMemcpy 的返回值是怎么处理的？
# @ccb94d79
ch03-unchecked-launch = 启动语句没有返回值，等待核函数也不会告诉你启动遭到了拒绝。
# @1f8730e8
ch03-case-failing =
    { $call ->
        [allocation] n = { $n }，{ $count } 次分配中的第 { $which } 次失败时
        [copy] n = { $n }，{ $count } 次复制中的第 { $which } 次失败时
       *[launch] n = { $n }，{ $count } 次启动中的第 { $which } 次失败时
    }
