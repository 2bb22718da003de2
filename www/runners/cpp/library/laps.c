// Counts the laps of each loop in a checked build, and the calls of each recursive function. The
// page reads the table: see loops.js.

#include "judge.h"

// Time is counted in laps, of whichever loop.
typedef struct {
  double line, kind, recent_laps, laps, entered_at, last_lap_at, longest_lap;
} Loop;

FROM_PAGE(watch) void __judge_watch(Loop* loops, int slots, double now);

enum { SLOTS = 1024, LAPS_BETWEEN_LOOKS = 251 };

static Loop loops[SLOTS];
static long long now;

int __judge_enter_loop(int slot) {
  Loop* loop = &loops[slot % SLOTS];
  loop->entered_at = loop->last_lap_at = now;
  return loop->laps = loop->longest_lap = 0;
}

int __judge_lap(int slot, int line, int kind) {
  Loop* loop = &loops[slot % SLOTS];
  double length = ++now - loop->last_lap_at;
  if (length > loop->longest_lap) loop->longest_lap = length;
  loop->line = line, loop->kind = kind, loop->last_lap_at = now;
  loop->recent_laps++, loop->laps++;
  if (now % LAPS_BETWEEN_LOOKS == 0) __judge_watch(loops, SLOTS, now);
  return 0;
}
