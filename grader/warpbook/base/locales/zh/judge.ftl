# @e2aeea23
judge-no-case = 检查程序没有运行任何用例
# @837df3c8
judge-ended-early = 检查提前结束了
# @a24daee5
judge-runtime-removed = { $folder } 在检查期间被删除了。请重新检查。
# @36d35c80
judge-simulator-limit = 这是模拟器的局限，不是你的错误。
# @9d2afb13
judge-failed-call = 在下面这一行，{ $call } 失败了，错误为 { $error }。
# @b2002369
judge-wrote-element = { $kind ->
       *[store] 在下面这一行，{ $thread } 写入了 { $element }。错误也可能出在这之前。
        [atomic] 在下面这一行，{ $thread } 最后一个更新了 { $element }。
        [copy] 最后写入 { $element } 的是下面的复制。
        [memset] 最后写入 { $element } 的是下面的 memset。
    }
# @afbe27a0
judge-over-budget = 结果正确，但 { $count } 为 { GROUPED($spent) }，而预算是 { GROUPED($limit) }
# @49acc136
judge-dearest-line = 开销最大的是下面引用的那行代码：{ GROUPED($spent) }。
# @a8db5441
judge-passage-changed =
    程序能正常工作，但任务要求在不改动下面这部分的前提下做到这一点：
    { $passage }
