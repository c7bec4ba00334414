"""Storage, processes, errors and messages. It knows nothing of CUDA."""
