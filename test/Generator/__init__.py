"""Random, well-defined programs, with native Clang as the judge of the rewriter."""
