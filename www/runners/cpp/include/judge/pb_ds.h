// Stands in for GCC's policy containers. Most templates only name them, so most are only
// declared, and a program that uses one can't be judged.
#pragma once

#include <unordered_map>
#include <unordered_set>

namespace __gnu_pbds {

struct null_type {};
struct rb_tree_tag; struct splay_tree_tag; struct ov_tree_tag; struct pat_trie_tag;
struct pairing_heap_tag; struct binary_heap_tag; struct binomial_heap_tag;
struct rc_binomial_heap_tag; struct thin_heap_tag;
template <class...> struct null_node_update;
template <class...> struct tree_order_statistics_node_update;
template <class...> struct trie_prefix_search_node_update;
template <class...> struct trie_string_access_traits;
template <class...> class priority_queue;
template <class Key, class Mapped, class = void, class = void,
          template <class...> class = null_node_update, class = void>
class tree;
template <class Key, class Mapped, class = void, class = void,
          template <class...> class = null_node_update, class = void>
class trie;

template <class Key, class Mapped, class Hash = std::hash<Key>, class Equal = std::equal_to<Key>>
struct gp_hash_table : std::unordered_map<Key, Mapped, Hash, Equal> {
  using std::unordered_map<Key, Mapped, Hash, Equal>::unordered_map;
};

template <class Key, class Hash, class Equal>
struct gp_hash_table<Key, null_type, Hash, Equal> : std::unordered_set<Key, Hash, Equal> {
  using std::unordered_set<Key, Hash, Equal>::unordered_set;
};

template <class Key, class Mapped, class Hash = std::hash<Key>, class Equal = std::equal_to<Key>>
using cc_hash_table = gp_hash_table<Key, Mapped, Hash, Equal>;

}  // namespace __gnu_pbds
