# @942a6e08
trace-working = 正在模拟器上重新运行……
# @fcf0d7ee
trace-not-built = { $exercise } 无法构建，所以没有线程运行。`./warpbook check { $exercise }` 会说明原因。
# @3934dc6a
trace-no-launch = 没有核函数运行过，所以没有可跟踪的线程。
# @0ed74f25
trace-no-steps = 在 `{ $kernel }` 中，{ $thread } 没有执行你的任何一行代码：这个核函数来自某个库，或者构建时没有加 -G，或者这次启动在此之前就结束了。
# @1122eb49
trace-no-such-launch = 总共只有 { $count } 次启动。
# @68a1ec00
trace-outside-launch = { $part ->
        [block] `{ $kernel }` 没有线程块 { $position }：它的网格有 { $shape } 个线程块，从 0 开始编号。
       *[thread] `{ $kernel }` 没有线程 { $position }：每个线程块有 { $shape } 个线程，从 0 开始编号。
    }
# @05497aa8
trace-not-a-position = { $option } 接受至多三个数，例如 5 或 3,1，不能是 "{ $typed }"。
# @f2f21758
trace-case-of-program = 你自己的程序没有用例，请去掉 --case。

# @80ca2d01
trace-wrote-it = { $element } 应为 { $expected }，而这个线程在那里留下的是 { $actual }。
# @a8c4cd49
trace-nobody-wrote-it = { $element } 应为 { $expected }，但没有发现任何线程写入它。下面是网格中离这个元素最近的线程。
# @f071641a
trace-stores-nan = 这个线程存储了 NaN。
# @8416b3b1
trace-heading = { $thread }，位于 { $launches ->
        [1] { $kernel }<<<{ $grid }, { $block }>>>：
       *[other] { $kernel }<<<{ $grid }, { $block }>>>（第 { $launch }/{ $launches } 次启动）：
    }

# @95ddd506
trace-buffer = buffer{ $id }
# @35245983
trace-accesses = { $verb ->
       *[read] 读取
        [update] 原子更新
        [write] 写入
    } { $items }
# @7cab4254
trace-with-writer = { $access }（{ $writer }）
# @e0f2db67
trace-by-itself = 来自本线程，第 { $line } 行
# @db58e256
trace-by-neighbour = 来自线程 { $thread }，第 { $line } 行
# @e2e71181
trace-by-other-block = 来自{ $thread }，第 { $line } 行
# @abdd1df4
trace-by-other-launch = 来自第 { $launch } 次启动中{ $thread }，第 { $line } 行
# @1ff4b728
trace-by-host = 来自第 { $line } 行的{ $kind ->
        [copy] 复制
       *[other] {" "}{ $kind }
    }
# @93c7e5ac
trace-more = 另有 { $count } 项
# @96d2ad82
trace-span = { $first } 至 { $last }
# @aa4c95b0
trace-rounds = ……第 { $line } 行又执行了 { GROUPED($count) } 轮
# @dcb00e98
trace-rounds-reading = { trace-rounds }，读取 { $spans }
# @e6d1619c
trace-gap = ……步骤太多，未能全部记录
# @e5ef808e
trace-cut = ……还有 { $count } 步，可以用 --json 或在 `show` 的页面中查看
# @3b68e045
trace-nan-began = NaN 最初产生于第 { $line } 行，出自 `{ $kernel }` 中{ $thread }。
# @8bd2e19f
trace-nan-read = NaN 可以追溯到第 { $line } 行，`{ $kernel }` 中{ $thread } 在那里读到了它。
# @381d0d91
trace-other-writer = 它读到的 { $element } 来自另一个线程执行的这一行：
# @b7f36683
trace-follow-writer = 要跟踪写入 { $element } 的线程，请加上：{ $options }
# @6d8014ed
trace-follow = 要跟踪别的线程，请加上它的位置：{ $options }
