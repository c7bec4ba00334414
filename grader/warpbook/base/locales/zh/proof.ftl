# @eaa2b4eb
proof-brief-or-variants = --variants 要验证的内容恰好都是 --brief 略过的。请只指定其中一个。
# @7326542e
proof-sanitize-needs-gpu = --sanitize 需要 GPU，所以不能与 --backend sim 同用。
# @7171cb00
proof-on-simulator = CUDA { $cuda }，在模拟器上
# @23985e37
proof-on-gpu = CUDA { $cuda }，在模拟器和 { $gpu } 上
# @0108f9e8
proof-wrote = 已写入 { $file }
# @b5e5e587
proof-tally = verify：{ $passed } 项通过，{ $failed } 项失败

# @ce5a65b9
proof-other-status = 状态是 { $status }，而不是 { $stated }
# @c42049f8
proof-warning = 能通过，但引发了警告：{ $kind }
# @e12778f8
proof-starter-passes = 能通过所有测试，这样学生就无事可做了
# @f8b9aa25
proof-solution-fails = 没有通过
# @a1b07b92
proof-needs-solution = 参考答案通过之后才能评测
# @daef5422
proof-solution-varies = 每次运行的输出都不同。请把计时之类的行列在 lab.toml 的 `ignore` 下，并用 `tolerance` 容许舍入误差。
# @a05509f2
proof-lab-test = { $folder }/{ $name }（{ $points }）
# @c81eefe9
proof-no-finding = 没有 { $kind } 诊断
# @6d4b3dce
proof-other-case = 失败的用例不是 '{ $case }'
# @4112d43b
proof-unworded = 消息 { $id } 与消息目录不符
# @a3d8eba7
proof-no-message = 评测结果中没有消息 { $message }。现有的消息：{ $ids }
# @f061f18c
proof-does-not-say = 评测结果中没有出现 { $pattern }

# @aaa98c45
proof-no-sanitizer = 没有安装 compute-sanitizer。完整的工具包中带有它。
# @6f48ec67
proof-no-sanitizer-log = compute-sanitizer 没有写出日志
# @902c2040
proof-sanitizer-says = compute-sanitizer 的消息：
# @b13601c6
proof-sanitized-failure = 状态是 { $status }：{ $said }

# @4005bb90
proof-hints = 有 { $count } 条提示，而不是 { $wanted } 条
# @4cd316da
proof-few-mistakes = 列出的常见错误少于 { $wanted } 个
# @c3615cc0
proof-vague-starter = 初始代码需要 `finding`、`case`、`message`、`log` 或 `says`，以明确失败的原因
# @e458aa54
proof-challenge-lacks = 速度挑战缺少 { $file }
# @b9d4bf21
proof-foreign-step = 台阶 { $exercise } 不是入口函数相同的练习
# @6162c2bd
proof-unpublished = starters.json 中 { $file } 的记录已过时。请加上 --publish 重新验证
# @30c86d43
proof-no-lesson = 没有 README.md
# @000f25b7
proof-no-figure = 讲义中没有插图
# @1a98b5f1
proof-dead-link = 讲义链接到的 { $target } 不存在
# @5b0983d8
proof-unmentioned = 讲义从未提到 { $exercise }
# @6f85271a
proof-quotes-missing = 讲义引用的 { $file } 不存在
# @3d4700a2
proof-stale-excerpt = 讲义中摘自 { $file } 的代码已与该文件不一致
# @dec90f48
proof-role = { $role ->
        [starter] 初始代码
        [solution] 参考答案
        [mistake] 常见错误
        [alternative] 另一种写法
       *[sanitizer] sanitizer
    }
