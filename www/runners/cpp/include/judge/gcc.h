// What GCC's library has beyond libc++, as far as contestants rely on it.
#pragma once

#include <algorithm>
#include <cstdio>
#include <istream>
#include <string>
#include <sys/types.h>

namespace std {

template <class Number>
constexpr Number __gcd(Number a, Number b) {
  return b == 0 ? a : __gcd<Number>(b, a % b);
}

template <class Number>
constexpr auto __lg(Number n) {
  return decltype(+n)(63 - __builtin_clzll(n | 1));
}

template <class Number, enable_if_t<is_same_v<Number, __int128>, int> = 0>
constexpr Number abs(Number n) {
  return n < 0 ? -n : n;
}

// A pointer difference is still a 32-bit long, while the program's own longs have been widened.
#define __judge_extremes(Wide, A, B)                                 \
  template <class X, class Y,                                        \
            enable_if_t<is_same_v<X, A> && is_same_v<Y, B>, int> = 0> \
  constexpr Wide min(X a, Y b) { return (Wide)b < (Wide)a ? b : a; } \
  template <class X, class Y,                                        \
            enable_if_t<is_same_v<X, A> && is_same_v<Y, B>, int> = 0> \
  constexpr Wide max(X a, Y b) { return (Wide)a < (Wide)b ? b : a; }
__judge_extremes(long long, long, long long)
__judge_extremes(long long, long long, long)
__judge_extremes(unsigned long long, unsigned long, unsigned long long)
__judge_extremes(unsigned long long, unsigned long long, unsigned long)

// The position that stoi and its kin give back goes into a widened size_t.
#define __judge_parser(name)                                                        \
  template <class Size, class... Base,                                              \
            enable_if_t<is_same_v<Size, unsigned long long>, int> = 0>              \
  auto name(const string& text, Size* length, Base... base) {                       \
    size_t narrow;                                                                  \
    auto number = name(text, &narrow, base...);                                     \
    if (length) *length = narrow;                                                   \
    return number;                                                                  \
  }
__judge_parser(stoi) __judge_parser(stoll) __judge_parser(stoull)
__judge_parser(stof) __judge_parser(stod) __judge_parser(stold)

inline namespace _LIBCPP_ABI_NAMESPACE {

// For basic_string<int>, which serves as a vector with a + operator.
template <class Item>
struct char_traits : __char_traits_base<Item, long long, -1> {
  static_assert(sizeof(Item) <= 4, "a 32-bit string has no room for such wide items");

  static size_t length(const Item* items) {
    size_t count = 0;
    while (items[count] != Item()) count++;
    return count;
  }
  static int compare(const Item* a, const Item* b, size_t count) {
    auto [left, right] = std::mismatch(a, a + count, b);
    return left == a + count ? 0 : *left < *right ? -1 : 1;
  }
  static const Item* find(const Item* items, size_t count, const Item& item) {
    auto found = std::find(items, items + count, item);
    return found == items + count ? nullptr : found;
  }
};

// C++20 dropped `cin >> (text + 1)`. Going through a conversion lets any other operator win.
struct __judge_buffer {
  char* start;
  __judge_buffer(char* start) : start(start) {}
};

inline istream& operator>>(istream& in, __judge_buffer buffer) {
  string word;
  if (in >> word) word.copy(buffer.start, word.size());
  buffer.start[word.size()] = 0;
  return in;
}

}  // namespace _LIBCPP_ABI_NAMESPACE
}  // namespace std

// POSIX's getline, with a widened size_t for the room that the line has.
template <class Size, std::enable_if_t<std::is_same_v<Size, unsigned long long>, int> = 0>
ssize_t getline(char** line, Size* room, FILE* file) {
  return getline(line, reinterpret_cast<size_t*>(room), file);
}

namespace __gnu_cxx {}
