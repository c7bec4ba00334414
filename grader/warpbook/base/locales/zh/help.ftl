# @b31e16ca
help-about-warpbook = 通过修改和编写核函数来学习 CUDA。不带命令：继续学习课程。带 --path short：走直达高性能核函数的速成路线。
# @cbb10faf
help-about-watch = 继续学习课程，每次保存都自动检查。与不带命令相同。
# @30c99a29
help-about-hint = 显示练习的下一条提示：依次是该看哪里、解题思路、接近答案的做法。
# @a6238107
help-about-lesson = 阅读某一章的讲义。
# @e45c145d
help-about-solution = 通过之后，并排显示参考答案和你的答案。
# @519a6be3
help-about-next = 转到下一道未完成的练习，并显示任务。
# @5dbb93a1
help-about-list = 列出所有练习，并标明你已通过哪些。
# @a313e7ed
help-about-trace = 逐行跟踪一个线程：它的变量、它读到的值，以及这些值是谁写入的。
# @adf6b180
help-about-show = 生成展示运行过程的页面：谁访问了什么、你的结果，以及逐行计数。
# @6409d1d8
help-about-explain = 根据构建或运行日志指出出错原因，根本原因排在最前。
# @b62d8d68
help-about-doctor = 构建并运行一个核函数，以检查工具包、编译器、驱动程序和 GPU。
# @fab1a493
help-about-reset = 恢复练习的初始代码。你写的内容会留有备份。
# @206400fa
help-about-update = 更新课程。你的答案保持不变，要替换的文件都会先备份。
# @638ca991
help-about-init = 新建练习册。
# @866d5a64
help-selftest-unit = 只运行 C++ 单元测试。
# @91e5dbd7
help-about-selftest = 运行 Warpbook 自身的测试。你的答案不影响这些测试。
# @25d64ecb
help-about-verify = 验证课程：初始代码和常见错误要按声明的方式失败，参考答案和其他写法要通过。
# @e8a4a03b
help-about-check = 检查练习。全部通过时退出码为 0，否则为 1，用法有误或环境有问题时为 2。
# @b524375c
help-about-run = 构建任意 CUDA 程序，运行并检测故障。有运行故障时退出码为 1。
# @7c48c268
help-about-profile = 不用 GPU 估算答案或程序的耗时，并指出瓶颈。
# @612f9f52
help-about-bench = 在 GPU 上为速度挑战计时并评定奖牌；没有 GPU 时则估算。
# @8a3180fd
help-about-generate = 用真实的语言模型和你在第 19 章写的核函数来回答提示词。
# @47925950
help-about-grade = 为全班评分。如果因 Warpbook 自身出错而有答案未能评分，退出码为 1。
# @8e450c54
help-about-new = 新建你自己的练习，包括检查程序、初始代码、参考答案和讲义。
# @c77ee210
help-about-handout = 为作业生成学生用的练习册，不含参考答案。
# @f2fd7648
help-about-gradescope = 生成用于 Gradescope 的自动评分程序。

# @343c698a
help-selectors = 某一章（ch04）、ID 或 ID 的一部分。默认：全部。
# @4ec82a2f
help-backend = sim：只用模拟器。gpu：也用 GPU。auto：有 GPU 时同 gpu。
# @c0311f56
help-path = short：直达高性能核函数。main：选做练习之外的全部练习。all：所有练习。这项选择会保留。
# @e4cd0cbf
help-assignment = 分值、随机种子、迟交规则等。
# @5feb22d7
help-only = 仅限这一章或这道练习。
# @7d66ca06
help-json = 输出 JSON，供脚本读取。
# @d7b351a2
help-exercise = ID 或 ID 的一部分。默认：当前练习。
# @63689aba
help-solutions = 改用 solutions/。
# @e5f049b3
help-exercises = 使用与 exercises/ 结构相同的文件夹。

# @f57a9598
help-hint-number = 显示多少条。默认：比上次多一条。
# @243c3f1e
help-generate-prompt = 一个问题；带 --raw 时则是要续写的文本。
# @6ec81f88
help-generate-model = Hugging Face 上 Llama 结构的模型，或其所在的文件夹。默认：HuggingFaceTB/SmolLM2-135M-Instruct
# @cb5de44b
help-generate-tokens = 最多生成多少个词元。
# @94034562
help-generate-raw = 直接续写提示词，不套用模型的对话模板。
# @3508fde9
help-generate-system = 对话的系统消息。
# @2c0c5f0d
help-generate-top-k = 从多少个词元中采样。默认：1，带 --temperature 时为 40。
# @5b02688b
help-generate-temperature = 取 0.01 到 100。值越高，越常抽到概率低的词元。默认：1
# @f2ffb531
help-generate-seed = 采样所用的随机种子。
# @808bac93
help-show-case = 要绘制的用例，例如 "n = 257"。
# @114fceca
help-show-out = 默认：pictures/ID.html
# @6f8d9b1c
help-explain-log = 默认：标准输入。
# @e6bfef8d
help-update-from = 作为更新来源的新版 Warpbook。
# @6034973e
help-init-folder = 新文件夹或空文件夹。
# @3033347c
help-verify-show = 按学生会看到的样子输出每个失败结果。
# @3cd117d5
help-verify-course = 改为验证私有文件夹中的练习。
# @3126e50a
help-verify-sanitize = 还要在 compute-sanitizer 下运行每份参考答案。
# @18531455
help-verify-publish = 把每份通过验证的初始代码记入相应的 starters.json。
# @47efb4cf
help-verify-brief = 只验证初始代码和参考答案。
# @2c571d76
help-verify-variants = 只验证常见错误和其他写法。
# @05aa97d0
help-verify-small = 对于应当通过的答案，跳过模拟器上的大规模用例。
# @d26d1c07
help-case = 仅限带这个标签的用例，例如 "n = 257"。
# @41790723
help-trace-what = 一道练习，或你自己的程序。默认为当前练习。
# @199d20ec
help-trace-launch = 第几次启动，从 1 数起。
# @409b6d3c
help-trace-block = 线程块的 blockIdx。默认取第一个错误元素或第一条诊断所对应的值。
# @310cf2b8
help-trace-thread = 线程的 threadIdx，默认值的取法相同。
# @ad533337
help-check-seed = 换一组随机输入。
# @7efc80cf
help-gpu = 针对这种 GPU 估算：h200、h100 或 t4。
# @6be0dff0
help-profile-what = 一道练习（默认为当前练习），或程序的源文件。对程序给出逐行计数，带 --gpu 时则给出估算。
# @91a91c74
help-profile-sample = 每次启动只抽样运行一部分线程块。无论规模多大都很快，但程序的结果是错的。
# @fcecb70f
help-run-files = 程序的源文件。
# @d5aafc31
help-run-report = 把诊断和计数写成 JSON。
# @d392a5c1
help-run-arch = 模拟这种架构的 GPU，例如 80 或 90a。
# @a5c0d379
help-run-flag = 向 nvcc 传递选项：--flag=-Iinclude
# @92b81b29
help-run-backend = 在哪里运行。
# @8557af2a
help-grade-download = 教学平台（LMS）的原始下载包，或每名学生一个文件夹。
# @613dddc8
help-grade-out = 结果的存放位置。再次使用同一位置，可以继续评分或重新评分。
# @2e77d515
help-grade-roster = 导出的成绩册或评分工作表。
# @d9b93011
help-grade-dry-run = 显示找到了哪些学生，以及哪些文件会计入评分。
# @bf4ae5dc
help-grade-redo = 为这名学生或这道练习重新评分。
# @9b836cb1
help-grade-marking = 记录人工评分的表格。默认：--out 中的 marking.csv。
# @eee33ff3
help-grade-replace-marks = 允许导入时覆盖成绩册中已有的分数。
# @41e33627
help-grade-similarity = 在班级页面上列出相似的答案。
# @64488988
help-grade-no-sandbox = 以你自己的权限运行学生的代码。
# @40caf1bc
help-grade-slurm = 把工作交给 Slurm 集群。
# @2fdfebee
help-grade-sbatch = sbatch 的选项：partition=gpu
# @021e9f32
help-new-exercise = 新练习的 ID。
# @69740e89
help-new-lab = 新建实验：一个完整的程序，以及若干数据文件夹。
# @6de41c18
help-new-in = 私有文件夹。默认：当前练习册。
# @c2c350eb
help-handout-folder = 新文件夹或空文件夹。
# @04716651
help-handout-all-hints = 保留每道练习的第三条提示，它已接近答案。
# @3eaea396
help-gradescope-out = 要生成的 zip 文件。
# @f008f819
help-about-language = 选择练习册的语言，未修改过的文件中的注释也会随之切换。
# @dbc20ad5
help-language-name = 语言代码，例如 zh 或 en。
# @a7d13161
help-init-language = 练习册及其注释的语言，例如 zh。
# @92022447
help-about-translate = 列出缺失的译文，以及落后于英文原文的译文。
# @6b0044e2
help-translate-language = 语言代码，例如 zh。
# @ad36ff42
help-translate-paths = 仅限这些文件或文件夹。
# @cb1600d5
help-translate-extract = 先把当前的英文语句加入各章的 PO 文件。
# @d9cdd7f5
help-translate-accept = 先给这些文件加上标记，表明它们与当前的英文一致。
# @8125aa3b
help-about-book = 把整个课程生成为网站，包含所有语言。
# @07acbbe7
help-book-out = 新建的或空的文件夹，或者存放着先前生成的在线书的文件夹。
# @f88579b2
help-translate-course = 改为处理某个私有文件夹中的章节。
