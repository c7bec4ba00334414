# @63e21257
usage-line = 用法：{ $command } { $arguments }
# @c0814711
usage-heading = { $kind ->
        [argument] 参数：
        [option] 选项：
       *[command] 命令：
    }
# @142919a4
usage-help = 显示本帮助并退出。
# @2e029d5f
usage-required = （必填）
# @9d2befe7
usage-default = （默认：{ $value }）
# @458fa813
usage-try-help = 运行 { $command } -h 可查看帮助。
# @b1e0457d
usage-no-command = 错误：没有 { $name } 这条命令。
# @112611ca
usage-no-option = 错误：没有 { $name } 这个选项。
# @2df3cab0
usage-guess = 你要找的是不是 { $names }？
# @3d45d6e3
usage-missing = 错误：缺少 { $name }。
# @aff39ca9
usage-not-a-choice = 错误：{ $name } 不能取 { $typed }，只能取 { $choices } 之一。
# @ffdb89be
usage-bad-value = 错误：{ $name } 的值无效：{ $said }
# @5d9b517f
usage-wrong-call = 错误：命令行有误：{ $said }
