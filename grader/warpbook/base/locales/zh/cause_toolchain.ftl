# @b013a4c5
cause_toolchain-unsupported-gnu-version = 主机的 gcc 太新，当前 CUDA 工具包不支持{ $version ->
        [unknown] 。
       *[other] ：它最高支持 gcc { $version }。
    }
# @48782537
cause_toolchain-unsupported-gnu-version-fix = { $version ->
        [unknown] 安装消息中允许的 gcc 版本，并用 -ccbin 指定给 nvcc（CMake 用 CUDAHOSTCXX，PyTorch 用 CC 和 CXX）。
       *[other] { $packages ->
            [conda] 运行 `conda install gxx_linux-64={ $version }`，再重新激活环境。
           *[other] 安装 g++-{ $version }，然后{ $build ->
                [torch] 设置 CC=gcc-{ $version } 和 CXX=g++-{ $version }。
                [cmake] 用 CUDAHOSTCXX=g++-{ $version } 配置一个新的构建目录。
               *[other] 用 -ccbin g++-{ $version } 指定给 nvcc（CMake 和 Warpbook 用 CUDAHOSTCXX）。
            }
        }
    }也可以升级工具包。-allow-unsupported-compiler 只是屏蔽了这项检查。
# @aa400b71
cause_toolchain-unsupported-clang-version = 当前 CUDA 工具包不支持主机的 clang 或它的标准库。
# @a7723baa
cause_toolchain-unsupported-clang-version-fix = 用 -ccbin 给 nvcc 指定受支持的编译器，或者升级工具包。
# @74b97028
cause_toolchain-host-headers-too-new = 系统自带的 C 或 C++ 头文件比工具包新，nvcc 无法解析。问题不在你的代码。
# @f7689d51
cause_toolchain-host-headers-too-new-fix = { $case ->
        [glibc] 升级工具包：冲突出在 C 库上，所以换用较旧的 gcc 没有用。如果消息中提到 rsqrt，只有 CUDA 13.2 或更高版本才能解决。
       *[other] 升级工具包，或者用 -ccbin 给 nvcc 指定较旧的 gcc（CMake 和 Warpbook 用 CUDAHOSTCXX）。如果构建时传入了 -allow-unsupported-compiler，那么它跳过的检查要防的正是这个问题。
    }
# @f5d550f7
cause_toolchain-nvcc-not-found = shell 找不到 nvcc。要么没有安装 CUDA 工具包，要么它的 bin 目录不在 PATH 中。驱动程序本身不带 nvcc。
# @b3b47257
cause_toolchain-nvcc-not-found-fix = { $system ->
        [windows] 安装工具包，或者把它的 bin 目录加入 PATH。然后打开新的终端。
       *[other] { $packages ->
            [conda] 在 conda 环境中安装 cuda-nvcc，并激活该环境。cudatoolkit 软件包不含编译器。
           *[other] 如果 { $home }/bin/nvcc 存在，就运行 `export PATH={ $home }/bin:$PATH`，并把这一行加入 ~/.bashrc。如果不存在，就安装工具包。在 Windows 上，之后还要打开新的终端。
        }
    }
# @a19387e1
cause_toolchain-toolkit-incomplete = nvcc 启动了，但找不到自己的组件。它被复制或链接到了工具包之外，或者工具包只安装了一部分。
# @e138a695
cause_toolchain-toolkit-incomplete-fix = { $packages ->
        [conda] 安装版本相同的 cuda-nvcc 和 cuda-cudart-dev，激活环境，再运行 $CONDA_PREFIX/bin 中的 nvcc。
       *[other] 把工具包真正的 bin 目录加入 PATH，不要使用指向 nvcc 的符号链接；或者重新安装工具包。
    }
# @7ef0b3ff
cause_toolchain-host-compiler-not-found = nvcc 无法运行主机的 C++ 编译器，而编译每个文件都要用到它。
# @0c07eb77
cause_toolchain-host-compiler-not-found-fix = 安装 g++（sudo apt install g++），或者改正 -ccbin 后面的路径。
# @e3597b96
cause_toolchain-command-not-found = shell 找不到 { $name }。它没有安装，或者所在的目录不在 PATH 中。
# @fe60c99f
cause_toolchain-command-not-found-fix = 检查拼写，然后安装它，或者把它的目录加入 PATH。nvidia-smi 随驱动程序提供，compute-sanitizer、ncu 和 cuda-gdb 随工具包提供。
# @6621e130
cause_toolchain-program-not-found = 当前目录中没有程序 { $name }。它构建失败了，或者生成时用了别的名字。
# @ced692ea
cause_toolchain-program-not-found-fix = 在构建的输出中查找错误。不加 -o NAME 时，nvcc 会把程序命名为 a.out。
# @40713ca6
cause_toolchain-permission-denied = 系统拒绝运行或写入这个文件。它可能是源文件或目标文件而不是程序，也可能位于不属于你的目录中。
# @ff94f4cb
cause_toolchain-permission-denied-fix = 运行链接好的程序（构建时不加 -c），并在你自己的目录中构建。脚本需要先 `chmod +x`。
# @2386fd14
cause_toolchain-nvcc-unknown-option = nvcc 不认识选项 { $name }。它有自己的一套选项，不会把不认识的选项转交给主机编译器。
# @581b531d
cause_toolchain-nvcc-unknown-option-fix = 在给 gcc 或 cl 的选项前加上 -Xcompiler，例如 -Xcompiler -fopenmp；在给链接器的选项前加上 -Xlinker。如果这个选项是给 nvcc 的，就对照 `nvcc --help` 检查。
# @562bf241
cause_toolchain-nvcc-bad-option-value = nvcc 的某个选项没有值、有两个值，或者当前工具包不认识它的值。
# @6b020a91
cause_toolchain-nvcc-bad-option-value-fix = 在 `nvcc --help` 中查阅这个选项。-std=c++17 需要 CUDA 11，-std=c++20 需要 CUDA 12。
# @4d4a0276
cause_toolchain-host-unknown-option = 主机编译器收到了它不认识的 { $name }。nvcc 的选项对它没有意义。
# @7aba845f
cause_toolchain-host-unknown-option-fix = 把 nvcc 的选项与主机编译器的分开。在 CMake 中，用 $<$<COMPILE_LANGUAGE:CUDA>:...> 把它们包起来。
# @4097b75d
cause_toolchain-no-input-files = 没有给编译器指定要编译的文件。
# @367ea89c
cause_toolchain-no-input-files-fix = 写上源文件名。确认 -o 没有把它当成输出文件名，也没有哪个 make 变量是空的。
# @8369c32d
cause_toolchain-single-input-required = 命令要求 nvcc 生成一个目标文件，它却看到了多个输入。含空格的路径和它不认识的选项都会算作输入。
# @969c9005
cause_toolchain-single-input-required-fix = 每次使用 -c 和 -o 时只编译一个文件。给路径加上引号，并在 /utf-8 之类的选项前加上 -Xcompiler。
# @643d7a45
cause_toolchain-unknown-input-type = nvcc 把 { $name } 当成了输入文件，但它不能编译这种后缀的文件。
# @98cace78
cause_toolchain-unknown-input-type-fix = 只列出 .cu、.cpp、.c 文件、目标文件和库文件：头文件是用来包含的，不单独编译。检查是否漏了 -o，或者粘贴时把连字符变成了长破折号。
# @9d146372
cause_toolchain-disk-full = 编译器写入输出文件或临时文件的磁盘已满。
# @67b371a0
cause_toolchain-disk-full-fix = 腾出一些空间，或者把 TMPDIR 设为另一块磁盘上的目录。`df -h . /tmp` 会显示这两处的用量。
# @78505c37
cause_toolchain-compiler-killed = 系统终止了编译器，原因几乎总是内存耗尽。
# @59e54c31
cause_toolchain-compiler-killed-fix = 减少同时构建的文件数（{ $build ->
        [torch] MAX_JOBS=1
        [cmake] 给 cmake --build 加上 -j1
       *[other] make -j1
    }），并且只为一种架构构建。在 WSL2 或 Docker 下，给它分配更多内存。
# @a15f695d
cause_toolchain-compiler-crashed = nvcc 的某个组件崩溃了。在 Windows 上，这通常说明启动它时用的是 32 位的主机编译器。
# @e4cd6c58
cause_toolchain-compiler-crashed-fix = 在 x64 Native Tools 命令提示符中构建，并使用路径只含 ASCII 字符的临时目录。如果不行，试试较新的工具包。
# @eddd2ff3
cause_toolchain-make-missing-separator = make 无法解析这一行。规则下的命令必须以制表符开头，而编辑器常常把制表符换成空格。
# @95402e27
cause_toolchain-make-missing-separator-fix = 把行首的空格换成一个制表符。
# @1cf50038
cause_toolchain-make-no-rule = make 需要 { $name }，但它不存在，也没有规则说明如何生成它。
# @b515866e
cause_toolchain-make-no-rule-fix = 检查名称。make 没有针对 .cu 文件的内置规则，需要自己写一条，例如 `%.o: %.cu`。
# @dd796f83
cause_toolchain-make-no-makefile = 当前目录中没有构建文件。
# @60656215
cause_toolchain-make-no-makefile-fix = 切换到 Makefile 所在的目录。如果是 CMake 项目，先运行 `cmake -S . -B build`，并确认它成功了。
# @0848837d
cause_toolchain-build-step-failed = 这一行只说明构建的某一步失败了。原因在它之前就已输出，而这份日志中没有。
# @303ac785
cause_toolchain-build-step-failed-fix = 往上查找第一个错误。把两个输出流都保存下来，例如 `make > build.log 2>&1`，再把这个文件交给 explain 分析。
