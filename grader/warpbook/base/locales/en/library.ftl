# Calls of cuBLAS and cuRAND. $name is an argument's, as the library's documentation has it.
library-argument = argument `{ $name }` of { $call }
library-place = { $byte ->
        [0] { $buffer }
       *[other] byte { $byte } of { $buffer }
    }

library-null-pointer = The { library-argument } is a null pointer.
library-advice-address = Pass the address of a variable, as in `&alpha` or `&handle`.

library-host-pointer = The { library-argument } points to host memory, which the GPU cannot reach.
library-advice-device-buffer = Allocate a device buffer with cudaMalloc and pass that pointer. Data moves to and from it with cudaMemcpy.
library-advice-device-mode = In CUBLAS_POINTER_MODE_DEVICE, scalars and results are in device memory. To use host variables, set CUBLAS_POINTER_MODE_HOST with cublasSetPointerMode.
library-advice-pointer-array = The array of pointers must itself be in device memory: fill it on the host, then copy it to a buffer from cudaMalloc.

library-device-pointer = The { library-argument } points into { $buffer } on the device, but the host is to use it.
library-advice-host-mode = Pass the address of a host variable, or first call cublasSetPointerMode with CUBLAS_POINTER_MODE_DEVICE.
library-advice-host-generator = A generator from curandCreateGeneratorHost fills host arrays. For a device buffer, use curandCreateGenerator.

library-freed = The { library-argument } points into { $buffer }.
library-misaligned = The { library-argument } is { library-place }, an address that is not a multiple of { $alignment }.
library-advice-align = Start on a whole element. Normal numbers are stored in pairs, so start those on an even one.

library-overrun = The { library-argument } must span { $elements ->
        [one] { $elements } element
       *[other] { $elements } elements
    } of { $size ->
        [one] { $size } byte
       *[other] { $size } bytes
    }, but it is { library-place }.
library-overruns-host = { $call } needs { $bytes } bytes at `{ $name }`, but the host array or variable there is smaller.
library-advice-count = The call counts elements, and cudaMalloc counts bytes: check both, the element's type, and any increment.

library-short-leading = { $call } was given { $leading } = { $value }, but each column of `{ $name }` is stored as { $rows } elements.
library-advice-column-major = cuBLAS's matrices are column-major: the leading dimension is the distance between columns as they are stored, before any transposition, and usually the number of rows. Check it, the sizes, and the allocation.

library-unwritten = Through `{ $name }`, { $call } reads { $target }, which nothing has written.
library-advice-beta = Unless beta is 0, the result starts from what is already there: pass beta = 0, or fill the buffer first.

library-output-is-input = { $call } was given the same memory for `{ $output }` and `{ $input }`, so some threads overwrite what others have yet to read.
library-geam-in-place = { $call } can write over `{ $name }` only if that is not transposed and has the leading dimension of `C`.
library-advice-second-buffer = Put the result in a buffer of its own.

library-bad-value = { $call } was given { $name } = { $value }, which it does not accept.
library-advice-size = A size cannot be negative: check that it was given a value, and the order of the arguments.
library-advice-constant = Pass one of the library's constants for this argument, such as CUBLAS_OP_N rather than 'N'.
library-advice-increment = An increment is the distance between a vector's elements: 1 if they are next to each other.
library-advice-transfer = The element's size, the increments and the leading dimensions must all be positive.

library-gemm-types = { $call } has no product for these types of A, B, C and the computation.
library-advice-gemm-types = A and B need one type. With CUBLAS_COMPUTE_32F, C has that type or is float. With CUBLAS_COMPUTE_16F all are half, and with CUBLAS_COMPUTE_64F all are double.
library-gemm-bytes = { $call } multiplies 8-bit integers only if lda and ldb are multiples of 4.
library-advice-pad = Pad each column to a multiple of 4 elements.

library-unknown-handle = { $call } was given a handle that { $creator } has not set.
library-advice-create = Call { $creator } first, check that it succeeded, and that it set this very variable, not a copy of it.
library-destroyed-handle = { $call } was given a handle that has been destroyed.
library-advice-destroy-last = Destroy a handle once, after its last use.

library-first-use-in-capture = { $call } is this generator's first use, which allocates memory. A stream capture forbids that.
library-advice-generate-first = Call curandGenerateSeeds, or generate some numbers, before the capture begins.

library-odd-count = { $call } was asked for { $count } numbers. It makes them in pairs, so it made none.
library-advice-even-count = Round the count up to an even number, and allocate that many.
