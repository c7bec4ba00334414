# @ae9bbb63
loop-welcome =
    欢迎使用 Warpbook！

    每道练习都是一个 CUDA 小程序，其中有一处写错或缺失。请让这个窗口一直开着，在编辑器里修改文件。每次保存，文件都会重新编译并接受检查，结果就显示在这里。

    {"  *"} 每章都从讲义开始，按 l 阅读。
    {"  *"} 卡住了？按 h 看提示，每道练习有三条。
    {"  *"} 按 p 生成一个页面，查看你的每个线程做了什么。
    {"  *"} 练习通过后，按 s 对照参考答案，
        按 n 继续。

    { $backend }
# @751e501a
loop-offer-short-path = 想尽快写出高性能核函数？有一条包含 { $count } 道练习的速成路线：先退出，再运行 ./warpbook --path short
# @c933a6b5
loop-with-gpu = 你的答案会在 Warpbook 的模拟器和你的 { $gpu } 上运行。
# @a0e7fc4b
loop-without-gpu = 这里没有可用的 GPU，所以你的答案会在 Warpbook 的模拟器上运行，评测结果是一样的。详情可运行 `./warpbook doctor` 查看。
# @19360b2a
loop-begin = 按 l 阅读第一章讲义，或按其他任意键开始。
# @e92e05a8
loop-goodbye = 进度已保存。运行 ./warpbook 即可继续。

# @50ba50c7
loop-key = { $key ->
        [h] 提示
        [s] 答案
        [b] 计时
        [l] 讲义
        [p] 页面
        [t] 跟踪
        [a] 列表
        [n] 下一题
        [r] 重置
       *[q] 退出
    }
# @463e78d0
loop-waiting = 等待你保存文件。
# @3395a12e
loop-checking = 正在检查……
# @8d115c12
loop-checking-for = 正在检查……{ $seconds } 秒
# @655b6cf8
loop-whole-verdict = 按 v 查看完整的评测结果。
# @00d03853
loop-solved = 完成了！按 s 查看参考答案及其原理，或按 n 继续。
# @23c434af
loop-chapter-done = 本章已完成：{ $title }。按 n 进入下一章，再按 l 阅读讲义。
# @3fec6339
loop-chapter-has-optional = 本章还有 { $count } 道选做练习，按 a 查看列表。
# @9e925272
loop-path-done = 你已学完{ $path ->
        [short] 速成路线
       *[other] 本课程
    }，真棒！想再做 { $count } 道练习，请运行 ./warpbook --path { $wider }
# @d25c9f48
loop-course-done = 这是最后一道练习。你已学完本课程，真棒！

# @f3f15886
loop-sorry = 抱歉：{ $problem }
# @7babc269
loop-no-hint-needed = 这道练习已经完成。按 s 查看参考答案，或按 n 继续。
# @4fb26c26
loop-last-hint = 这已是最后一条提示。你需要的知识都在讲义里（按 l），也可以先跳过（按 n）。
# @541b830c
loop-wait-for-verdict = 请等评测结果出来，再按一次 p。
# @2e4b5308
loop-recording = 正在记录运行过程……
# @5793f9e3
loop-timing = 正在为你的答案计时……
# @88d5e4d5
loop-jump = 要跳到某道练习，先退出，再运行：./warpbook watch NAME
# @4418582d
loop-solution-closed = 你的答案通过后才能查看参考答案。按 h 看提示。
# @4ec5ac53
loop-no-other = 这条路线上已没有其他未完成的练习。按 a 查看列表。
# @07304d0c
loop-confirm-reset = 要恢复初始代码吗？你写的内容会留有备份。请按 y（是）或 n（否）。
# @4c6f47a7
loop-go-back = 按任意键返回。

# @670521de
loop-not-passed = { $exercise } 通过后才能查看参考答案。
# @6b90c857
loop-none-left = 已没有未完成的练习。
# @d614587d
loop-edit-and-rerun = 修改后再次运行 ./warpbook。卡住了？运行 ./warpbook hint
# @e6093e88
loop-well-done = 真棒！
