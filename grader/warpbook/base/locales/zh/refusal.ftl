# @b8daa3bc
refusal-link = { $name } 是链接或设备文件。
# @098cc2df
refusal-folder = { $name } 是文件夹。
# @f7cebbc8
refusal-escapes = { $name } 的路径指向所在文件夹之外。
# @0a841653
refusal-holds-escape = { $name } 中含有 { $entry }，其路径指向所在文件夹之外。
# @bdb9be78
refusal-long-path = { $name } 的路径超过了 { GROUPED($most) } 个字符。
# @bf3ac539
refusal-too-big = { $name } 超过了 { $mib } MiB 的上限。
# @b6999011
refusal-entries = { $name } 中的条目超过了 { GROUPED($most) } 个。
# @e8baa302
refusal-unpacks = { $name } 解压后超过了 { GROUPED($mib) } MiB。
# @35188043
refusal-sources = 加上 { $name } 后，这名学生的源文件超过了 { $mib } MiB 或 { GROUPED($files) } 个。
# @c0f2ff6c
refusal-archives = 加上 { $name } 后，这名学生的压缩包超过了 { $most } 个。
# @9b4f443e
refusal-nested = { $name } 是嵌套在 { $depth } 层压缩包之内的压缩包。
# @26c40511
refusal-damaged = { $name } 已损坏或无法读取（{ $cause }）。
# @8a44227d
refusal-unreadable = { $name } 无法读取（{ $cause }）。
# @d393279a
refusal-no-libarchive = 没有 libarchive 就无法打开 { $name }。请安装它，例如用 `apt install libarchive13` 或 `conda install libarchive`。
# @323d96e9
refusal-encrypted = { $name } 已加密。
# @3c037eb7
refusal-method = { $name } 的压缩方法不是 Deflate。
# @0c145498
refusal-not-exported = 导出的文件中缺少 { $name }。
# @d3f6a6ee
refusal-more = 另有 { GROUPED($count) } 个遭到拒收。
# @b816c03a
refusal-cut-short = 文件似乎不完整
