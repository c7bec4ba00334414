# @3cf27e20
workbook-outside = 当前文件夹不在练习册中。请进入你的练习册，或者新建一份：warpbook init DIR
# @87df3edc
workbook-newer-file = { $file } 来自更新版本的 Warpbook。请更新当前的 Warpbook。
# @70adcb9b
workbook-damaged-record = { $file } 已损坏。请删除它，这不会丢失任何答案。`warpbook update --from FOLDER` 会重新生成。
# @b028d760
workbook-damaged-starters = { $file } 已损坏。请重新下载课程，从中复制一份；如果这一章是你写的，则删除它并运行：warpbook verify --publish
# @b8b204e6
workbook-damaged-journal = { $file } 已损坏。请删除它，再重新运行更新。
# @62f57229
workbook-git-failed = git { $command } 失败：{ $said }

# @1c7e3c42
workbook-exists = { $folder } 已经是练习册。在其中运行 `warpbook update` 可以更新课程。
# @17c0757a
workbook-not-empty = { $folder } 不是空的。请指定一个新文件夹。
# @1a853004
workbook-ready =
    你的练习册已准备好。开始学习：

      cd { $folder }
      {"."}/warpbook

# @8ffea679
workbook-no-starter = 这份练习册没有记录 { $file } 的初始内容。作者可以用这条命令生成记录：warpbook verify { $exercise } --publish
# @a18f8266
workbook-reset = { $exercise } 已恢复为初始代码。
# @d1047c67
workbook-work-kept = 你写的内容保存在 { $folder }

# @a38c0177
workbook-update-unfinished = 这份练习册有一次更新尚未完成。请再次运行 `warpbook update`。
# @3e9d7775
workbook-update-outside = 请在要更新的练习册中运行这条命令。
# @39aef1ca
workbook-not-a-copy = { $folder } 不是另一份 Warpbook。
# @d6ac2178
workbook-no-source = 请先下载新版课程，再运行：./warpbook update --from FOLDER
# @841abd9c
workbook-commit = 更新课程
# @04409f6d
workbook-chapter-left-out = 课程新增了一章 { $folder }，而你也有这一章。你的保持不变，课程的这一章不予加入。
# @00264a32
workbook-updated = { $count ->
        [0] 课程已是最新版本。
       *[other] 更新了 { $count } 个文件。
    }
# @8b84dcdc
workbook-replaced-kept = 替换下来的文件保存在 { $folder }
# @2ffce3b2
workbook-edits-kept = 这些文件你修改过，所以没有改动。如有新版本，存放在 { $folder }
