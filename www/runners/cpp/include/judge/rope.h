// Only the names of GCC's ropes, for the templates that mention them and never use them.
#pragma once

namespace __gnu_cxx {
template <class...> class rope;
using crope = rope<char>;
}  // namespace __gnu_cxx
