# This program is for a class whose GPUs range from sm_75 to ones that are not yet made.
# It must carry PTX that every one of them can use, whichever GPU you have yourself.

# TODO: It builds, but the older GPUs find no code to run. Build it for all of them.
nvcc -arch=sm_90 hello.cu -o hello
