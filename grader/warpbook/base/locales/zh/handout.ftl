# @0e67a0d8
handout-not-empty = { $folder } 不是空目录。请指定一个新目录。
# @062127e5
handout-solved-starter = { $exercise } 的初始代码与参考答案相同。请使用未经修改的副本。
# @ac8a2662
handout-wrote = 已写入 { $folder }，其中有本课程的 { $count } 道练习。
# @eedfc0a8
handout-unpublished = 其中的 { $name } 是上次发布的版本。用 `verify --publish` 可以记录新的初始代码。
# @3dc5638b
handout-leaks = 学生需要以下文件，但每个文件中都有一行是参考答案在初始代码上添加的内容：
# @2d53de83
handout-leak = { $more ->
        [0] { $exercise }：{ $place }
       *[other] { $exercise }：{ $place }，另有 { $more } 处
    }
# @d3759b06
handout-withheld-line = // ...（由你来写）
# @9ebb0bc6
handout-withheld-code = *这段代码由你来写*。
# @beef336c
handout-withheld-fix = 找出解决办法正是 { $exercise } 的任务。
# @2b11835a
handout-row = | { $exercise } | { $files } | { $points } |
# @f1a2eabb
handout-row-timed = | { $exercise } | { $files } | { $points }，另按 `bench` 的奖牌最多加 { $extra } 分 |
# @93a235ce
handout-row-by-hand = | { $item } | 人工评分 | { $points } |
# @8d2ea94d
handout-hidden-tests = { $exercises } 有一部分分值属于这份副本中没有的测试。
# @aa9983f7
handout-hidden-share = 评分时，本题分值的 { $share } 属于你手中没有的测试。
# @8527e307
handout-readme =
    # { $title }

    你需要 Linux 或 WSL2、Python 3.11，以及 g++ 11 或更高版本，不需要 GPU。在本目录中运行：

    ```
    {"."}/warpbook
    ```

    它会显示一项任务，并在你每次保存文件时检查。首次启动时要构建模拟器，需要一两分钟。按键说明见[使用练习册](docs/students.zh.md)；如果无法启动，请看[安装与配置](docs/setup.zh.md)。这份副本不含参考答案。

    请提交 `exercises/` 中的以下文件，文件名保持不变：

    | 练习 | 文件 | 分值 |
    |---|---|---|
    { $rows }
