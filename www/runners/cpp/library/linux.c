// Functions that WASI's C library lacks, or in which it differs from glibc. They are weak, because
// a program may have its own.

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/types.h>

#include "judge.h"

#define WEAK __attribute__((weak))

WEAK char* gets(char* line) {
  if (!fgets(line, INT_MAX, stdin)) return NULL;
  line[strcspn(line, "\n")] = 0;
  return line;
}

// Windows' commands fail harmlessly on a judge.
WEAK int system(const char* command) {
  const int NOT_FOUND = 127 << 8;
  if (command && (!strncasecmp(command, "pause", 5) || !strcasecmp(command, "cls"))) return NOT_FOUND;
  __judge_beyond("other programs");
}

int __wrap_pthread_create(void* thread, const void* options, void* start, void* argument) {
  __judge_beyond("threads");
}

// A program that runs out of time is ended with its buffers unsent. So its first output goes out
// piece by piece, then line by line, and only after that in blocks, which is much faster.
static int writes;
enum { WRITES_BY_PIECE = 200, WRITES_BY_LINE = 500 };

bool __judge_writes_through(void) { return writes < WRITES_BY_PIECE; }

ssize_t __real_writev(int, const void*, int);
ssize_t __wrap_writev(int file, const void* pieces, int count) {
  if (file == fileno(stdout) && ++writes == WRITES_BY_LINE) setvbuf(stdout, NULL, _IOFBF, 0);
  return __real_writev(file, pieces, count);
}

// Lets the page see how much had been printed when a check went off.
__attribute__((export_name("flush"))) void __judge_flush(void) { fflush(stdout); }

// A file that was meant for tests at home cuts the program off from the judge.
FROM_PAGE(redirected) void __judge_redirected(const char* path, bool is_input);
FILE* __real_freopen(const char*, const char*, FILE*);
FILE* __wrap_freopen(const char* path, const char* mode, FILE* file) {
  bool is_judges = file == stdin || file == stdout;
  if (is_judges && path && strncmp(path, "/dev/", 5)) __judge_redirected(path, file == stdin);
  return __real_freopen(path, mode, file);
}

// Linux pads a mapped file with zeros, and fast readers stop at the first of them.
void* __real_mmap(void*, size_t, int, int, int, off_t);
void* __wrap_mmap(void* at, size_t length, int protection, int flags, int file, off_t offset) {
  return __real_mmap(at, length + 1, protection, flags, file, offset);
}

typedef int Compare(const void*, const void*);

static void merge_sort(char* items, size_t count, size_t size, Compare* compare, char* spare) {
  if (count < 2) return;
  char *left = items, *middle = items + count / 2 * size, *right = middle;
  char *end = items + count * size, *to = spare;
  merge_sort(left, count / 2, size, compare, spare);
  merge_sort(right, count - count / 2, size, compare, spare);
  for (; left < middle; to += size) {
    char** from = right == end || compare(left, right) <= 0 ? &left : &right;
    memcpy(to, *from, size);
    *from += size;
  }
  memcpy(items, spare, to - spare);
}

// glibc's is a merge sort. So it keeps equal items in order, and it works with a comparer that
// returns `a > b`.
WEAK void qsort(void* items, size_t count, size_t size, Compare* compare) {
  char* spare = malloc(count * size);
  merge_sort(items, count, size, compare, spare);
  free(spare);
}
