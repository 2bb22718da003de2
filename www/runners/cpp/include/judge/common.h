// What a program is first compiled with, whatever it includes: glibc's and GCC's headers bring in
// more of each other than these do, and programs rely on that without knowing.
#pragma once

#include "prelude.h"

#ifdef __cplusplus
#include <bits/stdc++.h>
#else
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/types.h>
#include <time.h>
#endif
