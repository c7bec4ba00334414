# @a288d8c2
roster-damaged = 无法把 { $file } 作为电子表格读取（{ $cause }）。请把它保存为 .xlsx 或 CSV。
# @b58b0df4
roster-too-large = { $file } 超过了 { $mib } MiB 的上限。
# @e8698b81
roster-not-unicode = { $encoding ->
        [none] { $file } 不是 Unicode 文本。请在作业文件中指明它的代码页，例如 encoding = "gb18030" 或 encoding = "cp1252"，或者把它保存为 UTF-8。
       *[other] { $file } 既不是 Unicode 文本，也不符合作业文件中 `encoding` 指定的 { $encoding }。请把它保存为 UTF-8。
    }
# @e397011a
roster-no-headings = { $file } 中没有含 `{ $key }` 和 `name` 的表头行。名单可以是 Canvas 导出的成绩册、Moodle 的评分工作表，或者含有这两列的表格。如果表头不是英文，请在作业文件的 [columns] 中指明：identifier、grade、modified、feedback。
# @22e75fac
roster-no-column = { $file } 像是 Moodle 的评分工作表，但没有 { $wanted } 列。请把作业文件 [columns] 中的 `{ $role }` 设为以下之一：{ $has }
# @ef04ba11
roster-scale = { $file } 使用的是等级制评分。请把 Moodle 的成绩类型设为分数（Point）。
# @d514f336
roster-empty = { $file } 有表头，但下面没有学生。
# @190def4e
roster-slip = { $file }:{ $line }：{ $slip }
# @145e8015
roster-unclosed = 有引号没有闭合。
# @3722448d
roster-twice = { $a } 和 { $b } 的 ID 都是 { $id }。
# @08ce96f6
roster-too-wide = 表头有 { $headings } 列，这一行却有 { $cells } 个单元格。含有分隔符的单元格要加引号。
# @f708fd76
roster-no-id = 这一行没有 ID。请补上，或者删除这一行。
# @0968ac40
roster-mangled-id = 电子表格软件把 ID 变成了 { $id }。请把 ID 保存为文本。
# @65e6b78a
roster-no-participant = { $cell } 不是“Participant 2001”这样的标识符。
