## The call

generate-no-exercise = this workbook lacks { $exercise }, whose kernels `generate` runs.
generate-pass-first = `generate` runs your kernels, so { $exercise } must pass first. To hear ours, add --solutions.
generate-bad-temperature = --temperature must be from { $least } to { $most }. For the likeliest token every time, leave it out.
generate-system-needs-chat = --system needs a model with a chat template, and does not go with --raw.
generate-empty-prompt = the prompt has no tokens, so the model has nothing to continue.
generate-long-prompt = the prompt has { GROUPED($count) } tokens, and this model has room for { GROUPED($most) }.

## The model

generate-no-such-model = "{ $model }" is neither a folder nor the name of a model on Hugging Face, such as { $example }.
generate-fetching = Fetching { $file } of { $model } ...
generate-not-fetched =
    could not fetch { $model }. Check the name and the network, or give --model a folder.
    { $error }
generate-file-missing = the model lacks { $file }
generate-file-damaged = { $file } cannot be read: { $error }
generate-no-object = it holds no JSON object
generate-unsupported = the chapter's kernels cannot run this model. In its config.json, { $reason }.
generate-other-value = { $key } is { $value }, and they need { $only }
generate-bad-setting = { $key } is { $value }, which is no valid value
generate-out-of-range = { $key } is { GROUPED($value) }, and they take { GROUPED($least) } to { GROUPED($most) }
generate-no-multiple = { $key } is { $value }, which is no multiple of { $step }
generate-tensor-missing = the model's weights lack { $tensor }
generate-not-bf16 = the kernels need bf16 weights, and { $tensor } is { $dtype }. Save a copy of the model as bfloat16.
generate-other-shape = { $tensor } has the shape { $found }, but config.json implies { $wanted }
generate-other-tokenizer = the tokenizer gives the token { $token }, but the model has only { $size }. They do not belong together.
generate-bad-template = the model's chat template fails: { $error }. --raw goes without it.

## The run

generate-does-not-build =
    the model's program does not build:
    { $log }
generate-no-room = the model does not fit into the device's memory. The simulator has 4 GiB.
generate-cuda-error = The kernels failed with { $error }.
generate-ended = The model's program ended early, with status { $status }.
generate-no-token = sample_top_k gave { $token }, which is no token. Are some logits nan?
generate-at-line = { $file }:{ $line }: { $said }
generate-reading = reading the prompt: { $done } of { $total } tokens
generate-on-gpu = on the { $gpu }
generate-on-simulator = on the simulator
generate-done =
    { $count ->
        [one] 1 token
       *[other] { $count } tokens
    } { $where }, at { $ms } ms a token.{ $end ->
        [tokens] {" "}For more, raise --tokens.
        [context] {" "}The model's context is full.
       *[model] {""}
    }
