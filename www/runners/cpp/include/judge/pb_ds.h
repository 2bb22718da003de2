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
template <class...> class direct_mask_range_hashing;
template <class...> class direct_mod_range_hashing;
template <class...> class linear_probe_fn;
template <class...> class quadratic_probe_fn;
template <class...> class hash_exponential_size_policy;
template <bool = false, class...> class hash_load_check_resize_trigger;
template <class = void, class = void, bool = false, class...> class hash_standard_resize_policy;
template <class Key, class Mapped, class = void, class = void,
          template <class...> class = null_node_update, class = void>
class tree;
template <class Key, class Mapped, class = void, class = void,
          template <class...> class = null_node_update, class = void>
class trie;

// The policies change only a table's speed, so they are left unused.
template <class Key, class Mapped, class Hash = std::hash<Key>, class Equal = std::equal_to<Key>,
          class... Policies>
struct gp_hash_table : std::unordered_map<Key, Mapped, Hash, Equal> {
  using std::unordered_map<Key, Mapped, Hash, Equal>::unordered_map;
};

template <class Key, class Hash, class Equal, class... Policies>
struct gp_hash_table<Key, null_type, Hash, Equal, Policies...>
    : std::unordered_set<Key, Hash, Equal> {
  using std::unordered_set<Key, Hash, Equal>::unordered_set;
};

template <class Key, class Mapped, class Hash = std::hash<Key>, class Equal = std::equal_to<Key>>
using cc_hash_table = gp_hash_table<Key, Mapped, Hash, Equal>;

}  // namespace __gnu_pbds
