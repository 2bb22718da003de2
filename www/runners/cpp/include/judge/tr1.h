// The containers of std::tr1 are today's standard ones.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <random>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

namespace std::tr1 {
using std::array, std::function, std::hash, std::mt19937, std::shared_ptr, std::tuple;
using std::unordered_map, std::unordered_multimap, std::unordered_multiset, std::unordered_set;
}  // namespace std::tr1
