# @f539e700
run-unknown-arch = --arch 必须是以下之一：{ $known }。
# @c4b04bde
run-report-over-code = --report 会覆盖 { $file }，而这个文件里是代码。

# @19ee99ef
run-building = 正在构建
# @0a37ef12
run-build-failed = 构建失败：{ $cause }
# @b2e7b1ff
run-cause-and-fix =
    { $cause }
    解决办法：{ $fix }
# @90e6d72d
run-library-not-linked = 程序调用了 { $library }。要在这里链接它，请给这条命令加上 --flag=-l{ $name }。
# @9842a985
run-not-relocatable = 要在这里从设备代码启动核函数，请给这条命令加上 --flag=-rdc=true。
# @9eb9aa7e
run-progress = warpbook：已运行 { $seconds } 秒，第 { $launch } 次启动（{ $kernel }）执行到第 { GROUPED($started) }/{ GROUPED($blocks) } 个线程块
# @6bf1c258
run-printf-full = 注意：printf 缓冲区已满
# @cbdf6eeb
run-printf-dropped = 核函数的输出中有 { GROUPED($bytes) } 字节被丢弃了。GPU 同样会丢弃文本。请减少输出的线程，或者把值复制到主机上再输出。
# @702314fd
run-stopped = 已停止：{ $reason }
# @a9a531f9
run-cut-short = 运行中途停止了，所以可能还有问题没有发现。
# @aa96921d
run-killed = 程序被终止：{ $signal }。
# @8f652937
run-killed-for-memory = 内存耗尽时系统会这样做。试试更小的输入。

# @b1f1c04b
run-repeats = warpbook：有 { GROUPED($count) } 次启动是在相同数据上重复先前的启动，所以沿用了先前的结果。
# @037e09fa
run-no-launch = 没有启动任何核函数。
# @7d70f75a
run-launch = 第 { $number } 次启动：{ $launch }
# @29df4abd
run-more-launches = ……还有 { $count } 次。用 --report FILE 可以得到全部。
# @9a67bd30
run-units = 请求是整个线程束的一次访问，扇区是全局内存中的 32 字节。对于 float，理想情况是每个请求 4 个扇区。加上 --gpu h200 可以估算耗时，并给出每一行各自的理想值。
# @ed9f50c4
run-total = 合计
# @74b20b64
run-count = { $count ->
        [global_load_sectors] 加载扇区数：{ run-in-requests }
        [global_store_sectors] 存储扇区数：{ run-in-requests }
        [shared_load_wavefronts] 共享内存加载波前数：{ GROUPED($spent) }
        [shared_store_wavefronts] 共享内存存储波前数：{ GROUPED($spent) }
        [global_atomics] 全局内存原子操作数：{ GROUPED($spent) }
        [divergent_branches] 发散分支数：{ GROUPED($spent) }
        [warp_instructions] 线程束指令数：{ GROUPED($spent) }
        [shared_atomics] 共享内存原子操作数：{ GROUPED($spent) }
        [matrix_multiply_adds] 张量乘加次数：{ GROUPED($spent) }
       *[other] { $count }：{ GROUPED($spent) }
    }
# @d60d556b
run-in-requests = { GROUPED($spent) }，来自 { $requests ->
        [1] 1 个请求
       *[other] { GROUPED($requests) } 个请求，平均每个请求 { $each } 个
    }
