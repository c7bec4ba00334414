# @507068e1
toml-invalid = { $file } 不是 UTF-8 编码的有效 TOML：{ $error }
# @e1119873
toml-other-version = { $file }：当前的 Warpbook 只能读取版本为 { $version } 的此类文件。请更新。
# @dc08037f
toml-slip = { $place }：{ $problem }
# @515eebf2
toml-unknown-key = 未知的键 `{ $key }`
# @f664a184
toml-missing-key = 缺少 `{ $key }`
# @f3b1fca5
toml-out-of-range = `{ $key }` 必须是 { $low } 到 { $high } 之间的数
# @d415c08a
toml-wrong-value = { $value } 不是以下取值之一：{ $choices }
# @6a91e393
toml-any-number = 整数
# @ba991b0f
toml-wrong-type = 必须是{ $type ->
        [str] 带引号的文本
        [datetime] 日期和时间，例如 2026-10-01T23:59:00+01:00
        [int] 整数
        [float] 数值
        [bool] {" "}true 或 false
        [array] 列表
       *[object] 表
    }
