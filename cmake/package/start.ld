/* A linker script, so that -lobjc-rewrite-start links the object beside it,
   and GCD if the program uses it. */
INPUT(start.o@if_used@)
