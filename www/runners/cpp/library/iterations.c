// A worker can't be interrupted, so a program that may never end has to call the page by itself.

#include "judge.h"

// A checked build counts the iterations of each loop, and the calls of each recursive function, in
// a table that loops.js reads. Time is counted in iterations, of whichever loop.
typedef struct {
  double line, kind, recent_iterations, iterations, entered_at, last_iteration_at, longest_iteration;
} Loop;

FROM_PAGE(watch) void __judge_watch(Loop* loops, int slots, double now);
FROM_PAGE(checkTime) void __judge_check_time(void);

enum { SLOTS = 1024, ITERATIONS_PER_WATCH = 251, BLOCKS_PER_CHECK = 4096 };

static Loop loops[SLOTS];
static long long now;

int __judge_enter_loop(int slot) {
  Loop* loop = &loops[slot % SLOTS];
  loop->entered_at = loop->last_iteration_at = now;
  return loop->iterations = loop->longest_iteration = 0;
}

int __judge_iterate(int slot, int line, int kind) {
  Loop* loop = &loops[slot % SLOTS];
  double length = ++now - loop->last_iteration_at;
  if (length > loop->longest_iteration) loop->longest_iteration = length;
  loop->line = line, loop->kind = kind, loop->last_iteration_at = now;
  loop->recent_iterations++, loop->iterations++;
  if (now % ITERATIONS_PER_WATCH == 0) __judge_watch(loops, SLOTS, now);
  return 0;
}

// In a mutant, Clang calls this at the start of every basic block.
void __sanitizer_cov_trace_pc(void) {
  static unsigned blocks;
  if (++blocks % BLOCKS_PER_CHECK == 0) __judge_check_time();
}
