// Only the type names of the AtCoder Library, for the templates that mention them and never use them.
#pragma once

namespace atcoder {
template <int> struct static_modint;
template <int> struct dynamic_modint;
using modint998244353 = static_modint<998244353>;
using modint1000000007 = static_modint<1000000007>;
using modint = dynamic_modint<-1>;
}  // namespace atcoder
