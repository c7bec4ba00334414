# @518285cf
cause_device_code-std-cout-in-kernel = 设备代码使用了 std::cout 之类的 C++ 输入输出流。这些流只存在于主机上。
# @520cae4e
cause_device_code-std-cout-in-kernel-fix = 在核函数中使用 <cstdio> 的 printf，或者把值复制回主机再输出。
# @6c62ed37
cause_device_code-std-vector-in-kernel = 设备代码使用了 std::vector 或其他仅限主机的容器。它们的成员函数不能在 GPU 上运行。
# @674974d3
cause_device_code-std-vector-in-kernel-fix = 把元素复制到设备内存，再把指针和长度传给核函数；对于 thrust::device_vector，用 thrust::raw_pointer_cast(v.data()) 取得指针。线程内的临时空间请用定长数组。
# @4afc38ee
cause_device_code-rand-in-kernel = 设备代码调用了 { $name }。C 库的随机数只能在主机上使用。
# @b5b0a6cc
cause_device_code-rand-in-kernel-fix = 给每个线程一个 curandState（来自 <curand_kernel.h>），或者在主机上生成随机数再复制过去。
# @89b0ec48
cause_device_code-runtime-call-in-kernel = 设备代码调用了 { $name }。CUDA 运行时的这部分功能是给主机用的，由主机从外部管理 GPU。
# @da794ccb
cause_device_code-runtime-call-in-kernel-fix = 分配、复制和等待都放在主机代码中，写在启动前后。在核函数内部，用赋值来复制，用 __syncthreads() 等待整个线程块。
# @f94b8887
cause_device_code-host-library-in-kernel = 设备代码调用了主机标准库中的 { $name }。除了 printf、malloc 和数学函数，标准库在 GPU 上几乎都不可用。
# @3cff30bf
cause_device_code-host-library-in-kernel-fix = 使用 cuda::std（<cuda/std/...>）或 Thrust 中的对应功能，或者自己写一个小的 __device__ 函数，或者把这项工作放到主机上做。
# @14cc9594
cause_device_code-host-constructor-in-device = 设备代码创建或销毁了对象，而 { $name } 只能在主机上运行。构造函数和析构函数与其他函数一样，不会沿用其他成员的执行空间。
# @9b214c10
cause_device_code-host-constructor-in-device-fix = 给构造函数或析构函数加上 __host__ __device__。
# @f3ca9b97
cause_device_code-host-function-in-kernel = 设备代码调用了只能在主机上运行的函数（{ $name }）。没有执行空间限定符的函数只会为 CPU 编译。
# @1d25e19c
cause_device_code-host-function-in-kernel-fix = 给这个函数（{ $name }）的声明和定义都加上 __device__；如果 CPU 也要调用它，就加上 __host__ __device__。
# @95e5d715
cause_device_code-host-function-in-kernel-name = 名称未知
# @651d4477
cause_device_code-constexpr-host-function = 设备代码调用了主机的 constexpr 函数 { $name }。nvcc 默认不为 GPU 编译这类函数。
# @fdac700d
cause_device_code-constexpr-host-function-fix = 使用设备自己的函数，如 min、max、fminf，或者 cuda::std 中的对应函数。也可以传入 --expt-relaxed-constexpr。
# @058c6e5b
cause_device_code-host-call-in-host-device = 同时为主机和设备编译的函数调用了只能在主机上运行的函数（{ $name }）。nvcc 可能只给出警告，但这次调用在 GPU 上无法执行。
# @5db40ea9
cause_device_code-host-call-in-host-device-fix = 给被调用的函数也加上 __host__ __device__，或者让调用者只在主机上运行。也可以把这次调用放在 `#ifndef __CUDA_ARCH__` 之下，再在 #else 之下为 GPU 完成同样的工作。
# @5983a2b9
cause_device_code-host-call-in-host-device-name = 名称未知
# @3cd8d4d7
cause_device_code-device-builtin-from-host = 主机代码调用了原子函数或其他 GPU 内置函数。它们只能在设备代码中使用。
# @b15af9be
cause_device_code-device-builtin-from-host-fix = 把调用移到核函数或 __device__ 函数中。在主机上，用 cudaDeviceSynchronize() 等待 GPU，用普通的加法计数。
# @7e19228d
cause_device_code-device-function-from-host = 主机代码调用了只为 GPU 编译的函数（{ $name }）。
# @65af13d1
cause_device_code-device-function-from-host-fix = 改从核函数中调用它，或者给它加上 __host__ __device__，让两边都能使用。如果本意是启动它，它必须是 __global__ 函数。
# @1c48ce24
cause_device_code-device-function-from-host-name = 名称未知
# @8d7502da
cause_device_code-host-variable-in-device = 设备代码使用了只在主机上定义的 { $name }。全局变量位于 CPU 的内存中，核函数访问不到。
# @f87941a7
cause_device_code-host-variable-in-device-fix = 把值作为参数传给核函数，或者把变量声明为 __device__ 或 __constant__，再用 cudaMemcpyToSymbol 设置。constexpr 数值可以直接使用。
# @df1822f0
cause_device_code-device-variable-on-host = 主机代码读写了位于 GPU 上的 { $name }。这样能通过编译，但主机访问的只是一个替身，并不是核函数看到的值。
# @8d3d952a
cause_device_code-device-variable-on-host-fix = 用 cudaMemcpyToSymbol 和 cudaMemcpyFromSymbol 复制它。
# @5ede9185
cause_device_code-threadidx-in-host-function = 主机代码使用了 { $name }，而它只在设备代码中才有值。nvcc 会接受这一行，但随后链接会失败。
# @6cd79fa4
cause_device_code-threadidx-in-host-function-fix = 把这一行移到 __global__ 或 __device__ 函数中。
# @087c06a2
cause_device_code-exceptions-in-device = 设备代码中有 throw 或 try。GPU 不支持 C++ 异常。
# @8c68084b
cause_device_code-exceptions-in-device-fix = 把错误标志写入设备内存，再在主机上检查，或者使用 assert。
# @b4c574d7
cause_device_code-extended-lambda-flag = 主机代码中的 lambda 标记成了供设备使用，而 nvcc 只在明确要求时才允许这样做。
# @5b499f79
cause_device_code-extended-lambda-flag-fix = 给 nvcc 传入 --extended-lambda，并把交给核函数的 lambda 写成 `[=] __device__`。
# @20311d75
cause_device_code-conflicting-execution-spaces = 函数的执行空间限定符互相矛盾，或者在声明和定义中不一致。
# @831401f6
cause_device_code-conflicting-execution-spaces-fix = 核函数只用 __global__，它调用的函数用 __device__ 或 __host__ __device__。头文件和定义中的限定符要相同。
# @fb546b1c
cause_device_code-shared-size-not-constant = __shared__ 数组的大小在编译期无法确定。它在每个线程块中占用的空间要在核函数开始之前预留。
# @0e9dbfe4
cause_device_code-shared-size-not-constant-fix = 用 constexpr 值作为大小。或者声明为 `extern __shared__ int tile[];`，并把字节数作为执行配置的第三个参数传入。
# @7e132a5f
cause_device_code-shared-initialized = __shared__ 变量带有初始值。它属于整个线程块，不能由某一个线程的声明来设置。
# @75af6182
cause_device_code-shared-initialized-fix = 声明时不给初始值，让一个线程赋值，并在其他线程读取之前调用 __syncthreads()。
# @bcf63cd8
cause_device_code-shared-in-host-function = 主机函数中声明了 __shared__ 变量。只有正在运行的核函数的线程块才有共享内存。
# @dc521830
cause_device_code-shared-in-host-function-fix = 把它声明在核函数内部。
# @dd811fc2
cause_device_code-device-variable-in-function = 函数内部声明了 __device__ 或 __constant__ 变量。这种变量在整个程序运行期间都存在。
# @a01eb9c1
cause_device_code-device-variable-in-function-fix = 把声明移到文件作用域。如果要的是线程私有的变量，就去掉限定符；如果要的是缓冲区，就用 cudaMalloc。
# @96978c96
cause_device_code-device-variable-dynamic-init = 设备上的某个变量需要运行代码才能得到初始值，而程序启动时 GPU 不会运行任何代码。
# @356c2fa5
cause_device_code-device-variable-dynamic-init-fix = 给它常量初始值，或者改用构造函数为空的类型，再用 cudaMemcpyToSymbol 填入数据。
# @dd860db9
cause_device_code-extern-shared-conflict = 两个 `extern __shared__` 数组同名而类型不同。这类数组都是同一块内存，所以声明必须一致。
# @92184766
cause_device_code-extern-shared-conflict-fix = 给它们起不同的名字，或者只声明一个字节数组，在各个核函数中转换类型。
# @ba3f4e6e
cause_device_code-too-much-shared-memory = 核函数声明的共享内存超过了线程块的上限。定长数组总共不能超过 48 KiB。
# @42ba7fad
cause_device_code-too-much-shared-memory-fix = 使用更小的分块。如果需要更多，就使用 `extern __shared__`，并用 cudaFuncSetAttribute 提高 cudaFuncAttributeMaxDynamicSharedMemorySize。
# @3f75f62d
cause_device_code-too-much-constant-memory = __constant__ 变量所需的空间超过了仅有的 64 KiB。
# @3df5e0f2
cause_device_code-too-much-constant-memory-fix = 把大的表放在全局内存中，并传入指向它的 const 指针。
