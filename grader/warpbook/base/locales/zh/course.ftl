# @cfd9078a
course-chapter-twice = { $folder } 中有一章 { $chapter }，课程中也有。你自己的章节请从 ch50 起编号。
# @74abcac8
course-hidden = 课程的 { $chapter }（{ $title }）已隐藏，因为你自己的某个章节或实验用了这个编号。要同时保留两者，请把你的改为从 ch50 起编号。
# @40251e1e
course-no-short-path = 这份练习册没有把任何练习列入速成路线。
# @da3047d2
course-not-one-exercise = { $selector } 是一章。请指定一道练习，例如 { $example }。
# @24feb335
course-ambiguous = '{ $selector }' 可能指 { $ids }。你要的是哪一个？
# @483fdefa
course-near-match = 没有与 '{ $selector }' 匹配的章节或练习。你是指 { $id } 吗？
# @c1165a90
course-no-match = 没有与 '{ $selector }' 匹配的章节或练习。`warpbook list` 可以列出全部。
# @b110de8d
course-not-a-workbook = { $folder } 中既没有 chapters/*/chapter.toml，也没有与 starter/ 并列的 lab.toml，所以它不是练习册，也不是实验。
# @f651298a
course-damaged-progress = { $file } 已损坏。请删除它，`warpbook check` 会重新生成。
# @85f9a44e
course-edit-not-once = { $old } 在 { $file } 中出现了 { $count } 次，而不是恰好一次
# @a947fde5
course-file-missing = 缺少 { $file }
# @1fd49a42
course-file-too-large = { $file } 超过了 1 MiB 的上限
# @1788aa40
course-simulator-only = { $exercise } 只能在模拟器上运行。
# @d1576248
course-other-gpu = { $exercise } 需要 sm_{ $needed }，而 { $gpu } 是 sm_{ $own }。
