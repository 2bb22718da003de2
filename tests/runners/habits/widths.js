// Programs that are hard for a 32-bit target. A right one is judged right, or else its failure gets
// a second opinion and can't be judged.

import { BITS, modes, refused } from "../modes.js";

const sizes = String.raw`${BITS}#define show(x) cout << #x << " = " << (x) << '\n'
#define show_too(x) show(x)
template <size_t N> long long huge(const bitset<N>&) { constexpr auto big = N * 1000000000; return big & ~(N - 1); }
template <long M> struct Mod { static constexpr long SQUARE = M * M; };
template <class T = long, size_t... I> T sum(index_sequence<I...>) { return (T(1) << 40) + (I + ...) + sizeof...(I); }
int read(int from, int to) { return to - from; }
int add(int a, int b) { return a + b; }
int main() {
  string mode; int n;
  cin >> mode >> n;
  vector<int> v(n, 1000000);
  auto length = v.end() - v.begin();
  if (mode == "max") cout << max(0L, lower_bound(v.begin(), v.end(), 1e9) - v.begin()) << min(length, 2L);
  if (mode == "template") cout << huge(bitset<64>()) << Mod<1000000007>::SQUARE << sum(make_index_sequence<3>());
  if (mode == "quoted") { show(v.size()); show_too(sizeof(n)); }
  if (mode == "append") { char out[999] = ""; for (int i = 0; i < n; i++) sprintf(out, "%s%d\n", out, i); cout << out; }
  if (mode == "read") cout << add(read(1, 2), read(3, n));
  if (mode == "random") { mt19937 random(n); auto key = random() << 32; cout << key; }
  if (mode == "room") { long *a = (long*)malloc(n * sizeof(a)), *b = (long*)calloc(n, sizeof(b)); fill_n(a, n, 7); cout << a[n - 1] + b[0]; }
  if (mode == "shift") cout << (length << 20);
  if (mode == "unsigned") cout << length * 100000u;
  if (mode == "below") cout << (length - 5u < 0);
  if (mode == "accumulate") cout << accumulate(v.begin(), v.end(), length);
  if (mode == "assign") { length = 1LL * n * n; cout << length; }
  if (mode == "endless") for (auto step = length; step < 1LL << 40; step += step) cout << ".";
}`;

const spoiltByRewriting = `${BITS}int kind(long) { return 1; }
int kind(long long) { return 2; }
int main() {
  string mode;
  cin >> mode;
  if (mode == "overload") cout << kind(1L) << kind(1LL);
  if (mode == "pointer") cout << (sizeof(long) == sizeof(void*));
}`;

const chmax = `${BITS}template <class T> void chmax(T& best, T other) { best = max(best, other); }
int main() {
  vector<int> v; int64_t best = 0;
  chmax(best, v.end() - v.begin());
  cout << clamp(v.end() - v.begin(), 0L, 2L);
}`;

export const habits = [
  ...modes(sizes, [
    ["max 5"],
    ["template 1"],
    ["quoted 3"],
    ["append 200"],
    ["read 9"],
    ["random 1"],
    ["room 1000"],
    ["shift 2047"],
    ["shift 2048", "unjudgeable", /32 bits/],
    ["shift 5000", "unjudgeable", /32 bits/],
    ["unsigned 3"],
    ["unsigned 50000", "unjudgeable", /32 bits/],
    ["below 1", "unjudgeable", /32 bits/],
    ["accumulate 5000", "unjudgeable", /32 bits/],
    ["assign 70000", "unjudgeable", /32 bits/],
    ["endless 1", "unjudgeable", /32 bits/],
  ]),
  ...modes(spoiltByRewriting, [
    ["overload", "unjudgeable", /failure is gone without that/, null],
    ["pointer", "unjudgeable", /failure is gone without that/, null],
  ]),
  refused("a difference beside an int64_t", chmax, "chmax(best, v", /64 bits/, "unjudgeable"),
  refused(
    "a difference beside a long long, which GCC refuses too",
    chmax.replace("int64_t", "long long"),
    "chmax(best, v",
    /no matching function/,
  ),
];
