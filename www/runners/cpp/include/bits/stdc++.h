// GCC's catch-all header, which libc++ lacks, with the GCC helpers that contestants rely on.
#pragma once

#include <algorithm>
#include <any>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <clocale>
#include <cmath>
#include <compare>
#include <complex>
#include <concepts>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <cwchar>
#include <cwctype>
#include <deque>
#include <format>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numbers>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <regex>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>

namespace std {

template <class Number>
constexpr Number __gcd(Number a, Number b) {
  return b == 0 ? a : __gcd<Number>(b, a % b);
}

template <class Number>
constexpr Number __lg(Number n) {
  return bit_width(static_cast<make_unsigned_t<Number>>(n)) - 1;
}

constexpr __int128 abs(same_as<__int128> auto n) {
  return n < 0 ? -n : n;
}

}  // namespace std

// Gone from the standard, but not from the solutions of these problems' day.
extern "C" inline char* gets(char* line) {
  if (!fgets(line, INT_MAX, stdin)) return nullptr;
  line[strcspn(line, "\n")] = 0;
  return line;
}
