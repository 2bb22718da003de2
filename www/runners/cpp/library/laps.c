// Counts the laps of each loop in a checked build (see loops.js), and shows the page a sample of
// those and of the calls of recursive functions.

#include "judge.h"

FROM_PAGE(sample) void __judge_sample(int line, double laps);

// A prime, so that the samples don't fall into step with the program's loops.
enum { STRIDE = 251, LINES = 1 << 14 };

// Since each loop was last entered, by its line.
static long long laps[LINES];

static int sometimes_sample(int line, long long laps) {
  static int until_sample = STRIDE;
  if (--until_sample == 0) {
    until_sample = STRIDE;
    __judge_sample(line, laps);
  }
  return 0;
}

int __judge_enter_loop(int line) { return laps[line % LINES] = 0; }
int __judge_lap(int line) { return sometimes_sample(line, ++laps[line % LINES]); }
int __judge_recurse(int line) { return sometimes_sample(line, 0); }
