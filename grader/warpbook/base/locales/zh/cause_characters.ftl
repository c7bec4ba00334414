# @ce1a5c9f
cause_characters-utf16-source = 源文件保存成了 UTF-16，其中每隔一个字节就是零。nvcc 和 gcc 无法读取这种文件。
# @a53d77b2
cause_characters-utf16-source-fix = 把文件另存为 UTF-8。记事本把 UTF-16 称为“Unicode”，Windows PowerShell 中的 `>` 写出的也是这种编码。
# @35384ecb
cause_characters-full-width-semicolon = 语句以全角分号（U+FF1B）结尾，中文或日文输入法打出的就是这种分号。它看起来没错，但编译器会把它当作前一个单词的一部分。
# @a9b1dbde
cause_characters-full-width-semicolon-fix = 把输入法切换到英文，重新输入半角（ASCII）分号。
# @b9085506
cause_characters-full-width-after-paren = 这一行以全角分号（U+FF1B）结尾，中文或日文输入法打出的就是这种分号。编译器不把它当作分号。
# @37a9cf1d
cause_characters-full-width-after-paren-fix = 把输入法切换到英文，重新输入半角（ASCII）分号。
# @ebe994fc
cause_characters-non-ascii-character = 代码在注释和字符串之外出现了非 ASCII 字符：全角的括号、逗号或分号，弯引号，长破折号，或者看不见的空格。它们通常来自输入法、网页和 PDF。
# @079d1ae8
cause_characters-non-ascii-character-fix = 删除标出的字符，切换到英文输入后重新输入。如果看不出是哪个字符，就重新输入整行。
# @8438ba48
cause_characters-literal-suffix = 数字后面紧跟着不属于它的字符，常见的是中文或日文输入法打出的全角分号或括号。
# @c8a41e70
cause_characters-literal-suffix-fix = 用 ASCII 字符重新输入数字后面的内容。float 字面量需要小数点：应写 2.0f，而不是 2f。
