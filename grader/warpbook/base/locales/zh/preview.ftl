# @b38e6b99
preview-late = 迟交
# @1f6a330f
preview-answer = { $exercise }：{ $files }
# @172450fe
preview-renamed = { $upload }（用作 { $file }）
# @28241309
preview-without = 缺少 { $files }
# @50c05d5e
preview-choose = { $count ->
        [1] { $uploads } 可能是答案，需要你选定
       *[other] 请从 { $uploads } 中选择
    }
# @cd87d771
preview-missing = 缺交：{ $exercises }
# @6be995bc
preview-refused = 已拒收：{ $refusal }
# @8c5fb393
preview-ignored = 已忽略：{ $uploads }（{ $why }）
# @52343fbf
preview-more = { $names } 及另外 { $more } 项
# @939b7348
preview-in-folder = { $folder } 中的 { $names }
# @a1847df2
preview-unclaimed = 不属于任何学生
# @96106ce7
preview-stray = { $name }：{ $why }
# @4dbb7dc6
preview-paste = 请把以下内容粘贴到作业文件中，只保留要计入评分的上传文件。在此之前，这些学生不会有总分。
# @2c911cf2
preview-summary = { $layout ->
        [folders] 每名学生一个目录：{ $counts }。
       *[platform] { $platform }：{ $counts }。
    }
# @7229e485
preview-count-students = { $count } 名学生
# @8325f4ed
preview-count-absent = { $count } 人未提交
# @37ad2a60
preview-count-late = { $count } 人迟交
# @5987ae3f
preview-count-refused = { $count } 人有文件被拒收
# @65c6dd7e
preview-count-undecided = { $count } 人的答案有待选定
