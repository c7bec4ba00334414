// All that a check needs. docs/authors.md shows how to write one.
#pragma once

#include <algorithm>
#include <cfloat>
#include <climits>
#include <cmath>
#include <numeric>

#include "harness/abridged.hpp"
#include "harness/bfloat16.hpp"
#include "harness/buffer.hpp"
#include "harness/call.hpp"
#include "harness/cases.hpp"
#include "harness/compare.hpp"
#include "harness/device_code.hpp"
#include "harness/events.hpp"
#include "harness/fixtures.hpp"
#include "harness/lines.hpp"
#include "harness/parallel_work.hpp"
#include "harness/random.hpp"
#include "harness/timeline.hpp"
#include "harness/words.hpp"
