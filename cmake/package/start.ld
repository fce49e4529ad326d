/* A linker script, so that -lobjc-rewrite-start links the object beside it. */
INPUT(start.o)
