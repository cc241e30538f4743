// A hint for the compiler that builds the module. GCC builds only tests, and needs none.
#pragma once

// Unrolls the loop that follows, whose count is a constant, so that its vectors stay in registers.
#ifdef __clang__
#define CREDENCE_UNROLL _Pragma("unroll")
#else
#define CREDENCE_UNROLL
#endif
