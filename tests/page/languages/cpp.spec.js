import { crash, expect, success, test } from "../harness/test.js";

// One program for many behaviours, because each compile takes seconds.
const assorted = String.raw`#pragma GCC optimize("O3")
#include <bits/stdc++.h>
#define int long long
using namespace std;
int table[20'000'000], runs;
int depth(int n) { volatile int here = n; return n ? depth(n - 1) + here - n + 1 : 0; }
int endless(int n) { volatile int here = n; return endless(n + 1) + here; }
signed main() {
    char mode[9];
    int n;
    scanf("%s %lld", mode, &n);
    string name = mode;
    if (name == "assert") assert(n > 5);
    if (name == "divide") cout << 100 / n;
    if (name == "wild") cout << *(int*)(size_t)n;
    if (name == "at") cout << vector<int>(2).at(n);
    if (name == "abort") abort();
    if (name == "recurse") return endless(n);
    if (name == "exit") { puts("bye"); exit(n); }
    volatile char local[30'000'000];
    local[n] = 1;
    vector<int> values{3, 1, 2};
    ranges::sort(values);
    auto [low, high] = pair(values[0], values[2]);
    cout << ++runs << table[n * 1'000'000]++ << low << high << (signed)local[n] << " ";
    cout << __gcd(n, 18LL) << __lg(n) << (int)((__int128)n << 70 >> 70) << " " << depth(3000) << endl;
    printf("%.1Lf %d\n", 2.5L, clock() >= 0);
    cerr << "note";
}`;

test("has the usual library, room for big arrays, and a fresh start for each run", async ({
  run,
}) => {
  for (let runs = 0; runs < 2; runs++) {
    expect(await run("cpp", assorted, "plain 12")).toEqual(
      success("10131 6312 3000\n2.5 1\n", "note"),
    );
  }
  expect(await run("cpp", assorted, "exit 0")).toEqual(success("bye\n"));
});

test("explains each kind of crash", async ({ run }) => {
  const crashes = [
    ["assert 1", /^Assertion failed: n > 5$/, 13],
    ["divide 0", /^Division by zero/, 14],
    ["wild 4000000000", /^Segmentation fault/, 15],
    ["at 7", /std::out_of_range/, 16],
    ["abort 0", /^Aborted/, 17],
    ["recurse 0", /browser's stack/, 7, "unjudgeable"],
    ["exit 3", /code 3/],
  ];
  for (const [input, message, line, ending] of crashes) {
    expect
      .soft(await run("cpp", assorted, input), input)
      .toMatchObject(crash(message, line, ending));
  }
});

test("lets a program use names from headers that it does not include", async ({ run }) => {
  const source = `#include <cstdio>\nint y1 = 42;\nint main() { printf("%d", y1); }`;
  expect(await run("cpp", source)).toEqual(success("42"));
});

test("mixes streams with stdio, and converts numbers as the standard says", async ({ run }) => {
  const source = `#include <bits/stdc++.h>
using namespace std;
int main() {
  int a, b; string word, line; size_t used;
  cin >> a; scanf("%d", &b); cin >> word; cin.get(); cin.unget(); cin.ignore(); getline(cin, line);
  cout << a << ' '; printf("%d ", b); cout << line << endl;
  cout << stoi(word, &used) << ' ' << used << ' ' << to_string(LLONG_MIN) << ' ';
  cout << stoll(" ff", nullptr, 16) << ' ' << stod("1.5") << to_string(7u) << bool(cin >> a);
}`;
  expect(await run("cpp", source, "1 2 -30x\nZoë a\n")).toEqual(
    success("1 2 Zoë a\n-30 3 -9223372036854775808 255 1.570"),
  );
  expect(await run("cpp", source, "1 2 x")).toMatchObject(crash(/std::invalid_argument/, 7));
  expect(await run("cpp", source, "1 2 2147483648")).toMatchObject(crash(/std::out_of_range/, 7));
});

test("takes a GCC template, and names what it can't take", async ({ run }) => {
  const template = `#include <bits/stdc++.h>
#include <csignal>
#include <sys/mman.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
using namespace std;
using namespace __gnu_pbds;
template <class T>
using ordered = tree<T, null_type, less<T>, rb_tree_tag, tree_order_statistics_node_update>;
#define int long long
main() {
  char line[9];
  gets(line);
  cout << line << (int)abs((__int128)-2) << abs(-1.5);
}`;
  expect(await run("cpp", template, "4\n")).toEqual(success("421.5"));
  for (const [code, message] of [
    ["ordered<int> set;", /pb_ds/],
    ["int n = getchar(), a[n] = {0};", /Use a vector/],
  ]) {
    const { error } = await run("cpp", template.replace("gets(line);", code));
    expect(error).toMatchObject({ message: expect.stringMatching(message), line: 13 });
  }
});

test("says plainly that exceptions, or a main function, are missing", async ({ run }) => {
  expect(await run("cpp", "int main() {\n  try { throw 1; } catch (int) {}\n}")).toMatchObject({
    error: { message: "Exceptions (try, catch and throw) are not available here.", line: 2 },
  });
  expect(await run("cpp", "int mian() {}")).toMatchObject(crash(/no main function/));
});
