# @90188d3b
ch01-star-count =
    天上有 { $stars } 颗星，而不是 { $expected } 颗
    一次启动的线程总数等于线程块数乘以每块的线程数。
# @f0739698
ch01-launch-count = 任务要求只启动一次，实际启动了 { $launches } 次
# @b098b3ef
ch01-thread-for-each-star =
    任务要求每颗星一个线程
    这次启动有 { $launch }。
# @1d83c49e
ch01-kernel-prints = 核函数 hello 让 GPU 打印什么，GPU 就打印什么。
# @29cbf79f
ch01-refusal-missed =
    CUDA 拒绝了启动，try_launch 却返回了 cudaSuccess
    等待 GPU 并不会报告启动遭到拒绝。CUDA 会保留这个错误，直到你来查询，查询之后就将其清除。
# @307a2543
ch01-other-error = try_launch 返回了错误 { $status }，这不是 CUDA 给出的那个错误
# @354fcc9e
ch01-false-error = 启动没有问题，try_launch 却返回了错误
# @ff75415a
ch01-case-after-refusal = 一次启动遭到拒绝之后，再启动 1 个含 2 个线程的线程块
# @68d5f8d7
ch01-old-error =
    这次启动没有问题，try_launch 却返回了上一次启动的错误
    错误在取走之前会一直留在 CUDA 中。只查看（peek）并不会取走它。
# @d8b540bb
ch01-case-failing-launch = 启动 1 个含 2 个线程的线程块，检查故意让这次启动失败
# @b7aa5bd5
ch01-only-line-numbers =
    核函数带有行号，但经过了优化，看不到其中的变量
    这适合性能分析器，对调试器来说还不够。
# @ba9dec2f
ch01-no-debug-information =
    程序能运行，但核函数没有调试信息
    在 build.sh 中，主机代码和设备代码各需要自己的调试选项。
# @1e7abe84
ch01-no-openmp =
    程序能运行，但 g++ 编译时没有启用 OpenMP
    在 build.sh 中，必须把这个选项传给主机编译器。
# @b5cca08c
ch01-debug-build =
    程序能运行，但核函数是未经优化的调试版本
    build.sh 中的哪个选项关闭了设备代码的优化？
# @684e66bb
ch01-no-line-numbers =
    核函数经过了优化，但没有行号
    性能分析器将无法知道一条指令来自哪一行。
# @f101e66f
ch01-printed-too-late =
    直到 fill_stadium 返回之后、检查程序等待 GPU 时，文字才显示出来
    启动语句会立即返回。fill_stadium 等待核函数了吗？
# @12ee32b5
ch01-text-needs-a-wait = 只有当 CPU 等待 GPU 时，核函数打印的文字才会显示出来。
# @e6b12027
ch01-one-cheer-each = 每个线程欢呼一声。现在有多少个线程？
