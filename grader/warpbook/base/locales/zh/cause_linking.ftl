# @b9f9ccd3
cause_linking-unresolved-extern-function = 设备代码调用的函数（{ $name }）在这个文件中只有声明。nvcc 默认把每个 .cu 文件的设备代码单独编译完毕，所以不能跨文件调用。
# @4279f34c
cause_linking-unresolved-extern-function-fix = { $build ->
        [cmake] 打开目标的 CUDA_SEPARABLE_COMPILATION 属性。
        [msbuild] 打开 CUDA C/C++ 下的 Generate Relocatable Device Code。
        [torch] 给 nvcc 传入 -rdc=true，给 CUDAExtension 传入 dlink=True。
       *[other] 用 -dc 或 -rdc=true 编译，并用 nvcc 链接；这在 CMake 中对应 CUDA_SEPARABLE_COMPILATION，在 Visual Studio 中对应 Generate Relocatable Device Code。
    }也可以在头文件中把它定义为 inline 函数。
# @3d2a9a67
cause_linking-unresolved-extern-function-name = 名称未知
# @cea7fa3e
cause_linking-extern-device-variable = { $name } 声明为 extern，但这个文件的设备代码是单独编译的。nvcc 会在这里另建一个变量，其他文件并不共用它。
# @272aa673
cause_linking-extern-device-variable-fix = 用 -dc 或 -rdc=true 编译所有用到它的文件，并且只在其中一个文件里定义它。
# @4f46a700
cause_linking-nvlink-undefined-reference = 设备链接在给定的目标文件中没有找到 { $name } 的定义。
# @6df963d3
cause_linking-nvlink-undefined-reference-fix = 定义它的文件也要用 -dc 编译，并把目标文件加入链接。确认定义带有 __device__，不是 static 或 inline，参数与声明完全一致。extern 变量需要一个不带 extern 的定义。
# @90191371
cause_linking-device-multiple-definition = 多个目标文件都定义了设备函数或设备变量 { $name }。头文件中的定义会在包含它的每个文件中重复出现。
# @d2136651
cause_linking-device-multiple-definition-fix = 给头文件中的函数加上 inline，或者把函数体移到一个 .cu 文件中。变量则在头文件中声明为 extern，并只定义一次。
# @d881bd97
cause_linking-missing-device-link = 某个目标文件含有可重定位设备代码，这种代码要经过设备链接才完整，但构建中没有这一步。主机链接器不做设备链接。
# @f9feeb44
cause_linking-missing-device-link-fix = 用 nvcc 链接，或者对目标文件运行 `nvcc -dlink`，再把它的输出加入 g++ 的命令。对于 CMake 中的静态库，CUDA_SEPARABLE_COMPILATION 和 CUDA_RESOLVE_DEVICE_SYMBOLS 都要打开。
# @4b61833d
cause_linking-device-link-repeated = 同一批目标文件做了两次设备链接，两次的结果都参与了最终的链接。
# @ff892252
cause_linking-device-link-repeated-fix = 只做一次设备链接。如果由 nvcc 链接程序，就不要加入 -dlink 生成的目标文件；在 CMake 中，只在一个目标里解析设备符号。
# @755683c1
cause_linking-cudadevrt-not-linked = 在核函数中启动核函数需要设备运行时库，而链接时没有加入它。
# @a75c093a
cause_linking-cudadevrt-not-linked-fix = 在设备链接和最终的链接中都加上 -lcudadevrt。
# @2a3efade
cause_linking-missing-lcudart = 程序使用了 CUDA 运行时（这里是 { $name }），但{ $case ->
        [order] 这个库在链接命令中的位置太靠前，无法提供该符号。
        [listed] 参与链接的 libcudart 中没有该符号。
       *[other] 链接时没有加入这个库。只有 nvcc 会自动加入它。
    }
# @fee87c8c
cause_linking-missing-lcudart-fix = { $case ->
        [order] 把 -lcudart 移到使用它的目标文件和库之后。链接器是从左往右读取的。
        [listed] 让 -L 指向编译这些目标文件时所用的工具包：现在找到的库是另一个版本的。
       *[other] { $build ->
            [cmake] 调用 find_package(CUDAToolkit REQUIRED)，并让目标链接 CUDA::cudart。
            [torch] 用 CUDAExtension 代替 CppExtension，或者给 load() 传入 with_cuda=True。
           *[other] 用 nvcc 链接，或者在目标文件之后加上 -L{ $home }/lib64 -lcudart。在 CMake 中，链接 CUDA::cudart。
        }
    }
# @53e966ab
cause_linking-cuda-library-not-linked = { $name } 在 CUDA 的另一个库中，即使是 nvcc 也不会自动链接这些库。
# @917d9793
cause_linking-cuda-library-not-linked-fix = { $build ->
        [torch] 给 CUDAExtension 加上 libraries=["{ $part }"]，或者把这个库加入 load() 的 extra_ldflags。
        [cmake] 让目标链接 { $case ->
            [separate] { $part }
           *[other] CUDA::{ $part }{ $part ->
                [cuda] _driver
               *[other] {""}
            }，在此之前要调用 find_package(CUDAToolkit REQUIRED)
        }。
       *[other] { $system ->
            [windows] 把 { $part }.lib 加入链接器的输入。
           *[other] 在链接命令中加上 -l{ $part }，要放在目标文件之后：放在前面不起作用。
        }
    }
# @bdc7bdf6
cause_linking-cpp-runtime-not-linked = 目标文件需要 C++ 标准库，却是按 C 程序链接的。nvcc 从 .cu 文件生成的总是 C++ 代码。
# @c1ceaaf7
cause_linking-cpp-runtime-not-linked-fix = 用 g++ 或 nvcc 链接，或者在目标文件之后加上 -lstdc++。
# @f88e13de
cause_linking-system-library-not-linked = { $name } 在某个系统库中，而链接时没有加入这个库。
# @c9fa5a59
cause_linking-system-library-not-linked-fix = 在目标文件之后加上它：数学函数用 -lm；静态的 CUDA 运行时用 -lpthread、-ldl 和 -lrt；OpenMP 用 -Xcompiler -fopenmp；OpenGL 用 -lGL -lglut。
# @2870066e
cause_linking-missing-main = 链接器要生成完整的程序，但所有文件中都没有 main 函数。
# @7f71f488
cause_linking-missing-main-fix = 把含有 main 的文件加入命令。如果只想编译单个文件而不链接，就传入 -c 或 -dc。
# @eb223bce
cause_linking-template-not-instantiated = 所有目标文件中都没有 { $name } 的代码。只有在同时看得到模板的定义和使用的地方，模板才会编译。
# @a18338bf
cause_linking-template-not-instantiated-fix = 把模板定义在头文件中，或者在定义它的文件中为这些类型显式实例化。
# @20abf817
cause_linking-missing-extern-c = 调用方查找的是 C 形式的名称 { $name }，而所有目标文件中都没有。.cu 文件是 C++，会把参数类型编入交给链接器的函数名。
# @1db2509d
cause_linking-missing-extern-c-fix = 在 .cu 文件中用 extern "C" 声明并定义这个函数。如果已经如此，或者它是变量，就把定义它的目标文件加入链接。
# @d27074bf
cause_linking-undefined-reference = 代码声明并使用了一个符号（{ $name }），但参与链接的目标文件中没有名称与它完全相同的定义。
# @05d2f3c9
cause_linking-undefined-reference-fix = 把定义它的文件或库加入链接，库放在最后。确认定义所属的类、参数和 const 都一致，它不是仅供设备使用的，而且两边要么都有 extern "C"，要么都没有。
# @f803c0a6
cause_linking-undefined-reference-name = 某个函数
# @5054788d
cause_linking-kernel-defined-in-header = 两个目标文件定义了同一个核函数。如果核函数的函数体写在头文件中，包含它的每个文件都会定义这个核函数。
# @53f018cd
cause_linking-kernel-defined-in-header-fix = 头文件中只保留声明，函数体放在一个 .cu 文件中；或者把核函数声明为 static。不要 #include 本身也参与编译的 .cu 文件。
# @f40a2f88
cause_linking-multiple-definition = 多个目标文件都定义了 { $name }。头文件中的定义会在包含它的每个文件中重复出现，加了头文件保护也是如此。
# @fbd957f6
cause_linking-multiple-definition-fix = 给它加上 inline，或者在头文件中只留声明，把定义移到一个源文件中。如果重复的是 main，就只链接其中一个含有它的文件。
# @4b537ba2
cause_linking-cuda-library-not-found = 链接器需要 CUDA 库 { $name }，但不知道它在哪个目录中。
# @ecb74d71
cause_linking-cuda-library-not-found-fix = { $system ->
        [windows] 为 x64 平台构建，并把 $(CUDA_PATH)\lib\x64 加入“库目录”。
       *[other] { $symbol ->
            [cuda] 加上 -L{ $home }/lib64/stubs。这个桩库只用于链接：程序运行时用的是驱动程序提供的真正的库。
            [cudnn] 安装 cuDNN（它不是工具包的一部分），并用 -L 指定它的 lib 目录。
           *[other] 加上 -L{ $home }/lib64，或者用 nvcc 链接。如果已经指定了这个目录，说明工具包的这一部分没有安装。
        }
    }
# @474fc458
cause_linking-library-not-found = 链接器在所有搜索目录中都找不到库 { $name }。链接器会自动在名称前加上 `lib`。
# @9b9ff43c
cause_linking-library-not-found-fix = 安装它的开发包，或者用 -L 指定它的目录。-lfoo 查找的是 libfoo.so 或 libfoo.a。
# @1c47404d
cause_linking-needs-fpic = 要放入共享库的某个目标文件没有编译成位置无关代码。
# @10c2677a
cause_linking-needs-fpic-fix = 用 -fPIC 重新编译，在 nvcc 下写作 -Xcompiler -fPIC。在 CMake 中，打开 POSITION_INDEPENDENT_CODE。
# @1aa26a45
cause_linking-cu-file-given-to-gcc = .cu 文件交给了主机编译器，而它不认识这个后缀，把文件当成了目标文件。
# @1222eae9
cause_linking-cu-file-given-to-gcc-fix = 用 nvcc 编译 .cu 文件。
# @7efab28e
cause_linking-shared-library-not-loaded = 程序已经构建好了，但启动时系统找不到库 { $name }。
# @39f4f08a
cause_linking-shared-library-not-loaded-fix = { $case ->
        [driver] 安装 NVIDIA 驱动程序，或者在启动 Docker 时加上 --gpus all。这个库不在工具包中，工具包里只有它的桩库，不能运行任何代码。
       *[other] { $version ->
            [unknown] 把这个库所在的目录
           *[other] 它属于 CUDA { $version }。把该版本的库目录
        }加入 { $system ->
            [windows] PATH
           *[other] LD_LIBRARY_PATH（Windows 上是 PATH）
        }，或者用你现有的工具包重新构建。文件名中的版本号必须一致：建立指向其他版本的符号链接只会掩盖版本不符的问题。
    }
# @4821275f
cause_linking-libstdcxx-too-old = 构建程序时所用的 C 或 C++ 库，比它运行时找到的更新。
# @c634de48
cause_linking-libstdcxx-too-old-fix = { $packages ->
        [conda] conda 环境中的 libstdc++ 比编译器的旧。请更新环境中的 libstdcxx-ng 软件包，或者用 conda 自己的编译器构建。
       *[other] 构建和运行时使用相同的编译器和环境。已激活的 conda 环境常常带有较旧的 libstdc++。
    }
