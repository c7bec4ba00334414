#include "../../ch17_tensor_cores/challenges/fast_bf16_baseline.cu"
