# A kernel's printf.
printf-host-only-length = A GPU's printf does not know the length in { $conversion }, so there the values from that one on can come out wrong.
printf-advice-cast = It knows only h, l and ll: cast the value to unsigned long long, and print it with %llu.
