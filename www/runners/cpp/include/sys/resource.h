// WASI has no limits to set. The stack that programs ask for is there already.
#pragma once

#include_next <sys/resource.h>

typedef unsigned long long rlim_t;
struct rlimit {
  rlim_t rlim_cur, rlim_max;
};
enum { RLIMIT_CPU, RLIMIT_FSIZE, RLIMIT_DATA, RLIMIT_STACK, RLIMIT_CORE, RLIMIT_AS = 9 };
#define RLIM_INFINITY (~0ULL)

static inline int getrlimit(int resource, struct rlimit* limit) {
  limit->rlim_cur = limit->rlim_max = RLIM_INFINITY;
  return 0;
}

static inline int setrlimit(int resource, const struct rlimit* limit) { return 0; }
