// What the parts of the library share, and the functions that runner.worker.js gives them.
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

// Ends the run if something has been written to address 0. The page looks only when the run ends,
// and a program that has read its input into an empty vector may never get there.
FROM_PAGE(nullPointer) __attribute__((noreturn)) void __judge_null_pointer(void);
static inline void __judge_guard_null(void) {
  // See NULL_PAGE in memory.js.
  const unsigned long long UNTOUCHED = 0xa5a5a5a5a5a5a5a5;
  volatile unsigned long long* volatile page = 0;
  if (page[0] != UNTOUCHED || page[1] != UNTOUCHED) __judge_null_pointer();
}

// Defined before each program: whether it prints with both cout and stdio (see streams.cpp), and
// whether its `long` has been given 64 bits.
extern const int __judge_mixes_output, __judge_widened;

#ifdef __cplusplus
}
#endif
