// habits.test.js explains the fields.

import { refused } from "../modes.js";

export const habits = [
  {
    name: "what C++ would refuse",
    input: "3 9000000000\nsecond line\n",
    source: String.raw`#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <stdbool.h>
#include <limits.h>
#include <math.h>
#include <setjmp.h>
typedef struct { int key, id; } Item;
int ascending(const void *a, const void *b) { const int *x = a, *y = b; return *x - *y; }
int by_key(Item *a, Item *b) { return a->key > b->key; }
int read() { int n; scanf("%d", &n); return n; }
inline static long square(long x) { return x * x; }
jmp_buf back;
int main() {
  int n = read(), new = 1, class = 2, *p = malloc(4 * n);
  long big; char line[99], *rest = NULL; size_t room = 0;
  scanf("%ld\n", &big);
  getline(&rest, &room, stdin);
  for (int i = 0; i < n; i++) p[i] = n - i;
  qsort(p, n, sizeof *p, ascending);
  Item items[40];
  for (int i = 0; i < 40; i++) items[i] = (Item){.key = i * 7 % 3, .id = i};
  qsort(items, 40, sizeof(Item), by_key);
  for (int i = 0; i < 40; i++) printf("%d ", items[i].id);
  long long before = strlen("") - 1;
  bool yes = true;
  printf("%d %d %d %ld %ld %zu %lld %s", p[0], new, class, square(100000), LONG_MIN, sizeof(long), before, rest);
  printf("%d %ld %d %.2f %c %d\n", strlen(rest), strchr(rest, 'l') - rest, big, sqrt(n), 'a', yes);
  snprintf(line, sizeof line, "%lu", strtoul("9000000000", NULL, 10));
  if (!setjmp(back)) longjmp(back, 1);
  puts(line);
}`,
  },
  {
    name: "old C, with no headers and no types",
    input: "2 1\nrest\n",
    source: `a[2], y1;
compare(x, y) int *x, *y; { return *x - *y; }
nothing() { return; }
main() {
  char line[9];
  scanf("%d%d ", a, a + 1); gets(line); nothing(); later();
  printf("%d %d %s", compare(a, a + 1), y1, line);
}
void later() {}`,
  },
  {
    name: "names from headers that are not included",
    source: `#include <stdio.h>
#include <sys/time.h>
#include <unistd.h>
int index[3], y0, round[2];
int main() { index[1] = round[1] = 2; printf("%d", index[1] + round[1] + y0); }`,
  },
  {
    name: "a nested function",
    source: "int main() {\n  int zero() { return 0; }\n  return zero();\n}",
    expect: "unjudgeable",
    line: 2,
    message: /nested functions/,
  },
  refused(
    "an assertion that a pointer has 64 bits",
    '#include <fcntl.h>\n_Static_assert(sizeof(void*) == 8, "");\nint main() {}',
    "_Static",
    /64 bits/,
    "unjudgeable",
  ),
  {
    name: "a misspelt function",
    source: '#include <stdio.h>\nint main() {\n  prinft("1");\n}',
    expect: "uncompilable",
    line: 3,
    message: /^prinft is used, but never defined/,
  },
  {
    name: "a null pointer",
    source: "int *volatile p;\nint main() {\n  return *p;\n}",
    expect: "crashed",
    line: 3,
  },
];
