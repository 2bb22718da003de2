#include_next <stdio.h>

// Gone from the standards, but not from glibc, nor from the solutions of these problems' day.
#ifdef __cplusplus
extern "C"
#endif
char* gets(char* line);
