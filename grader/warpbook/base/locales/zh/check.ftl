# @3cb3e7cd
check-built-for = 为 sm_{ $architecture } 构建时
# @0c73b35e
check-in-order = 线程换一种顺序执行时
# @15e836ac
check-optimised = 开启优化时
# @f6f6c3ec
check-no-such-case = { $exercise } 没有用例 "{ $case }"。它的用例有：{ $cases }
# @b5bc5767
check-no-labels = { $exercise } 没有带标签的用例，请去掉 --case。
# @1dfd458a
check-case-of-one = --case 只能用于一道练习，现在却选中了 { $count } 道。
# @fc3df2f4
check-on-gpu = 在 { $gpu } 上
# @e0f8febd
check-does-not-compile =
    这道练习的检查程序无法编译：
    { $log }
# @5e804dec
check-progress-not-saved = 你的进度未能保存：{ $reason }
# @b5351128
check-picture-not-saved = 你的图片未能保存：{ $reason }
# @ef7fdf96
check-no-sanitizer = 没有安装 compute-sanitizer，所以发现不了 GPU 上的运行故障。
# @21603b5d
check-tally = 共 { $total } 道，通过 { $passed } 道。
# @f2ad63bf
check-sanitizer-advice = 模拟器能指出是哪个缓冲区，还能发现更多种类的运行故障。
# @d39ee824
check-part-fails =
    这道练习要运行你为 { $part } 写的答案，但那份答案还没有通过
    请先完成那道练习。查看它的问题：./warpbook check { $part }
