// habits.test.js explains the fields. A compile takes seconds, so each program packs many habits.

import { BITS, modes, refused } from "../modes.js";

const endings = `${BITS}struct Node { int value; Node* next; };
Node* volatile nothing;
int deep(int n) { volatile int here = n; return n ? deep(n - 1) + here - n + 1 : 0; }
int main() {
  string mode; int n;
  cin >> mode >> n;
  if (mode == "assert") assert(mode.size() > 9);
  if (mode == "divide") cout << 100 / n;
  if (mode == "wild") cout << *(int*)(size_t)(n * 1000000LL);
  if (mode == "null") cout << nothing->value;
  if (mode == "empty") { vector<int> none(n); *(volatile int*)&none[0] = 1; }
  if (mode == "unsized") { vector<int> none; cin >> none[0] >> none[1]; for (;;) nothing = nothing; }
  if (mode == "unscanned") { vector<long> none; scanf("%ld", &none[n]); for (;;) nothing = nothing; }
  if (mode == "words") { vector<string> none; cin >> none[n]; abort(); }
  if (mode == "at") cout << vector<int>(2).at(n);
  if (mode == "stoi") cout << stoi(mode);
  if (mode == "throw") throw n;
  if (mode == "abort") abort();
  if (mode == "exit") exit(n);
  if (mode == "hoard") for (;;) nothing = new Node[n];
  if (mode == "deep") cout << deep(n);
  if (mode == "thread") thread([] {}).join();
  if (mode == "shell") system("true");
  if (mode == "distance") cout << (&mode.back() - &mode[0]) * n;
  if (mode == "infinite") cout << min(9LL, (long long)(7.0 / n));
  if (mode == "float") cout << (int)(0.0f / n);
  if (mode == "extended") cout << (int)(-7.0L / n);
  if (mode == "reserve") { vector<int> room; room.reserve(9); room[n] = 4; cout << room[n]; }
}`;

export const habits = [
  {
    name: "64-bit long and sizes",
    input: "5368710 400 9000000000 -9000000001 18000000000 77\n",
    source: String.raw`${BITS}#define sz(x) (x).size()
#define LEN(x) (long long)(x).size()
#define SZ size()
#define pf printf
typedef long int li;
void show(int x) { cout << "int "; }
void show(long x) { cout << x << " "; }
void show(long long x) { cout << x << " "; }
void show(unsigned long x) { cout << x << " "; }
void show(unsigned long long x) { cout << x << " "; }
template <size_t N> size_t ones(const bitset<N>& bits) { return bits.count(); }
struct Trie { int count = 0; void find(int) { count++; } int size() const { return count; } };
struct Sets { vector<int> length; int capacity; Sets(int n) : length(n), capacity(n) {} };
struct Mod { long value; Mod(long x) : value(x) {} Mod(long long x) : value(x) {} };
struct Hash { size_t operator()(long x) const { return x * 0x9e3779b97f4a7c15UL; } };
int main() {
  long a[2]; int64_t z; long long q; size_t big; unsigned long small;
  scanf("%ld %ld %ld %Ld %zu %lu", a, a + 1, &z, &q, &big, &small);
  printf("%ld %ld %Ld %zu %5lu|%-4lx|%%ld\n", a[0] * a[1], max(z, 0L), q, big, small, small);
  cout << sizeof(long) << sizeof(size_t) << sizeof(li) << sizeof(long double) << " " << LONG_MAX;
  cout << " " << (1L << 40) << " " << ~0UL << " " << numeric_limits<long>::min() << " " << 1e3L;
  cout << " " << __builtin_popcountl(z) << __builtin_clzl(1) << " " << labs(q) << atol("8000000000");
  cout << " " << stol("8000000000") << " " << stoul("8000000000") << bitset<40>(z).to_ulong() << endl;
  show(1); show(z); show(q); show(big);
  vector<int> none, three{1, 2, 3};
  vector<vector<int>> rows(2);
  string word = "abc";
  long long last = none.size() - 1, at = word.find('x'), cast = (long long)word.find("x");
  string::size_type place = word.find('x');
  std::size_t used, hash = 0;
  for (char letter : word + word + word) hash = hash * 131 + letter;
  cout << last << at << cast << (place == string::npos) << (word.rfind('x') == word.npos) << hash;
  cout << " " << sz(rows[1]) - 1 << " " << LEN(three) * z << " " << three.size() * 2000000000;
  cout << " " << strlen("") - 1 << " " << min(three.size(), 2UL) << max(three.end() - three.begin(), 0L);
  cout << " " << count(word.begin(), word.end(), 'a') * 2000000000 * 2 << ones(bitset<9>(7));
  cout << " " << stoi("12x", &used) << used << *set<int>{4}.find(4) << map<int, int>{{1, 2}}.find(1)->second;
  vector<int> distance(3), size(Sets(2).capacity, 1);
  cout << size[1] << Mod(z).value << none.SZ - 1;
  Trie trie; if (z) trie.find(1);
  cout << trie.size() << unordered_set<long, Hash>{z, z}.size() << endl;
  pf("%d %d %ld %d %s %.2f %c %*d\n", three.size(), 7, three.end() - three.begin(), z, "s", 1.5f, 'c', 3, 1);
  char text[40];
  std::sprintf(text, "%ld", z); sscanf(text, "%ld", a); cout << a[0] << " " << PRId64[0] << endl;
}`,
  },
  {
    name: "exceptions",
    source: String.raw`${BITS}struct Noisy { int id; ~Noisy() { cout << "~" << id << uncaught_exceptions(); } };
struct Left { int left = 1; virtual ~Left() {} };
struct Right { int right = 2; };
struct Both : Left, Right { Noisy noisy{9}; };
void search(int depth) { Noisy noisy{depth}; if (depth == 2) throw depth; search(depth + 1); }
#define ATTEMPT(code) try { code; cout << "none "; } \
  catch (const out_of_range&) { cout << "range "; } catch (invalid_argument&) { cout << "argument "; } \
  catch (const exception&) { cout << "other "; } catch (const char* text) { cout << text; } catch (...) { cout << "any "; }
int main() {
  try { search(0); } catch (long long) { cout << "wrong"; } catch (int depth) { cout << " at " << depth; }
  try { throw Both(); } catch (Right& right) { cout << right.right; }
  try { try { throw string("again"); } catch (...) { cout << " inner "; throw; } } catch (string text) { cout << text; }
  try { try { throw 1; } catch (int) { Noisy noisy{5}; throw 2.5; } } catch (double x) { cout << x; }
  try { throw runtime_error("why"); } catch (exception& error) { cout << error.what() << endl; }
  ATTEMPT(stoi("x")) ATTEMPT(stoi("2147483648")) ATTEMPT(stoll("99999999999999999999")) ATTEMPT(stod("?"))
  ATTEMPT(stoull("")) ATTEMPT(vector<int>().at(0)) ATTEMPT(string("a").substr(2)) ATTEMPT((map<int, int>().at(1)))
  ATTEMPT(optional<int>().value()) ATTEMPT(function<void()>()()) ATTEMPT(bitset<2>("2")) ATTEMPT(vector<int>(-1))
  ATTEMPT(throw "text ") ATTEMPT(throw 'c') ATTEMPT(stoi("7")) ATTEMPT(Left left; (void)dynamic_cast<Both&>(left))
  ATTEMPT(int n; cin.exceptions(cin.failbit); cin >> n)
  exception_ptr kept;
  try { throw out_of_range("kept"); } catch (...) { kept = current_exception(); }
  ATTEMPT(rethrow_exception(kept))
  int caught = 0;
  for (int i = 0; i < 50000; i++) try { if (i % 2) throw i; } catch (int) { caught++; }
  cout << caught;
}`,
  },
  {
    name: "GCC's dialect and library",
    input: "3 abc xyz\n",
    flags: ["-std=gnu++17"],
    source: String.raw`#pragma GCC optimize("O3,unroll-loops")
#pragma GCC target("sse2")
#pragma comment(linker, "/STACK:102400000")
#define NDEBUG
${BITS}#include <sys/resource.h>
#define int long long
#ifndef __linux__
#error This is for Linux.
#endif
struct Edge { int cost; bool operator<(const Edge& other) { return cost < other.cost; } };
struct ByCost : binary_function<Edge, Edge, bool> {};
constexpr double PI = acos(-1);
int table[5'000'000];
void never() throw() { if (table[0]) throw 1; }
// The comment before main
main() {
  rlimit limit; getrlimit(RLIMIT_STACK, &limit); limit.rlim_cur = limit.rlim_max; setrlimit(RLIMIT_STACK, &limit);
  assert(false);
  register int n; char s[9]; cin >> n >> (s + 1);
  char word[n + 1]; cin >> word;
  long long p[n] = {0}, r[n + 1] = {7, n,}, grid[n][n] = {{0}};
  bool seen[n]{}; string names[n] = {"a"};
  cout << s + 1 << word << p[2] << r[0] << r[1] << r[3] << grid[2][2] << seen[1] << names[0] << names[2] << endl;
  uint u = -1; ulong wide = -1; __int128 huge = (__int128)n << 100;
  cout << u << wide << __gcd(n, 18LL) << __lg(n) << (int)(abs(-huge) >> 99) << (n ?: 1) << PI << endl;
  bitset<100> bits[1]; bits[0][5] = bits[0][70] = 1;
  for (int i = bits[0]._Find_first(); i < 100; i = bits[0]._Find_next(i)) cout << i << " ";
  vector<Edge> edges{{2}, {1}}; sort(edges.begin(), edges.end());
  basic_string<signed> list; list += 3; list = list + list;
  switch (n) { case 1 ... 5: cout << edges[0].cost << list.size() << (list < list + 1); }
  volatile char local[4'000'000]; local[n] = 'x';
  mt19937_64 random(chrono::steady_clock::now().time_since_epoch().count() + random_device()());
  random_shuffle(p, p + n); shuffle(p, p + n, random);
  printf("%c %.3Lf %d %I64d\n", local[n], sqrtl(2), clock() >= 0, n);
  never();
  system("pause");
}`,
  },
  {
    name: "C++20",
    source: `${BITS}template <integral T> T twice(T x) { return 2 * x; }
struct Point { int x, y; auto operator<=>(const Point&) const = default; };
int main() {
  vector<Point> points{{.x = 2, .y = 1}, {1, 5}};
  ranges::sort(points);
  vector<long> values{5, 3, 4};
  sort(values.begin(), values.end());
  erase(values, 4);
  for (auto x : span(values) | views::reverse | views::transform(twice<long>)) cout << x;
  auto [x, y] = points[0];
  cout << [=] { return x + y; }() << popcount(~0UL) << ssize(values) - 3 << set{1}.contains(1);
  cout << "ab"s.starts_with("a") << midpoint(2, 6) << fixed << setprecision(3) << numbers::pi;
}`,
  },
  {
    name: "names that C++20 has taken",
    flags: ["-std=gnu++17"],
    source: `${BITS}int ranges[2], numbers[2], concept = 1;\nint main() { cout << ranges[0] << numbers[1] << concept; }`,
  },
  {
    name: "names from headers that are not included",
    source: `#include <cstdio>\nint y1 = 42, link[2], clock;\nint main() { fopen("none", "r"); printf("%d", y1 + link[1] + clock); }`,
  },
  {
    name: "names that libc++'s <iostream> brings in, and GCC's doesn't",
    source: `#include <iostream>
#include <string>
using namespace std;
#define COUNT count++
int count, map[3][3], queue[5], array[2], log[3], y1, index[2], reverse, unique;
struct set { int count; set* next; int pop(); };
int set::pop() { return count; }
int main() {
  count = string("ab").find('b'); COUNT;
  map[1][1] = queue[2] = array[1] = log[1] = y1 = index[0] = reverse = unique = 3;
  set one{1, nullptr};
  cout << count << map[1][1] << one.pop() << (count ? y1 :count);
}`,
  },
  refused(
    "a name that an included header has taken",
    "#include <algorithm>\nusing namespace std;\nint count;\nint main() {\n  return count;\n}",
    "return",
    /ambiguous/,
  ),
  {
    name: "huge counts and constants, and the corners of GCC's library",
    input: "skipped\nskipped too\nkept whole\n7",
    source: String.raw`${BITS}const long INF = 1L << 60;
size_t operator""_length(const char*, size_t length) { return length; }
int main() {
  char line[20]; int n, best = 1e18, worst = -1e18;
  cin.ignore(LONG_MAX, '\n').ignore(1e18, '\n').getline(line, INF) >> n;
  string text = line;
  cout << text.substr(min<int>(1, 2), INF) << text.substr(2, -1) << text.substr(1, text.size() - 3);
  cout << text.substr(std::pair<int, int>(1, 2).first, INF) << text.substr(0, {});
  vector<int> least(2, 1e18);
  cout << min(best, n) << max(worst, n) << least[1] << __builtin_expect(INF * n, 0) << "ab"_length;
#define TOO_LONG 0x3f3f3f3f3f3f3f3f3f
  cout << TOO_LONG << (1 < n < 3);
  long product; cout << __builtin_smull_overflow(4000000000L, n, &product) << product;
  set<size_t> prints;
  for (int i = 0; i < 300000; i++) prints.insert(std::hash<std::string>{}(to_string(i * 7919L) + " x"));
  array<int, 2> pair{2, 1}; int* first = pair.begin(); const char* letters = string_view("ab").begin();
  cout << " " << prints.size() << *first << letters << M_PIl << (__int64_t)INF << CLOCKS_PER_SEC;
  mutex lock; lock_guard guard(lock); pmr::monotonic_buffer_resource pool;
  clock_t start = std::clock();
  auto started = chrono::steady_clock::now();
  while (clock() - start < 20000) {}
  cout << (chrono::steady_clock::now() - started > 10ms);
}`,
  },
  refused(
    "a name from inside GCC's library",
    `${BITS}int main() {\n  cout << _S_word_bit;\n}`,
    "_S_word",
    /GCC's/,
    "unjudgeable",
  ),
  {
    name: "headers that are included and not used",
    source: `\uFEFF#include <bits/extc++.h>\r
#include <immintrin.h>\r
#include <ext/rope>\r
#include <ext/numeric>\r
#include <tr1/unordered_map>\r
#include <csetjmp>\r
#include <sys/wait.h>\r
#include <sys/queue.h>\r
#include <experimental/algorithm>\r
#include <ext/pb_ds/assoc_container.hpp>\r
#include <ext/pb_ds/detail/standard_policies.hpp>\r
using namespace std; using namespace __gnu_pbds; using namespace __gnu_cxx;\r
template <class T>\r
using ordered = tree<T, null_type, less<T>, rb_tree_tag, tree_order_statistics_node_update>;\r
template <class K, class V>\r
using tuned = gp_hash_table<K, V, std::hash<K>, equal_to<K>, direct_mask_range_hashing<>, linear_probe_fn<>,\r
  hash_standard_resize_policy<hash_exponential_size_policy<>, hash_load_check_resize_trigger<>, true>>;\r
jmp_buf back;\r
int main() {\r
  gp_hash_table<int, int> fast; tr1::unordered_map<int, int> old;\r
  if (!setjmp(back)) longjmp(back, 1);\r
  cout << ++fast[3] << ++old[4] << tuned<int, int>()[5];\r
}`,
  },
  {
    name: "ways to read and print",
    inputs: [
      "m 1 2 -30x\nZoë a\n",
      "u 1 2\n",
      "r 5",
      "f 6",
      "g line",
      "p 7",
      "d 8",
      "o",
      "l a line\n",
      "n +12P -2147483648 2147483648 -9223372036854775809 -x ff 7",
    ],
    source: String.raw`${BITS}#include <sys/mman.h>
#include <sys/stat.h>
int main() {
#ifndef ONLINE_JUDGE
  freopen("input.txt", "r", stdin);
#endif
  if (fopen("local.in", "r")) return 1;
  char mode, text[99] = {};
  read(0, &mode, 1);
  int a = 0, b = 0; string word, line;
  if (mode == 'm') {
    cin >> a; scanf("%d", &b); cin >> word; cin.get(); cin.unget(); cin.ignore(); getline(cin, line);
    cout << a << ' '; printf("%d ", b); cout << line << endl << stoi(word) << to_string(LLONG_MIN);
  }
  if (mode == 'u') {
    // Unsynchronised streams take all the input, and print in their own time.
    ios::sync_with_stdio(false); cin.tie(0);
    cin >> a; scanf("%d", &b); printf("%d\n", b); cout << a << "\n";
  }
  if (mode == 'r') write(1, text, read(0, text, 99));
  if (mode == 'f') fwrite_unlocked(text, 1, fread_unlocked(text, 1, 99, stdin), stdout);
  if (mode == 'g') while ((a = getchar_unlocked()) != EOF) putchar_unlocked(a);
  if (mode == 'p') {
    struct stat file; fstat(0, &file);
    puts((char*)mmap(0, file.st_size, PROT_READ, MAP_PRIVATE, 0, 0));
  }
  if (mode == 'd') { ifstream in("/dev/stdin"); in >> word >> a; cout << a; }
  if (mode == 'l') { char* got = nullptr; size_t room = 0; cout << getline(&got, &room, stdin) << got; }
  if (mode == 'n') {
    long big; char letter;
    cin >> a >> letter >> b; cout << a << letter << b;
    cout << !(cin >> a) << a; cin.clear(); cout << !(cin >> big) << big; cin.clear();
    cout << !(cin >> a) << a; cin.clear(); cin >> letter >> hex >> a >> dec >> b;
    cout << a << b << cin.eof() << !(cin >> b) << b << setw(4) << -b << hex << -b << dec << showpos << b;
  }
  if (mode == 'o') { freopen("output.txt", "w", stdout); cout << "lost"; }
}`,
  },
  ...modes(endings, [
    ["reserve 3"],
    ["deep 10000"],
    ["exit 256"],
    ["assert 1", "crashed", /^Assertion failed: \(?mode.size\(\)\)? > 9$/],
    ["divide 0", "crashed", /^Division by zero/],
    ["wild 4000", "crashed", /^Segmentation fault/],
    ["null 0", "crashed", /null pointer/],
    ["empty 0", "crashed", /null pointer/, null],
    ["unsized 0 0 0", "crashed", /null pointer/],
    ["unscanned 0 5", "crashed", /null pointer/],
    ["words 0 a", "crashed", /^Segmentation fault/, null],
    ["at 7", "crashed", /^Uncaught exception: std::out_of_range/],
    ["stoi 0", "crashed", /std::invalid_argument: stoi/],
    ["throw 0", "crashed", /^Uncaught exception: int$/],
    ["abort 0", "crashed", /^Aborted/],
    ["exit 3", "crashed", /code 3/, null],
    ["hoard 50000000", "out-of-memory", /memory/],
    ["deep 150000", "unjudgeable", /browser's stack/, "int deep("],
    ["thread 0", "unjudgeable", /threads/],
    ["shell 0", "unjudgeable", /other programs/],
    ["extended 2"],
    ["infinite 0", "unjudgeable", /^Infinity or NaN/],
    ["float 0", "unjudgeable", /^Infinity or NaN/],
    ["extended 0", "unjudgeable", /^Infinity or NaN/],
    ["distance 2000000000", "unjudgeable", /between pointers/],
  ]),
  refused(
    "a policy tree in use",
    `#include <bits/extc++.h>\nint main() {\n  __gnu_pbds::tree<int, int> set;\n}`,
    "tree<",
    /pb_ds/,
    "unjudgeable",
  ),
  {
    ...refused(
      "the AtCoder Library in use",
      `#include <atcoder/all>\nusing namespace atcoder;\nusing mint = modint998244353;\nint main() {\n  dsu sets(3);\n}`,
      "dsu",
      /AtCoder/,
      "unjudgeable",
    ),
    native: false,
  },
  refused(
    "a pointer to rows of variable length",
    "#include <cstdlib>\nint main(int n, char**) {\n  int (*rows)[n] = (int (*)[n])malloc(99);\n}",
    "rows",
    /variable length/,
    "unjudgeable",
  ),
  refused(
    "a Linux call",
    `#include <unistd.h>\nint main() {\n  alarm(9);\n}`,
    "alarm",
    /Linux/,
    "unjudgeable",
  ),
  {
    ...refused(
      "two arguments that read",
      `#include <cstdio>
#define next() getchar()
int digit() { return next() - '0'; }
int max(int a, int b) { return a > b ? a : b; }
int main() {
  int best = max(digit(), digit()), both[] = {digit(), digit()};
  printf("%d %d", digit(), digit() + best + both[0]);
}`,
      "printf",
      /Two arguments/,
      "unjudgeable",
    ),
    input: "123456",
  },
  refused(
    "an array whose length GCC works out",
    `#include <cmath>\nconst int LEVELS = log2(1000) + 1;\nint up[LEVELS];\nint main() {}`,
    "int up",
    /mathematical functions/,
    "unjudgeable",
  ),
  refused(
    "a typo beside headers that the page lacks",
    `#include <bits/extc++.h>\n#include <immintrin.h>\nint main() {\n  long total = 1L + totl;\n}`,
    "totl",
    /undeclared identifier 'totl'.*\n4 \| {3}long total = 1L \+ totl;\n {2}\| {21}\^/,
  ),
  refused(
    "mixed types in max",
    `${BITS}int main() {\n  long best = 0;\n  best = max(best, 1);\n}`,
    "max(",
    /no matching function/,
  ),
  refused(
    "a function that is never defined",
    `${BITS}\nlong solve(vector<int>& rows);\nint main() {\n  vector<int> rows;\n  return solve(rows);\n}`,
    "long solve",
    /^solve\(.*\) is declared, but never defined/,
  ),
  refused(
    "C given as C++",
    "#include <stdlib.h>\nint main() {\n  int *p = malloc(4);\n}",
    "malloc",
    /Choose the language C/,
  ),
  {
    name: "no main function",
    source: "int mian() { return 0; }",
    expect: "uncompilable",
    message: /no main/,
  },
];
