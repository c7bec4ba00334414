# @d7c8331a
language-name = 简体中文
# @ef0de7aa
language-tag = zh-Hans
# @b6a2fbf3
language-credit = 中文版由语言模型翻译，未经人工审校，欢迎指正。
# @9766187e
language-unknown = 没有 { $name } 这种语言。可选的语言有 { $known }。
# @094015af
language-damaged = { $file } 已损坏。请删除它，再用 ./warpbook language 重新选择语言。
# @64027a0e
language-current = 当前语言是{ $name }。如需更改，请运行 ./warpbook language CODE，其中 CODE 可以是 { $known }。
# @06b99167
language-changed = 语言已设为{ $name }。{ $count ->
        [0] 没有文件需要更换注释。
       *[other] 已更换 { $count } 个文件的注释。
    }
# @8a632fac
language-edits-kept = 你修改过的 { $count } 个文件保持原样。
# @68aecb8e
language-overruled = 环境变量 WARPBOOK_LANG 已设置，它优先于这里的选择。
# @17e94f6c
language-offer = 想让代码里的注释也变成中文，请运行：./warpbook language { $language }
# @9e3fc87d
language-bad-po = { $file } 不是 UTF-8 编码的 PO 文件：{ $problem }
# @925e9b03
language-not-utf8 = { $file } 不是 UTF-8 编码。请另存为 UTF-8。
# @aa816e79
language-is-source = 英文是其他语言的翻译底本，请指定另一种语言。
# @3659b4c6
language-accept-what = 请列出你已对照英文核对过的每个文件。
# @7c67b568
language-no-twin = 无法确认 { $file }：它必须是与英文原件放在一起、命名形如 README.{ $language }.md 的页面或插图，或者是 locales/{ $language }/ 中的文件。
# @830a8b7a
language-file-missing = 文件不存在
# @5a087842
language-file-older = 比英文原文旧。请改正后用 --accept 确认。
# @389f6826
language-other-outline = 标题或代码块与英文原文不一致
# @7cba1e3c
language-other-code = 引用的代码与英文原文不一致
# @fce92c9a
language-not-fluent = 此处不符合 Fluent 语法：{ $phrase }
# @73c3475b
language-entry-missing = 缺少 { $entry }
# @b276a5c9
language-entry-unknown = 多出了英文原文没有的 { $entry }
# @1dd5b51e
language-entry-older = { $entry } 比英文原文旧。请改正后用 --accept 确认该文件。
# @4b470578
language-entry-differs = { $entry } 与英文原文在这些地方不一致：{ $parts }
# @03433e21
language-phrase-missing = 这句话没有译文，或译文标有 fuzzy：{ $phrase }
# @f128696e
language-comment-shape = 行数须与英文相同，空行和以 TODO 开头的行也须在相同位置：{ $phrase }
# @1cf5b0b8
language-comment-twice = 两条注释的译文相同，须各不相同：“{ $phrase }”和“{ $other }”
# @1617b244
language-comment-wide = 这一行宽度超过了 { $most } 列：{ $phrase }
# @8f81cf44
language-tally = { $count ->
        [0] 译文均为最新。
       *[other] 还有 { $count } 处需要处理。
    }
