# @2933dfde
cause_kernels-missing-launch-config = 代码像调用普通函数那样调用了核函数。启动核函数时必须说明用多少线程块和线程来运行。
# @a75df2a2
cause_kernels-missing-launch-config-fix = 在函数名和参数之间写上执行配置：kernel<<<blocks, threads>>>(arguments)。
# @bb3a7d09
cause_kernels-launch-of-non-kernel = <<<...>>> 前面的函数不是核函数。只有一种函数可以启动，而且要在声明中标明。
# @55ae056b
cause_kernels-launch-of-non-kernel-fix = 把它声明并定义为 `__global__ void`。如果它是辅助函数，调用时就不要写 <<<...>>>。
# @1c4a290a
cause_kernels-kernel-returns-value = 核函数声明了返回值。核函数由许多线程执行，而且执行时启动语句已经返回，所以没有谁来接收返回值。
# @cdc81afa
cause_kernels-kernel-returns-value-fix = 让核函数返回 void。通过设备指针写出结果，再复制回来。
# @bb192cc5
cause_kernels-kernel-is-member = 核函数声明成了类的成员，CUDA 不允许这样做。
# @9379827f
cause_kernels-kernel-is-member-fix = 把它改成以对象或其数据为参数的非成员函数，再从成员函数中启动。
# @29ea156e
cause_kernels-kernel-parameter-not-allowed = 核函数有无法复制到 GPU 的参数：引用或可变参数列表。
# @1ada59fe
cause_kernels-kernel-parameter-not-allowed-fix = 数值和小的结构体按值传递，其余的都用指向设备内存的指针传递。
# @4ec213d5
cause_kernels-kernel-parameters-too-large = 核函数的参数太大。每次启动都要复制参数，总大小最多为 4 KiB，从 CUDA 12.1 起为 32 KiB。
# @952678e9
cause_kernels-kernel-parameters-too-large-fix = 把大的数组或结构体放在设备内存中，改为传递指针。
# @1fcd7fb1
cause_kernels-launch-from-device = 设备代码启动了核函数。这属于动态并行，普通的构建不支持。
# @6918d478
cause_kernels-launch-from-device-fix = 如果本意是普通调用，就把被调用的函数改为 __device__，并去掉 <<<...>>>。否则，用 -rdc=true 构建，并链接 -lcudadevrt。
# @f9079cd1
cause_kernels-launch-in-cpp-file = 主机编译器读到了 CUDA 代码，而它既不认识 <<<...>>>，也不认识 threadIdx 之类的变量。nvcc 会把 .cpp 文件连同其中包含的头文件直接交给主机编译器。
# @bb1676d5
cause_kernels-launch-in-cpp-file-fix = 把文件后缀改为 .cu，或者传入 -x cu。也可以把核函数和启动语句放在 .cu 文件中，用普通函数封装起来，供 .cpp 文件调用。
# @8cd87d68
cause_kernels-launch-config-malformed = 启动语句的写法不符合 nvcc 的要求。
# @9423c6a8
cause_kernels-launch-config-malformed-fix = 写成 kernel<<<blocks, threads>>>(arguments)：两边各三个尖括号，即使没有参数也要写圆括号。
# @159d5e42
cause_kernels-index-without-component = 代码把 threadIdx、blockIdx、blockDim 或 gridDim 当成了数值。它们都是有三个分量的结构体。
# @dafd89b4
cause_kernels-index-without-component-fix = 写明分量，例如 blockIdx.x * blockDim.x + threadIdx.x。
# @fe2d5db4
cause_kernels-cuda-keyword-in-host-compiler = 主机编译器遇到了 __host__、__device__ 或 __global__ 之类的 CUDA 限定符，而只有 nvcc 认识它们。限定符通常出现在 .cpp 文件包含的头文件中。
# @732df0af
cause_kernels-cuda-keyword-in-host-compiler-fix = 在两种编译器共用的头文件中，用宏代替限定符，并让这个宏在未定义 __CUDACC__ 时为空。核函数放在 .cu 文件中。
# @19b189fb
cause_kernels-qualifier-macro-undefined = { $name } 像是代表 CUDA 限定符的宏，而主机编译器读取这个文件时它没有定义。
# @fb05467a
cause_kernels-qualifier-macro-undefined-fix = 在 `#ifdef __CUDACC__` 的两个分支中都定义它：对 nvcc 定义为限定符，在 #else 之下定义为空。
# @f6a6f567
cause_kernels-misspelt-cuda-name = 编译器不认识这一行中的一个名称（{ $name }）。它像是 CUDA 的名称，但拼写、大小写或下划线有误。
# @4963535e
cause_kernels-misspelt-cuda-name-fix = 逐个字母对照：threadIdx、blockIdx、blockDim、gridDim、__syncthreads、__global__、cudaMemcpy、cudaMemcpyHostToDevice、cudaDeviceSynchronize。限定符的两边各有两个下划线。
# @638603d8
cause_kernels-misspelt-cuda-name-name = 不确定是哪一个
