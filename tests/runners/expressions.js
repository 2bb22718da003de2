// Seeded C and C++ programs that do arithmetic on sizes: types × operators × the calls that give one.
// A program holds many expressions, and its input picks which of them to print.

/** Each of these is from 1 to 5,000, and has 64 bits on Linux. */
const C_SIZES = [
  "(stop - text)",
  "(strchr(text, 'b') - text)",
  "strlen(text)",
  "strnlen(text, 4000)",
  'strcspn(text, "b")',
  "sizeof(text)",
  "offsetof(struct Padded, last)",
  "mbstowcs(NULL, text, 0)",
  "labs(-amount)",
];
const CPP_SIZES = [
  "v.size()",
  "ssize(v)",
  "(v.end() - v.begin())",
  "(lower_bound(ALL(v), 2500) - v.begin())",
  "(line.end() - line.begin())",
  "(&v.back() - v.data())",
  "distance(ALL(v))",
  "ranges::distance(v)",
  "count_if(ALL(v), [](int x) { return x % 2; })",
  "word.find('b')",
  "word.length()",
  "bits.count()",
  "multiset<int>{1, 1, 1}.erase(1)",
  "span(v).size_bytes()",
  "tuple_size_v<array<int, 4000>>",
  "SIZE(v)",
  "N",
];

const C_TYPES = ["long", "unsigned long", "long long", "size_t", "ptrdiff_t", "int64_t", "ssize_t"];
const CPP_TYPES = ["auto", "auto", "const auto", "vector<int>::difference_type", "streamsize"];

const NUMBERS = ["3", "-7", "5u", "100000u", "1000000", "1000000000", "5001", "9L", "3000000000"];
const COUNTS = ["1", "19", "20", "31", "33", "40"];

/** Of a size `x`, a number `y` and a shift's count `z`. None can overflow 64 bits with a sign. */
const OPERATIONS = [
  ...["x + y", "x - y", "y - x", "x * y", "x / y", "y / x", "y % x", "x ^ y", "x & y", "x | y"],
  ...[
    "x * x * x",
    "x * y / 7",
    "(x - y) / 2",
    "(x - y) >> 1",
    "(x * y) % 1000000007",
    "-x",
    "-x / 2",
  ],
  ...[
    "~x",
    "x << z",
    "x >> z",
    "x - y < 0",
    "x < y",
    "-x < y",
    "1.0 * (x - y) > 0",
    "(y < 0 ? y : x)",
  ],
];
const ASSIGNMENTS = ["x *= y", "x -= y", "x <<= z", "x = y", "(x = x * x, x *= x)"];

/** Gives a function that picks from a list. This is Lehmer's generator. */
function picker(seed) {
  let state = seed;
  return (list) => {
    state = (state * 48271) % (2 ** 31 - 1);
    return list[state % list.length];
  };
}

function statement(id, pick) {
  const size = pick(id === "c" ? C_SIZES : [...C_SIZES, ...CPP_SIZES, ...CPP_SIZES]);
  const type = pick(id === "c" ? [...C_TYPES, "__auto_type"] : [...C_TYPES, ...CPP_TYPES]);
  const isNamed = pick([true, false]);
  const canChange = isNamed && !type.startsWith("const");
  const parts = { x: isNamed ? "x" : size, y: `(${pick(NUMBERS)})`, z: pick(COUNTS) };
  const operation = pick(canChange ? [...OPERATIONS, ...ASSIGNMENTS] : OPERATIONS);
  const expression = operation.replace(/[xyz]/g, (name) => parts[name]);
  return `${isNamed ? `${type} x = ${size}; ` : ""}SHOW((${expression}));`;
}

const COMMON = `struct Padded { char first[3000], last; };
char text[4500], *stop = text + 4000;
long amount = 2600;
#define SHOW(value) printf("%.0Lf\\n", (long double)(value))`;

const FILL = "memset(text, 'a', 4000); text[3000] = 'b';";

/** The program reads the numbers of some of its `statements`, and prints a line for each. */
export function generate(id, seed, length) {
  const pick = picker(seed);
  const statements = Array.from({ length }, () => statement(id, pick));
  const cases = statements.map((text, index) => `  case ${index}: { ${text} } break;`).join("\n");
  const body = `for (int which; scanf("%d", &which) == 1; ) switch (which) {\n${cases}\n  }`;
  const headers = ["stddef", "stdint", "stdio", "stdlib", "string", "unistd"];
  const c = `${headers.map((name) => `#include <${name}.h>`).join("\n")}
${COMMON}
int main() {
  ${FILL}
  ${body}
}`;
  const cpp = `#include <bits/stdc++.h>
using namespace std;
#define ALL(items) items.begin(), items.end()
#define SIZE(items) items.size()
${COMMON}
template <size_t N> void work(const bitset<N>& bits, vector<int>& v, deque<int>& line, string word) {
  ${body}
}
int main() {
  ${FILL}
  vector<int> v(1200); deque<int> line(2100);
  iota(ALL(v), 1400);
  work(~bitset<3500>(), v, line, text);
}`;
  return { source: id === "c" ? c : cpp, statements };
}
