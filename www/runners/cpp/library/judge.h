// What the parts of the library share, and the functions that execute.js gives them.
#pragma once

#include <stdbool.h>

#define FROM_PAGE(name) __attribute__((import_module("judge"), import_name(#name)))

#ifdef __cplusplus
extern "C" {
#endif

// Ends the run, because the program needs `what`, which a browser lacks.
FROM_PAGE(beyond) __attribute__((noreturn)) void __judge_beyond(const char* what);

// True for a program's first writes, which go out at once so that a time-out can show them.
bool __judge_writes_through(void);

// Defined before each program: whether it prints with both cout and stdio. See streams.cpp.
extern const int __judge_mixes_output;

#ifdef __cplusplus
}
#endif
