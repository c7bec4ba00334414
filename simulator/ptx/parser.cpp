#include "ptx/parser.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "ptx/error.hpp"
#include "ptx/lexer.hpp"
#include "ptx/operand_parser.hpp"
#include "ptx/variable_parser.hpp"

namespace warpbook::sim::ptx {
namespace {

constexpr std::uint64_t kMaxBlockThreads = 1024;

// An unknown directive ends at a semicolon or with its line, but not inside braces.
void skip_directive(Lexer& lexer) {
  int depth = 0;
  do {
    const std::string_view text = lexer.next().text;
    if (text == ";" && depth == 0) return;
    depth += static_cast<int>(text == "{") - static_cast<int>(text == "}");
  } while (depth > 0 || !(lexer.at_line_start() || lexer.at(Token::Kind::end)));
}

class BodyParser {
 public:
  BodyParser(Lexer& lexer, Function& function) : lexer_(lexer), function_(function) {}

  // The opening brace has been read.
  void parse() {
    while (scope_ != kNone) {
      if (lexer_.accept("{")) {
        function_.scopes.push_back(scope_);
        scope_ = static_cast<std::uint32_t>(function_.scopes.size() - 1);
      } else if (lexer_.accept("}")) {
        scope_ = function_.scopes[scope_];
      } else if (lexer_.at(Token::Kind::directive)) {
        parse_directive();
      } else if (!lexer_.accept(";")) {
        parse_instruction_or_label();
      }
    }
  }

 private:
  using Position = std::array<std::uint64_t, 3>;  // File, line and column.

  void parse_directive() {
    if (at_declaration(lexer_)) {
      parse_variables(lexer_, Linkage::internal, scope_, function_.variables);
    } else if (lexer_.accept(".loc")) {
      parse_location();
    } else if (lexer_.accept(".branchtargets")) {
      if (function_.labels.empty()) lexer_.fail("a label before .branchtargets");
      for (const Operand& target : parse_list(lexer_, ";", parse_operand)) {
        function_.labels.back().branch_targets.push_back(target.name);
      }
    } else if (lexer_.at(".pragma") || lexer_.at(".callprototype") || lexer_.at(".calltargets")) {
      lexer_.skip_statement();
    } else {
      add_statement(lexer_.peek().text).understood = false;
      skip_directive(lexer_);
    }
  }

  Position parse_position() { return {lexer_.integer(), lexer_.integer(), lexer_.integer()}; }

  std::uint32_t add_location(const Position& position, std::uint32_t inlined_at) {
    function_.locations.push_back(
        {position[0], static_cast<int>(position[1]), static_cast<int>(position[2]), inlined_at});
    return latest_[position] = static_cast<std::uint32_t>(function_.locations.size() - 1);
  }

  // `inlined_at` names a position, whose own callers are those of its latest .loc.
  void parse_location() {
    const Position position = parse_position();
    std::uint32_t inlined_at = kNone;
    while (lexer_.accept(",")) {
      if (lexer_.accept("inlined_at")) {
        const Position caller = parse_position();
        const auto known = latest_.find(caller);
        inlined_at = known != latest_.end() ? known->second : add_location(caller, kNone);
      } else {
        lexer_.expect("function_name");
        lexer_.next();
        parse_offset(lexer_);
      }
    }
    const std::uint32_t location = add_location(position, inlined_at);
    if (position[1] != 0) {
      location_ = location;
    } else if (location_ != kNone) {
      // Line 0 marks code that the compiler made or merged: the line before is the best guess.
      function_.locations[location] = function_.locations[location_];
      function_.locations[location].column = 0;
      location_ = location;
    }
  }

  Statement& add_statement(std::string_view opcode) {
    Statement& statement = function_.body.emplace_back();
    statement.opcode = opcode;
    statement.scope = scope_;
    statement.location = location_;
    return statement;
  }

  void parse_instruction_or_label() {
    const bool guarded = lexer_.accept("@");
    const bool negated = guarded && lexer_.accept("!");
    const std::string_view guard = guarded ? lexer_.word() : std::string_view{};
    const std::string_view word = lexer_.word();
    if (!guarded && lexer_.accept(":")) {
      function_.labels.push_back({word, scope_, function_.body.size(), {}});
      return;
    }
    Statement& statement = add_statement(word);
    statement.guard = guard;
    statement.guard_negated = negated;
    const Lexer bookmark = lexer_;
    try {
      statement.operands = parse_list(lexer_, ";", parse_operand);
    } catch (const Error&) {
      // A few instructions have a syntax of their own, which matters only if they are reached.
      lexer_ = bookmark;
      statement.understood = false;
      lexer_.skip_statement();
    }
  }

  Lexer& lexer_;
  Function& function_;
  std::uint32_t scope_ = 0;
  std::uint32_t location_ = kNone;
  std::map<Position, std::uint32_t> latest_;
};

// Of the directives between a function's parameters and its body, only the sizes of blocks and
// clusters matter.
void parse_tuning(Lexer& lexer, Function& function) {
  while (!lexer.at("{") && !lexer.at(";")) {
    if (lexer.accept(".maxntid") || lexer.accept(".reqntid")) {
      std::uint64_t threads = 1;
      do {
        threads = std::min(threads * std::min(lexer.integer(), kMaxBlockThreads), kMaxBlockThreads);
      } while (lexer.accept(","));
      function.max_threads = static_cast<std::uint32_t>(threads);
    } else if (lexer.accept(".reqnctapercluster")) {
      const auto side = [&] { return static_cast<std::uint32_t>(lexer.integer()); };
      function.cluster =
          Dim3{side(), lexer.accept(",") ? side() : 1, lexer.accept(",") ? side() : 1};
    } else if (lexer.accept(".explicitcluster")) {
      function.needs_cluster = true;
    } else if (lexer.at(".pragma")) {
      lexer.skip_statement();
    } else {
      lexer.next();
    }
  }
}

Function parse_function(Lexer& lexer, Linkage linkage) {
  Function function;
  function.linkage = linkage;
  function.is_kernel = lexer.next().text == ".entry";
  if (lexer.accept("(")) function.results = parse_list(lexer, ")", parse_parameter);
  function.name = lexer.word();
  if (lexer.accept("(")) function.parameters = parse_list(lexer, ")", parse_parameter);
  parse_tuning(lexer, function);
  function.defined = lexer.next().text == "{";
  if (function.defined) BodyParser(lexer, function).parse();
  return function;
}

Linkage parse_linkage(Lexer& lexer) {
  if (lexer.accept(".visible")) return Linkage::visible;
  if (lexer.accept(".extern")) return Linkage::external;
  if (lexer.accept(".weak")) return Linkage::weak;
  if (lexer.accept(".common")) return Linkage::common;
  return Linkage::internal;
}

void parse_header(Lexer& lexer, Module& module) {
  lexer.expect(".version");
  const std::string_view version = lexer.next().text;
  std::from_chars(version.data(), version.data() + version.size(), module.major_version);
  lexer.expect(".target");
  do {
    const std::string_view word = lexer.word();
    module.debug |= word == "debug";
    if (word.starts_with("sm_")) {
      std::from_chars(word.data() + 3, word.data() + word.size(), module.target);
    }
  } while (lexer.accept(","));
  lexer.expect(".address_size");
  lexer.expect("64");
}

void parse_top_level(Lexer& lexer, Module& module) {
  const Linkage linkage = parse_linkage(lexer);
  if (lexer.at(".entry") || lexer.at(".func")) {
    module.functions.push_back(parse_function(lexer, linkage));
  } else if (at_declaration(lexer)) {
    parse_variables(lexer, linkage, 0, module.variables);
  } else if (lexer.accept(".file")) {
    std::string& path = module.files[lexer.integer()];
    path = lexer.string();
    while (lexer.accept(",")) lexer.integer();
  } else if (lexer.accept(".section")) {
    lexer.skip_section();
  } else if (lexer.accept(".alias")) {
    const std::vector<Operand> names = parse_list(lexer, ";", parse_operand);
    if (names.size() != 2) lexer.fail("two names after .alias");
    module.aliases.push_back({names[0].name, names[1].name});
  } else if (lexer.at(Token::Kind::directive)) {
    skip_directive(lexer);
  } else {
    lexer.fail("a directive");
  }
}

}  // namespace

Module parse(std::string_view text) {
  Module module;
  module.text = std::make_unique<const std::string>(text);
  Lexer lexer(*module.text);
  parse_header(lexer, module);
  while (!lexer.at(Token::Kind::end)) parse_top_level(lexer, module);
  return module;
}

}  // namespace warpbook::sim::ptx
