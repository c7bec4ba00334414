# @af38fab9
cause_atomics-atomicadd-in-cpp-file = { $name } 只在按 CUDA 编译的代码中才有声明。这个文件交给了主机编译器；即使用的是 nvcc，.cpp 和 .c 文件也会如此。
# @c622a12f
cause_atomics-atomicadd-in-cpp-file-fix = 把设备代码移到 .cu 文件中，或者把文件后缀改为 .cu，或者传入 -x cu。多包含头文件没有用。
# @c5a0a3bc
cause_atomics-atomicadd-undefined-old-arch = 在当前目标架构下，nvcc 不认识 { $name }。很旧的工具包默认为 sm_10 编译，而该架构没有原子操作。
# @d1c0305f
cause_atomics-atomicadd-undefined-old-arch-fix = 用 -arch 指定较新的架构，在 Visual Studio 中则设置 Code Generation。如果只有编辑器报错而构建成功，那是 IntelliSense 的误报，可以忽略。
# @d16f541d
cause_atomics-atomic-needs-address = 传给 { $name } 的第一个参数是值。原子函数需要知道在内存的什么位置操作。
# @a45dd4e6
cause_atomics-atomic-needs-address-fix = 传入元素的地址，例如 atomicAdd(&bins[i], 1)。
# @32c4ac0f
cause_atomics-atomicadd-double-old-arch = 对 double（可能藏在 typedef 后面）使用 atomicAdd 需要 sm_60 或更新的架构。{ $target ->
        [unknown] CUDA 13 之前的工具包默认为更旧的架构编译。
       *[other] 这次构建的目标架构是 sm_{ $target }。
    }
# @2ca23f43
cause_atomics-atomicadd-double-old-arch-fix = { $gpu_has_it ->
        [no] 你的 GPU（sm_{ $gpu }）不支持它：请用 atomicCAS 循环实现加法。
       *[other] { $retarget }（也可以选你的 GPU 支持的更新架构），并从构建中删去较旧的目标架构。
    }如果 typedef 的类型不是 double，就把它改成 atomicAdd 接受的类型。
# @ec528de3
cause_atomics-atomicadd-double-redefined = 代码自己定义了 double 版的 atomicAdd，而从 sm_60 起 CUDA 也提供了这个函数。
# @947a3164
cause_atomics-atomicadd-double-redefined-fix = 删除你的定义，或者把它放在 `#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600` 之下。
# @7c911779
cause_atomics-atomicadd-unsupported-type = atomicAdd 没有适用于这种计数器类型的重载。它只支持少数几种确切的类型，大小相同而名称不同的类型也不行。
# @6a34108e
cause_atomics-atomicadd-unsupported-type-fix = 把计数器声明为 int、unsigned int、unsigned long long、float 或 double，且不带 const 和 volatile。任何架构都没有 char、short、long 或 size_t 的版本；对较窄的计数器强制转换指针，会覆盖与它相邻的数据。
# @8bf19877
cause_atomics-atomic-unsupported-type = { $name } 没有适用于这些类型的重载。除加法和交换外，原子函数只接受某些整数类型。
# @d7e54a62
cause_atomics-atomic-unsupported-type-fix = 使用 int 或 unsigned int。对于 float，借助 __float_as_int 和 __int_as_float，对它的二进制位写一个 atomicCAS 循环。
