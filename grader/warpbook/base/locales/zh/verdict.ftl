# @da7f2def
verdict-heading = { $status ->
        [passed] 通过
        [build-failed] 构建失败
        [wrong-answer] 答案错误
        [fault] 运行故障
        [over-budget] 超出预算
        [timeout] 超时
       *[error] Warpbook 自身出错，不是你的代码的问题
    }
# @684cdb65
verdict-backends = { $count ->
        [1] （模拟器）
       *[2] （模拟器和 GPU）
    }
# @9aa41060
verdict-in-case = { LABEL($case) }：{ $said }
# @96d1e93d
verdict-finding = { $severity ->
       *[error] 错误
        [warning] 警告
    }：{ $kind }
# @29403a75
verdict-only-case = ，仅检查了 { LABEL($case) }
# @ab3cac19
verdict-tests = { $total } 个测试中有 { $passed } 个通过。未通过：{ $failed }
# @2fb72b27
verdict-trace = 跟踪相关的线程：./warpbook trace { $exercise }
# @faeecce9
verdict-trace-any = 跟踪任意线程：./warpbook trace { $exercise } --block 0 --thread 0
# @c8afd8e4
verdict-more-findings = ……还有 { $count } 条
# @7b17838d
verdict-more-lines = ……其余从略
# @b86d869a
verdict-printed = 你的程序输出了：
# @af9c469b
verdict-compiler-said = 编译器的消息：
# @a9745198
verdict-picture = 你的图片：
# @7f5359d2
verdict-seed = 随机种子为 { $seed }。
# @aa8cc6af
verdict-built-with = 构建命令：{ $command }
# @b290f1aa
verdict-within = { LABEL($case) }：{ $count } 为 { GROUPED($spent) }，未超过 { GROUPED($limit) }
# @9991ddb5
verdict-now-time-it =
    现在来计时，争取奖牌：
      {"."}/warpbook bench { $exercise }
# @c6a1c7f8
verdict-mark-needs-gpu =
    评定速度奖牌需要 GPU。没有 GPU 时，这条命令会估算你的速度：
      {"."}/warpbook bench { $exercise }
# @69aa0fc0
verdict-mark-needs-gpu-or-profile =
    评定速度奖牌需要 GPU。没有 GPU 时，这条命令会按较小的规模估算你的速度：
      {"."}/warpbook profile { $exercise }
# @8d787b08
verdict-mark-needs-other-gpu =
    评定速度奖牌需要 { $gpu }。如果没有，这条命令会估算你的速度：
      {"."}/warpbook bench { $exercise }
# @cf23ca2f
verdict-hopper = H100 等 Hopper 架构的 GPU
# @3ad96657
verdict-from = sm_{ $sm } 或更新架构的 GPU
# @a41256c5
verdict-label = { LABEL($case) }
