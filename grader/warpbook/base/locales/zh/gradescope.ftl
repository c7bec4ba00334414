# @b801a9c7
gradescope-not-zip = --out 必须是 zip 文件，例如 autograder.zip。
# @88c75724
gradescope-no-gpu = 自动评分程序没有 GPU，无法按作业文件中的 [marks] 给分。
# @0caa5f1d
gradescope-no-solution = 自动评分程序要用参考答案自检，但遇到了问题：{ $problem }。
# @e35dd114
gradescope-wrote =
    已写入 { $file }。其中含有参考答案和随机种子，请勿让学生拿到。
    请在 Gradescope 上把自动评分的分值设为 { $points }。
# @dd82bcb2
gradescope-no-rubric = 其中不含 [[rubric]]：这些评分项请直接在 Gradescope 上评分。
# @13ed5b9f
gradescope-distrusted = { $exercise }：{ $reason }
# @421ca6f1
gradescope-unfinished = 评分中途停止，所以没有得分。请告诉你的老师。
# @1238e049
gradescope-our-fault = 评分程序出了故障，所以没有得分。这不是你的问题，请告诉你的老师。
# @329bb7bb
gradescope-ignored = 已忽略 { $name }：{ $why }
# @cabb7fcd
gradescope-choose = 对于 { $exercise }，请只提交 { $candidates } 中的一个。
# @4adaadfe
gradescope-misread = { $file } 不是 Unicode 编码，其中某一行可能读错了。请把它保存为 UTF-8。
# @a30c4316
gradescope-test = { $name }：{ $points }/{ $most }
# @7de374ca
gradescope-not-graded = 未评分。
