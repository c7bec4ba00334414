#include "harness/device_code.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "harness/settings.hpp"

namespace warpbook {
namespace {

// The rest of the line, after each place where `start` stands.
std::vector<std::string> after_each(std::string_view program, std::string_view start) {
  std::vector<std::string> rests;
  for (std::size_t at = 0; (at = program.find(start, at)) != std::string_view::npos;) {
    at += start.size();
    rests.emplace_back(program.substr(at, program.find('\n', at) - at));
  }
  return rests;
}

int leading_number(const std::string& text) { return std::atoi(text.c_str()); }

}  // namespace

DeviceCode read_device_code(std::string_view program) {
  const auto count = [&](std::string_view start) { return after_each(program, start).size(); };
  DeviceCode code;
  // A -G build takes a constant array's address, and an optimised one loads from it.
  code.constant_reads = count("ld.const") + count("cvta.const");
  code.ballots = count("vote.sync.ballot");
  code.warp_additions = count("redux.sync.add");
  for (const std::string& rest : after_each(program, "atom.")) {
    const std::string opcode = rest.substr(0, rest.find_first_of(" \t"));
    if (opcode.ends_with(".f32") || opcode.ends_with(".f64")) ++code.float_atomics;
  }

  for (const std::string& rest : after_each(program, ".target sm_")) {
    code.architectures.insert(leading_number(rest));
    code.is_debug = code.is_debug || rest.ends_with(", debug");
  }
  for (const std::string& rest : after_each(program, ".b8 \t__local_depot")) {
    code.local_bytes.push_back(leading_number(rest.substr(rest.find('[') + 1)));
  }

  // `.file` gives a source a number, and `.loc` marks instructions with it.
  std::set<int> marked;
  for (const std::string& rest : after_each(program, ".loc\t")) marked.insert(leading_number(rest));
  code.has_line_numbers = !marked.empty();
  for (const std::string& rest : after_each(program, ".file")) {
    if (!marked.contains(leading_number(rest))) continue;
    const std::size_t name = rest.find('"') + 1;
    code.source_files.insert(rest.substr(name, rest.rfind('"') - name));
  }
  return code;
}

const DeviceCode& device_code() {
  static const DeviceCode code = read_device_code(program_bytes());
  return code;
}

std::string program_bytes() {
  std::ostringstream bytes;
  bytes << std::ifstream(settings().program, std::ios::binary).rdbuf();
  return bytes.str();
}

}  // namespace warpbook
