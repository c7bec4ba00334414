#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace warpbook::sim {

// Where printf's arguments come from.
class FormatArguments {
 public:
  virtual ~FormatArguments() = default;
  // The bits of the next argument, which has 4 or 8 bytes.
  virtual std::uint64_t next(unsigned size) = 0;
  virtual std::string string_at(std::uint64_t address, std::size_t max_length) = 0;
  // A conversion has a length, such as the z of %zu, that the host knows and a GPU does not.
  virtual void on_host_only_length(std::string_view /*conversion*/) {}
};

// What printf prints. A conversion that CUDA does not know is printed as it stands.
std::string format(std::string_view pattern, FormatArguments& arguments);

}  // namespace warpbook::sim
