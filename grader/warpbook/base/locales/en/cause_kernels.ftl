# The words for explain/causes/kernels.toml.

cause_kernels-missing-launch-config = A kernel is called like an ordinary function. A launch has to say how many blocks and threads will run it.
cause_kernels-missing-launch-config-fix = Put a launch configuration between the name and the arguments: kernel<<<blocks, threads>>>(arguments).

cause_kernels-launch-of-non-kernel = The function before <<<...>>> is not a kernel. Only one kind of function can be launched, and its declaration says so.
cause_kernels-launch-of-non-kernel-fix = Declare and define it as `__global__ void`. If it is a helper, call it with no <<<...>>>.

cause_kernels-kernel-returns-value = A kernel is declared to return a value. It runs as many threads, after the launch has already returned, so nobody is there to receive one.
cause_kernels-kernel-returns-value-fix = Make the kernel return void. Write the result through a device pointer, and copy it back.

cause_kernels-kernel-is-member = A kernel is declared as a member of a class, which CUDA does not allow.
cause_kernels-kernel-is-member-fix = Make it a free function that takes the object or its data as an argument, and launch that from the member.

cause_kernels-kernel-parameter-not-allowed = A kernel has a kind of parameter that cannot be copied to the GPU: a reference or a variable argument list.
cause_kernels-kernel-parameter-not-allowed-fix = Take numbers and small structs by value, and everything else as a pointer to device memory.

cause_kernels-kernel-parameters-too-large = The kernel's arguments are too large. They are copied at each launch, and may total 4 KiB, or 32 KiB from CUDA 12.1 on.
cause_kernels-kernel-parameters-too-large-fix = Put the large array or struct in device memory, and pass a pointer.

cause_kernels-launch-from-device = Device code launches a kernel. That is dynamic parallelism, which an ordinary build does not support.
cause_kernels-launch-from-device-fix = If a plain call was meant, make the callee __device__ and drop the <<<...>>>. If not, build with -rdc=true and link -lcudadevrt.

cause_kernels-launch-in-cpp-file = The host compiler is reading CUDA code, and knows neither <<<...>>> nor threadIdx and its relatives. nvcc hands .cpp files straight to it, with the headers that they include.
cause_kernels-launch-in-cpp-file-fix = Rename the file to .cu, or pass -x cu. Or keep the kernel and its launch in a .cu file, behind an ordinary function that the .cpp file calls.

cause_kernels-launch-config-malformed = The launch is not written in the form that nvcc expects.
cause_kernels-launch-config-malformed-fix = Write kernel<<<blocks, threads>>>(arguments), with three angle brackets on each side and the parentheses even when they are empty.

cause_kernels-index-without-component = threadIdx, blockIdx, blockDim or gridDim is used as if it were a number. Each is a struct of three.
cause_kernels-index-without-component-fix = Name the component, as in blockIdx.x * blockDim.x + threadIdx.x.

cause_kernels-cuda-keyword-in-host-compiler = The host compiler met a CUDA qualifier such as __host__, __device__ or __global__, which only nvcc knows. Usually it is in a header that a .cpp file includes.
cause_kernels-cuda-keyword-in-host-compiler-fix = In a header for both compilers, hide the qualifiers behind a macro that is empty unless __CUDACC__ is defined. Keep kernels in .cu files.

cause_kernels-qualifier-macro-undefined = { $name } looks like a macro for CUDA's qualifiers, and it is not defined when the host compiler reads this file.
cause_kernels-qualifier-macro-undefined-fix = Define it on both sides of `#ifdef __CUDACC__`: as the qualifiers for nvcc, and as nothing under #else.

cause_kernels-misspelt-cuda-name = The compiler does not know { $name }. It looks like a CUDA name with a slip in its spelling, its capitals or its underscores.
cause_kernels-misspelt-cuda-name-fix = Compare it letter by letter: threadIdx, blockIdx, blockDim, gridDim, __syncthreads, __global__, cudaMemcpy, cudaMemcpyHostToDevice, cudaDeviceSynchronize. The qualifiers have two underscores on each side.
cause_kernels-misspelt-cuda-name-name = a word on this line
