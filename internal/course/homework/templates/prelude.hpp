// Every file of a student's is compiled after this one. The course's engine includes many standard headers, and
// controllers lean on those without including them.
#ifndef BOTCADE_PRELUDE
#define BOTCADE_PRELUDE

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "constants.hpp"
#include "controllers/base.hpp"

// Each AI defines this, with botcade_new for its own class.
Controller *botcade_controller();

template <class Bot> Controller *botcade_new() {
    if constexpr (std::is_constructible_v<Bot, int>) {
        return new Bot(0);
    } else {
        return new Bot();
    }
}

#endif
