# @85860ee4
build-killed = 构建被强行终止
# @265dc7ad
build-stopped = 构建已中止：{ $said }
# @43dcab73
build-disk-full = { $folder } 所在的磁盘已满。请腾出空间，或者设置 TMPDIR。
# @b9dbcba3
build-ran-short = 构建时资源不足：{ $said }
# @568a82f9
build-failed-oddly = 构建失败，但错误不在你的任何一行代码上
# @17e8ecbd
build-cache-removed = 缓存在构建期间被删除了。请重新检查。
# @ba14e55d
build-tool-failed = { $tool } 运行失败，退出状态为 { $status }。{ $said }
# @c1752a86
build-bad-entries =
    清单中 { $exercise } 的入口函数无法通过编译：
    { $log }
# @c1f3ce1a
build-too-long = 构建超过了 { $seconds } 秒的时限
# @41daaa6f
build-over-limit = 构建超出了上限：{ $limit }
# @429e0686
build-which-headers = 在你的头文件中，检查只能看到位于 exercises/ 之下、且由你的文件用双引号和相对路径包含的那些。
# @7f16263a
build-no-entry =
    检查找不到 { $name }
    它要调用的是
      { $signature }
    请保持函数名和参数类型（包括 const）不变。这个函数不能是 static 或 inline 的。
# @5df8e9e5
build-no-program = 构建已运行，但没有链接出名为 { $program } 的程序
# @4e53079a
build-native-only = -arch=native 只为本机的 GPU 构建
# @0e996cea
build-files-merged =
    构建成功了，但 { $name } 不再是在一个文件中定义、在另一个文件中使用
    这道练习的主题是分别构建各个文件。请把每个定义留在原来的文件中，去修正构建方式。
# @fea40c17
build-reserved-name = 你的文件定义了 { $name }，而它不允许替换
# @c2308309
build-not-a-file = { $file } 不是文件。
# @0caa16ac
build-not-a-source = { $file } 不是 { $suffixes } 文件。程序的参数请放在 -- 之后。
# @71980265
build-only-headers = 请至少指定一个源文件，不能只有头文件。
# @fce93064
build-windows-only = 只有 Windows 才有 { $headers }。在这里包含这类头文件没有害处，但不能使用其中的任何内容。
