// On Linux, mt19937 gives its 32 bits in a type of 64, so `random() << 32` is fine.
#pragma once

#include <cstdint>

#define uint_fast32_t unsigned long long
#include_next <__random/mersenne_twister_engine.h>
#undef uint_fast32_t
