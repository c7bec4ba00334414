# @07260380
intake-expected = 这里需要 Canvas、Moodle、Blackboard 或 Gradescope 的 zip 文件，或者每名学生各占一个子目录的目录。
# @f2840eb0
intake-absent = { $download } 不存在。{ intake-expected }
# @7d8d33f0
intake-refused = { $refusal }{ intake-expected }
# @f59b0864
intake-no-students = { $count ->
        [0] 在 { $download } 中没有找到学生，它是空的。
        [1] 在 { $download } 中没有找到学生，其中只有 { $some }。
        [2] 在 { $download } 中没有找到学生，其中只有 { $some }。
        [3] 在 { $download } 中没有找到学生，其中只有 { $some }。
       *[other] 在 { $download } 中没有找到学生，其中有 { $some } 等。
    }{ intake-expected }
# @41a77b22
intake-nested = 下载包 { $download } 与工作目录 { $staging } 不能一个位于另一个之中。请把结果放到别处。
# @0961ccf5
intake-other-roster = 下载包中的学生都不在名单上：下载包中的 ID 形如 { $theirs }，而名单中的形如 { $listed }。{ $kind ->
        [moodle] Moodle 会为每次作业给参与者重新编号。
       *[other] {""}
    }
# @d3d1ca14
intake-choice-student = 某个 [[choice]] 提到了学生 { $student }，但班上没有这名学生。
# @9cbd4396
intake-choice-file = { $student } 的 [[choice]] 指定了 { $name }，但可以计入评分的上传文件{ $count ->
        [0] 一个也没有
       *[other] 只有：{ $some }
    }。
# @9890a50f
intake-choice-idle = { $student } 的 [[choice]] 指定了 { $name }，但无法判断它对应哪道练习或哪个文件。请在 [[choice]] 中添加 `exercise`，或者删去这个名称。
# @4807a5a5
intake-choice-twice = { $student } 的两个 [[choice]] 表为 { $exercise } 指定了不同的答案。请只保留一个。
# @d4cf1cfc
intake-undecoded = { $name } 不是 Unicode 编码。请在作业文件中指明它的代码页，例如 encoding = "gb18030"。
# @c584b4ff
intake-unreadable = 无法读取 { $file }：{ $cause }
# @54a628c0
intake-no-submissions = { $file } 中没有列出任何提交。
# @1771bc26
intake-no-submitters = { $file } 中没有列出 { $source } 的 :submitters。
# @630c0455
intake-date = { $file }：{ $of } 的时间 { $time } 不是有效的日期。
