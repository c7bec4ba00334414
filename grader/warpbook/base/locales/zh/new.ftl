# @5c4d60df
new-bad-id = { $exercise } 必须形如 ch50.some_name，且全部小写。
# @bbec0031
new-listed = { $manifest } 中已经有 { $exercise }。
# @faadf21d
new-taken = { $path } 已存在。请换一个名字。
# @a981a3a8
new-public-chapter = 课程中已有 { $chapter }。私有内容请从 ch50 起编号，课程永远不会使用这些编号。
# @5195fd1a
new-wrote = 已写入 { $path }
# @cec84a37
new-next =
    请把这些文件改成你自己的内容，然后验证并发布初始代码：

      { $command }
# @9ff08670
new-id-taken = { $exercise } 已存在。请换一个名字。
# @87c7fbe9
new-next-lab =
    请按 docs/labs.zh.md 的说明放入你自己的程序和数据，然后验证这个实验：

      { $command }
