# @1e77e343
explain-paste = 请粘贴日志，然后在空行上按 Ctrl-D。
# @9b1fb8b7
explain-the-input = 标准输入
# @6f6ce95d
explain-too-large = { $name }：超过了 { $mebibytes } MiB。请只传入第一个错误前后的部分。
# @86ae331e
explain-unknown = Warpbook 不知道这份日志中第一个错误的原因：
# @c0327be7
explain-start-there = 请从这里入手：后面的错误往往是由第一个引起的。
# @99cab881
explain-nothing = Warpbook 在这份日志中没有找到已知的原因，也没有看到错误。
# @d2d3535a
explain-catch-errors =
    编译器把错误写到标准错误。要把它也传进来：
      make 2>&1 | ./warpbook explain
# @882f591c
explain-first = 原因：{ $id }
# @3a282477
explain-also = 另有：{ $id }
# @e50ad9b4
explain-a-warning = （警告）
# @1985c4f0
explain-from-the-editor = （来自编辑器，而不是构建）
# @a6254ee4
explain-line = { $others ->
        [0] 日志第 { $line } 行：
       *[other] 日志第 { $line } 行（另有 { $others } 处类似）：
    }
# @4243c229
explain-your-code = 你的代码：
# @115052bf
explain-fix = 解决办法：{ $fix }
# @e3238fb0
explain-practise = 相关练习：
# @10b810a5
explain-more = ……还有 { $count } 条。用 --json 可以全部列出。
# @dfcd37b7
explain-retarget = { $arch ->
        [unknown] { $build ->
            [torch] 把 TORCH_CUDA_ARCH_LIST 设为 GPU 的计算能力，再删除构建目录
            [cmake] 把 CMAKE_CUDA_ARCHITECTURES 设为去掉小数点的 GPU 计算能力
            [msbuild] 把 CUDA C/C++ > Device 下的 Code Generation 设为 GPU 的计算能力
           *[other] 把 -arch 设为 GPU 的计算能力，或者传入 -arch=native
        }
       *[other] { $build ->
            [torch] 设置 TORCH_CUDA_ARCH_LIST="{ $dotted }"，再删除构建目录
            [cmake] 把 CMAKE_CUDA_ARCHITECTURES 设为 { $arch }
            [msbuild] 把 CUDA C/C++ > Device 下的 Code Generation 设为 compute_{ $arch },sm_{ $arch }
           *[other] 传入 -arch=sm_{ $arch }
        }
    }
