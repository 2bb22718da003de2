// Only the names of GCC's policy containers, which many templates mention and never use.
#pragma once

namespace __gnu_pbds {

struct null_type;
struct rb_tree_tag;
struct splay_tree_tag;
template <class...> struct tree_order_statistics_node_update;
template <class Key, class Mapped, class Less, class Tag, template <class...> class Update>
class tree;
template <class...> class gp_hash_table;
template <class...> class cc_hash_table;

}  // namespace __gnu_pbds

namespace __gnu_cxx {}
