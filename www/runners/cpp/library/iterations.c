// A worker can't be interrupted, so a program that may never end has to call the page by itself.

#include "judge.h"

FROM_PAGE(checkTime) void __judge_check_time(void);
// How much of the time for watching the loops has passed, from 0 to 1.
FROM_PAGE(watched) double __judge_watched(void);
FROM_PAGE(blame) void __judge_blame(const char* defect, int line, double iterations);
FROM_PAGE(timeUp) void __judge_time_up(void);

enum { SLOTS = 1024, ITERATIONS_PER_WATCH = 251, BLOCKS_PER_CHECK = 4096 };
enum { RECURSION, COUNTING_LOOP, OPEN_LOOP };
// A loop that counts or reads is most likely just slow, until it has gone round this often.
enum { MANY_ITERATIONS = 20000 };

// A checked build counts the iterations of each loop, and the calls of each recursive function: see
// loops.js. Time is counted in iterations, of whichever loop.
typedef struct {
  long long line, kind, recent, iterations, entered_at, last_at, longest;
} Loop;

static Loop loops[SLOTS];
// Only the second half of the watch is recent. Loops that end, such as reading, are over by then.
static long long now, halfway;

static Loop* busier(Loop* best, Loop* other) {
  return best && best->recent >= other->recent ? best : other;
}

// Names the place to blame, and perhaps another.
static void blame(void) {
  Loop *busiest = 0, *busiest_loop = 0, *unending = 0;
  for (Loop* it = loops; it < loops + SLOTS; it++) {
    if (it->recent) busiest = busier(busiest, it);
    if (!it->recent || it->kind == RECURSION) continue;
    busiest_loop = busier(busiest_loop, it);
    // The innermost loop that has gone on for all of the second half, and is keeping its pace.
    bool lasts = it->entered_at <= halfway && now - it->last_at <= 2 * it->longest;
    if (lasts) unending = busier(unending, it);
  }
  if (busiest_loop != unending) busiest = busiest_loop;
  bool endless = unending && (unending->kind == OPEN_LOOP || unending->iterations >= MANY_ITERATIONS);
  if (!endless) __judge_blame(busiest->kind == RECURSION ? "busy-recursion" : "busy-loop", busiest->line, 0);
  if (endless || (unending && unending->line != busiest->line))
    __judge_blame("long-loop", unending->line, unending->iterations);
  __judge_time_up();
}

int __judge_enter_loop(int slot) {
  Loop* loop = &loops[slot % SLOTS];
  loop->entered_at = loop->last_at = now;
  return loop->iterations = loop->longest = 0;
}

int __judge_iterate(int slot, int line, int kind) {
  Loop* loop = &loops[slot % SLOTS];
  if (++now - loop->last_at > loop->longest) loop->longest = now - loop->last_at;
  loop->line = line, loop->kind = kind, loop->last_at = now;
  loop->iterations++;
  if (halfway) loop->recent++;
  if (now % ITERATIONS_PER_WATCH != 0) return 0;
  if (halfway && __judge_watched() >= 1) blame();
  if (!halfway && __judge_watched() >= 0.5) halfway = now;
  return 0;
}

// In a mutant, Clang calls this at the start of every basic block.
void __sanitizer_cov_trace_pc(void) {
  static unsigned blocks;
  if (++blocks % BLOCKS_PER_CHECK == 0) __judge_check_time();
}
