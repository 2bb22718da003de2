// GCC's sort and find accept an operator< or operator== that lacks its `const`, and libc++'s
// don't. These comparers replace libc++'s, and pass their operands on as they come.
#pragma once

#define __less __const_less
#define __equal_to __const_equal_to
#include_next <__algorithm/comp.h>
#undef __less
#undef __equal_to

_LIBCPP_BEGIN_NAMESPACE_STD

struct __equal_to {
  template <class Left, class Right>
  constexpr bool operator()(Left&& a, Right&& b) const { return a == b; }
};

template <class A = void, class = A>
struct __less {
  template <class Left, class Right>
  constexpr bool operator()(Left&& a, Right&& b) const { return a < b; }
};

// These let the library choose its fast paths for numbers.
template <class A, class B>
inline const bool __desugars_to_v<__equal_tag, __equal_to, A, B> = true;
template <class A>
inline const bool __desugars_to_v<__less_tag, __less<>, A, A> = true;
template <class A>
inline const bool __desugars_to_v<__totally_ordered_less_tag, __less<>, A, A> = __is_integral(A);

_LIBCPP_END_NAMESPACE_STD
