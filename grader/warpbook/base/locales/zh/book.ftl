## The command

# @9382adc7
book-running = 正在模拟器上运行 { $count } 份初始代码……
# @946f25c4
book-writing = 正在生成在线书……
# @4c8dbafe
book-only-labs = 在线书不收录实验。请选择一些练习。
# @2d41a4f9
book-folder-in-use = { $folder } 中有 { $file }，它不属于先前生成的在线书。未做任何改动。请为 --out 指定一个新的或空的文件夹。
# @0a794141
book-no-verdict = { $exercise } 的初始代码没有得到评测结果：{ $problem }
# @c1a1bd5e
book-starter-passes = { $exercise } 已发布的初始代码能够通过，收录它会泄露答案。请运行 ./warpbook verify { $exercise }
# @a7450b7d
book-mkdocs-failed = MkDocs 运行失败：{ $output }
# @11cefbab
book-broken-links = 未生成在线书，因为有 { $count } 个链接已失效，或要从其他网站加载内容：

## The menu and the foot

# @30712093
book-home = 首页
# @a05f3b21
book-course = 课程
# @11a7c60a
book-pictures = 图解
# @c392312c
book-errors = 错误速查
# @789c8a4a
book-guides = 指南
# @aca49495
book-switch-colours = 切换浅色与深色
# @977fcf0a
book-translating = 关于翻译

## The front page

# @8913e83a
book-headline = 动手修好一个个核函数，学会 CUDA
# @3336fe54
book-lead = { $count } 道练习，从第一个核函数一直写到语言模型。你的答案由真正的 nvcc 编译，再由模拟器检查，所以不需要 GPU。
# @bc306540
book-a-starter = 一份初始代码
# @1136b1fd
book-its-verdict = 它的真实评测结果
# @3d87d3d0
book-begin = 在 Linux 或 WSL2 上克隆仓库，然后运行：
# @92a4580c
book-first-lesson = 阅读第一章讲义
# @6aaa70ef
book-set-up = 安装与配置
# @eb563b1b
book-no-luck = 碰巧答对不算通过
# @89d9982d
book-no-luck-how = 即使结果恰好正确，检查也能发现数据竞争、读取未写入的内存和越界访问。
# @789b7124
book-explained = 在你自己的代码行上解释错误
# @01c89d0d
book-explained-how = 无论错误来自 nvcc、链接器还是运行过程。某个元素算错了，就指出写入它的那一行，<code>trace</code> 还能跟踪背后的线程。
# @e6dacf93
book-no-gpu = 不需要 GPU
# @e495c46e
book-no-gpu-how = GPU 上运行的每个测试用例，模拟器都会运行。<code>profile</code> 估算核函数的耗时并指出瓶颈，<code>show</code> 把原因画出来。
# @10eda06a
book-exercises = { $count } 道练习

## An exercise

# @aad65191
book-points = { $points ->
        [1] 1 分
       *[other] { $points } 分
    }
# @3dfd5347
book-optional = 选做
# @a243b90d
book-challenge = 速度挑战
# @e7b43a70
book-starter = 初始代码
# @39399aa2
book-supplied = 随附文件：{ $file }
# @e36ee94c
book-verdict = 评测结果
# @8b4207f2
book-verdict-guide = 这是未做任何修改时 <code>./warpbook check { $exercise }</code> 的输出。
# @8d5484fc
book-hints = 提示

## The pictures

# @3ec1960a
book-trace = 单步跟踪一个线程
# @bf6746b0
book-picture-guide = 这是 <code>./warpbook show { $exercise }</code> 根据初始代码的一次运行画出的。在你的练习册里，它画的是你自己的代码。
# @cc151b09
book-whole-page = 完整页面

## The errors

# @3ed3d9fe
book-errors-guide = 来自 nvcc、链接器、CMake、Visual Studio、PyTorch 或运行过程的错误是什么意思，又该如何修复。可以搜索错误码，或错误消息中的几个词。
# @27821bf1
book-explain-it = 要分析你自己的日志，请运行 <code>./warpbook explain build.log</code>。
# @dcdf578a
book-fix = 修复方法
# @78f1e2fe
book-in-a-log = 它在日志中的样子
# @6071d4f0
book-names = 其中的名称可以是：
# @e1551c12
book-blanks = NAME 和 N 分别代表一个名称和一个数字，具体取决于你的日志。
# @5d305a6f
book-with = { $setting ->
        [cmake] 使用 CMake 时
        [msbuild] 在 Visual Studio 中
        [torch] 在 PyTorch 扩展中
        [windows] 在 Windows 上
        [conda] 使用 conda 时
       *[other] 使用 { $setting } 时
    }
# @f0c412e6
book-for = 对于 `{ $name }`
# @bad6ab05
book-if-log-has = 如果日志中有 `{ $line }`
# @9a3568d5
book-or-else = 在某些情况下
# @426b5a36
book-family = { $family ->
        [architectures] GPU 架构
        [atomics] 原子操作
        [characters] 字符与编码
        [cmake] CMake
        [conda] conda
        [device_code] 主机代码与设备代码
        [faults] 运行故障
        [headers] 头文件
        [kernels] 核函数与启动
        [language] 普通 C++
        [linking] 链接与加载
        [nsight] Nsight 与性能分析器
        [pytorch] PyTorch
        [removed] CUDA 12 和 13 移除的功能
        [runtime_api] 运行时 API 的调用
        [runtime_errors] 运行时返回的错误
        [toolchain] 安装、选项与 make
        [visual_studio] Visual Studio
       *[other] 其他
    }
