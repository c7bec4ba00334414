# @9a9056d6
generate-no-exercise = 这本练习册中没有 { $exercise }，而 `generate` 运行的正是它的核函数。
# @7a3e3dc5
generate-pass-first = `generate` 运行的是你的核函数，所以必须先通过 { $exercise }。想看看参考答案的效果，请加上 --solutions。
# @1411b8ec
generate-bad-temperature = --temperature 必须在 { $least } 到 { $most } 之间。如果想每次都选可能性最大的词元，请省略这个选项。
# @991f2f40
generate-system-needs-chat = --system 需要带有对话模板的模型，并且不能与 --raw 同时使用。
# @2bc01111
generate-empty-prompt = 提示词中没有词元，模型无从续写。
# @d18550b9
generate-long-prompt = 提示词有 { GROUPED($count) } 个词元，而这个模型只能容纳 { GROUPED($most) } 个。

# @76cd8302
generate-no-such-model = “{ $model }”既不是文件夹，也不是 Hugging Face 上的模型名称（例如 { $example }）。
# @3014cf1a
generate-fetching = 正在下载 { $model } 的 { $file }……
# @8b656db9
generate-not-fetched =
    无法下载 { $model }。请检查名称和网络，或者用 --model 指定一个文件夹。
    { $error }
# @c5d2e19c
generate-file-missing = 模型缺少 { $file }
# @ef50948c
generate-file-damaged = 无法读取 { $file }：{ $error }
# @dc1a838d
generate-no-object = 其中没有 JSON 对象
# @6b79404e
generate-unsupported = 本章的核函数无法运行这个模型。在它的 config.json 中，{ $reason }。
# @0b7725eb
generate-other-value = { $key } 是 { $value }，而核函数要求是 { $only }
# @b8fdbcea
generate-bad-setting = { $key } 是 { $value }，这不是有效的值
# @c5badeb3
generate-out-of-range = { $key } 是 { GROUPED($value) }，而核函数只接受 { GROUPED($least) } 到 { GROUPED($most) }
# @9b98c585
generate-no-multiple = { $key } 是 { $value }，不是 { $step } 的倍数
# @9ff2400a
generate-tensor-missing = 模型的权重中缺少 { $tensor }
# @246d9688
generate-not-bf16 = 核函数需要 bf16 权重，而 { $tensor } 是 { $dtype }。请把模型另存一份 bfloat16 格式的副本。
# @61c61ecb
generate-other-shape = { $tensor } 的形状是 { $found }，但按 config.json 应为 { $wanted }
# @f6c32f45
generate-other-tokenizer = 分词器给出了词元 { $token }，但模型只有 { $size } 个词元。两者不配套。
# @adcfe4a9
generate-bad-template = 模型的对话模板出错：{ $error }。加上 --raw 可以不用模板。

# @800b69f4
generate-does-not-build =
    模型的程序构建失败：
    { $log }
# @aec81f78
generate-no-room = 设备内存容纳不下这个模型。模拟器有 4 GiB。
# @9ed869ab
generate-cuda-error = 核函数运行失败，错误为 { $error }。
# @d7fbb22b
generate-ended = 模型的程序提前结束，退出状态为 { $status }。
# @f611cf1a
generate-no-token = sample_top_k 给出了 { $token }，这不是有效的词元。是不是有些 logit 是 nan？
# @5fa9f6d9
generate-at-line = { $file }:{ $line }: { $said }
# @1d0172b0
generate-reading = 正在读入提示词：已读 { $done } 个词元，共 { $total } 个
# @8ef38530
generate-on-gpu = 在 { $gpu } 上
# @ce178a3d
generate-on-simulator = 在模拟器上
# @cf5f7345
generate-done =
    { $where }生成了 { $count } 个词元，每个词元耗时 { $ms } ms。{ $end ->
        [tokens] 要生成更多，请调大 --tokens。
        [context] 模型的上下文已满。
       *[model] {""}
    }
