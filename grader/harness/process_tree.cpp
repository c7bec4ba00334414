#include "harness/process_tree.hpp"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>
#include <sstream>
#include <string>
#include <vector>

namespace warpbook {
namespace {

volatile std::sig_atomic_t stopping = 0;

// The fields of /proc/PID/stat that follow the command's name; empty if the process is gone.
enum StatField { kState = 0, kParent = 1, kUserTicks = 11, kSystemTicks = 12, kResidentPages = 21 };

std::vector<std::string> stat_fields(pid_t process) {
  std::ostringstream contents;
  contents << std::ifstream("/proc/" + std::to_string(process) + "/stat").rdbuf();
  const std::string line = contents.str();
  std::istringstream rest(line.substr(line.rfind(')') + 1));
  std::vector<std::string> fields(std::istream_iterator<std::string>{rest}, {});
  if (fields.size() <= kResidentPages) fields.clear();
  return fields;
}

struct Descendant {
  pid_t process;
  std::vector<std::string> fields;
};

std::vector<Descendant> descendants() {
  std::multimap<pid_t, Descendant> by_parent;
  for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
    const pid_t process = std::atoi(entry.path().filename().c_str());
    if (process <= 0) continue;
    const std::vector<std::string> fields = stat_fields(process);
    if (!fields.empty()) by_parent.emplace(std::stoi(fields[kParent]), Descendant{process, fields});
  }
  std::vector<Descendant> found;
  for (std::size_t next = 0; next <= found.size(); ++next) {
    const pid_t parent = next == 0 ? getpid() : found[next - 1].process;
    while (auto child = by_parent.extract(parent)) found.push_back(std::move(child.mapped()));
  }
  return found;
}

bool has_children() {
  pid_t reaped = 0;
  while ((reaped = waitpid(-1, nullptr, WNOHANG)) > 0) {
  }
  return reaped == 0 || errno != ECHILD;
}

// With no process to end first, there is no reason to finish making a large case's inputs.
void request_stop(int /*signal*/) {
  const int earlier_error = errno;
  siginfo_t ignored;
  if (waitid(P_ALL, 0, &ignored, WEXITED | WNOHANG | WNOWAIT) != 0) std::_Exit(EXIT_FAILURE);
  errno = earlier_error;
  stopping = 1;
}

}  // namespace

void supervise_descendants() {
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  for (const int signal : {SIGTERM, SIGINT, SIGHUP, SIGPIPE}) std::signal(signal, request_stop);
}

bool stop_requested() { return stopping != 0; }

void kill_descendants() {
  while (has_children()) {
    for (const Descendant& descendant : descendants()) kill(descendant.process, SIGKILL);
    usleep(1000);
  }
}

Usage usage_of_descendants() {
  Usage usage;
  for (const auto& [process, fields] : descendants()) {
    const double ticks = std::stod(fields[kUserTicks]) + std::stod(fields[kSystemTicks]);
    usage.cpu_seconds += ticks / static_cast<double>(sysconf(_SC_CLK_TCK));
    usage.resident_bytes += std::stoull(fields[kResidentPages]) * sysconf(_SC_PAGESIZE);
    usage.processes += 1;
    usage.runnable = usage.runnable || fields[kState] == "R";
    usage.suspended = usage.suspended || fields[kState] == "T";
  }
  return usage;
}

void terminate_descendants_running(const std::string& program) {
  for (const Descendant& descendant : descendants()) {
    std::string command;
    std::getline(std::ifstream("/proc/" + std::to_string(descendant.process) + "/cmdline"), command,
                 '\0');
    if (command == program) kill(descendant.process, SIGTERM);
  }
}

}  // namespace warpbook
