// For parsing a program with 64-bit pointers, where int64_t is a long as on Linux: see blame.js.
#pragma once

#define __DEFINED_int64_t
#define __DEFINED_uint64_t
typedef long int64_t;
typedef unsigned long uint64_t;

// WASI's headers insist on 32 bits, and assert the layouts of their structures.
#define __wasm32__ 1
#define _Static_assert(...)
#include <wasi/api.h>
#undef _Static_assert
