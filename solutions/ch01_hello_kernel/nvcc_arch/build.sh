# This program is for a class whose GPUs range from sm_75 to ones that are not yet made.
# It must carry PTX that every one of them can use, whichever GPU you have yourself.

# -arch=sm_75 stores machine code for sm_75, and also PTX, which the driver can compile for any
# later GPU. Nothing works backwards, so name the oldest GPU that the program must run on.
nvcc -arch=sm_75 hello.cu -o hello
