// Stands where nvcc expects its host compiler, and hands it only as much of the prelude as the
// source can reach. build/slicing.py puts it in a folder with `compiler`, a link to the real one.
// With WARPBOOK_RECORD_PRELUDE it fills that folder, from the compile of an empty source.
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>
#include <string>
#include <vector>

#include "slicer/prelude.hpp"
#include "slicer/preprocessed.hpp"

namespace warpbook::slicer {
namespace {

namespace fs = std::filesystem;
using Command = std::vector<std::string>;

constexpr std::string_view kPreludeHeader = "cuda_runtime.h";

std::string read_file(const fs::path& path) {
  std::string text(fs::file_size(path), '\0');
  std::ifstream file(path, std::ios::binary);
  file.exceptions(std::ios::failbit | std::ios::badbit);
  file.read(text.data(), static_cast<std::streamsize>(text.size()));
  return text;
}

void write_file(const fs::path& path, std::string_view text) {
  std::ofstream file(path, std::ios::binary);
  file.exceptions(std::ios::failbit | std::ios::badbit);
  file << text << std::flush;
}

std::vector<char*> null_terminated(Command& command) {
  std::vector<char*> pointers(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) pointers[i] = command[i].data();
  return pointers;
}

[[noreturn]] void become(Command command) {
  execv(command[0].c_str(), null_terminated(command).data());
  throw std::system_error(errno, std::generic_category(), command[0]);
}

// What it writes to its last argument. If it fails, this program ends as a shell would.
std::string output_of(Command command, const Command& options = {}) {
  command.insert(command.begin() + 1, options.begin(), options.end());
  pid_t child = 0;
  int status = posix_spawn(&child, command[0].c_str(), nullptr, nullptr,
                           null_terminated(command).data(), environ);
  if (status != 0) throw std::system_error(status, std::generic_category(), command[0]);
  waitpid(child, &status, 0);
  constexpr int kSignalled = 128;
  if (WIFSIGNALED(status)) std::exit(kSignalled + WTERMSIG(status));
  if (WEXITSTATUS(status) != 0) std::exit(WEXITSTATUS(status));
  return read_file(command.back());
}

// Names all that can change the prelude. nvcc ends the command with the source, -o and the output.
// Headers that are included later cannot, and slicing.py sees to the include folders.
std::string prelude_key(const Command& command) {
  std::string options;
  for (std::size_t i = 1; i + 3 < command.size(); ++i) {
    if (command[i] == "-include") {
      ++i;
    } else if (!command[i].starts_with("-I")) {
      options += command[i] + '\n';
    }
  }
  return std::to_string(std::hash<std::string>{}(options));
}

void record_prelude(const Command& command, const std::string& stem) {
  const Prelude prelude = index_prelude(output_of(command, {"-dD"}), output_of(command, {"-dM"}));
  write_file(stem + ".h", prelude.macros);
  write_file(stem + ".declarations", prelude.declarations);
  write_file(stem + ".headers", prelude.headers);
}

// nvcc adds a stub to the host's code, which uses the prelude too.
void record_stub(const Command& command, const fs::path& file) {
  const std::string text = output_of(command, {"-E", "-dD"});
  std::set<std::string_view> words;
  for_each_word(std::string_view(text).substr(text.find(".stub.c\"")),
                [&](std::string_view word) { words.insert(word); });
  std::string listing;
  for (const std::string_view word : words) listing.append(word) += '\n';
  write_file(file, listing);
}

// With the prelude's macros the source expands as it always does, and shows all that it names.
void preprocess(Command command, const std::string& stem, const fs::path& stub) {
  const bool is_for_host = std::ranges::none_of(
      command, [](const std::string& word) { return word.starts_with("-D__CUDA_ARCH__="); });
  const std::string stub_words = is_for_host && fs::exists(stub) ? read_file(stub) : "";
  *std::ranges::find(command, kPreludeHeader) = stem + ".h";
  std::string text = output_of(command);
  const std::size_t begin = text.find(kMacrosBegin);
  const std::size_t end = text.find(kMacrosEnd) + kMacrosEnd.size();
  const std::string needed =
      slice(read_file(stem + ".declarations"), {std::string_view(text).substr(end), stub_words});
  write_file(command.back(), text.replace(begin, end - begin, needed));
}

void run(Command command) {
  const fs::path folder = fs::path(command[0]).parent_path();
  command[0] = fs::read_symlink(folder / "compiler");
  const auto has = [&](std::string_view word) {
    return std::ranges::find(command, word) != command.end();
  };
  const bool is_recording = std::getenv("WARPBOOK_RECORD_PRELUDE") != nullptr;
  if (is_recording && has("-c")) return record_stub(command, folder / "stub");
  if (!has("-E") || !has(kPreludeHeader)) become(command);
  const std::string stem = folder / prelude_key(command);
  if (is_recording) record_prelude(command, stem);
  if (!fs::exists(stem + ".h")) become(command);
  preprocess(command, stem, folder / "stub");
}

}  // namespace
}  // namespace warpbook::slicer

int main(int argc, char** argv) {
  try {
    warpbook::slicer::run({argv, argv + argc});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s: %s\n", argv[0], error.what());
    return EXIT_FAILURE;
  }
}
