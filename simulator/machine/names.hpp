#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "core/source_line.hpp"
#include "machine/allocation.hpp"
#include "machine/observer.hpp"
#include "warpbook_message.hpp"

// What messages call things. The phrases are worded in the catalogue's name.ftl.
namespace warpbook::sim {

std::string function_name(std::string_view mangled);  // `scale<float>`, without parameters.
std::string variable_name(std::string_view mangled);  // Without the function that declares it.
std::string name_position(const Dim3& shape, std::uint64_t index);  // 7, or (3, 1) in a 2D shape.

Message with(Message message, std::initializer_list<Argument> more);
// Adds the arguments `file` and `line`.
Message with_line(Message message, const SourceLine& source);

// `thread` is the linear index in the block.
Message name_thread(const LaunchView& launch, std::uint64_t block, std::uint32_t thread);
Message name_buffer(const Allocation& buffer);
Message name_freed(const Allocation& buffer, const SourceLine& freed_at);

}  // namespace warpbook::sim
