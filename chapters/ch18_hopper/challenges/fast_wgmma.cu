// The same product is timed as in chapter 17.
#include "../../ch17_tensor_cores/challenges/fast_bf16.cu"
