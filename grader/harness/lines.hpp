// Comparing what a program printed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/result.hpp"

namespace warpbook {

// Without blank lines, or spaces at either end of a line.
std::vector<std::string> lines_of(std::string_view output);

enum class Order { any, exact };

// Empty if they agree.
Message difference_of_lines(const std::vector<std::string>& printed,
                            const std::vector<std::string>& expected, Order order);
// The same, as part of a sentence of your own.
std::string describe_difference(const std::vector<std::string>& printed,
                                const std::vector<std::string>& expected, Order order);

// The program must print these lines and no others.
void expect_lines(const Result& result, const std::vector<std::string>& expected,
                  Order order = Order::any, const Text& advice = {});

}  // namespace warpbook
