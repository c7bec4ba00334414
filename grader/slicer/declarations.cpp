#include "slicer/declarations.hpp"

#include <algorithm>
#include <initializer_list>
#include <unordered_set>

namespace warpbook::slicer {
namespace {

using Tokens = std::span<const Token>;

bool is_any(const Token& token, std::initializer_list<std::string_view> spellings) {
  return std::ranges::find(spellings, token.text) != spellings.end();
}

bool starts_with(Tokens tokens, std::initializer_list<std::string_view> spellings) {
  return !tokens.empty() && is_any(tokens[0], spellings);
}

int nesting(const Token& token) {
  return is_any(token, {"(", "[", "{"}) ? 1 : is_any(token, {")", "]", "}"}) ? -1 : 0;
}

// What follows the first token and, if that opens brackets, all that they hold.
Tokens after_group(Tokens tokens) {
  std::size_t at = 0;
  for (int depth = 0; at < tokens.size() && (at == 0 || depth > 0); ++at) {
    depth += nesting(tokens[at]);
  }
  return tokens.subspan(at);
}

// Nothing, if a `<` among them was a comparison.
Tokens after_template_arguments(Tokens tokens) {
  for (int depth = 0; !tokens.empty() && !is_any(tokens[0], {";", "{"});) {
    depth += tokens[0] == "<" ? 1 : tokens[0] == ">" ? -1 : 0;
    tokens = after_group(tokens);
    if (depth == 0) return tokens;
  }
  return {};
}

// What follows the next such token that is not in brackets of any kind.
Tokens after_next(std::string_view spelling, Tokens tokens) {
  while (!tokens.empty() && tokens[0] != spelling) {
    tokens = tokens[0] == "<" ? after_template_arguments(tokens) : after_group(tokens);
  }
  return after_group(tokens);
}

// A declaration up to its parameters, body or initialiser.
struct Head {
  bool is_template = false;
  std::vector<Token> words;  // Without attributes or template arguments.
  Tokens rest;

  [[nodiscard]] bool has(std::string_view word) const {
    return std::ranges::any_of(words, [&](const Token& token) { return token == word; });
  }
};

Head read_head(Tokens tokens) {
  Head head;
  while (!tokens.empty() && !is_any(tokens[0], {"(", "{", "}", ";", "=", ":", ",", "operator"})) {
    if (is_any(tokens[0], {"__attribute__", "__attribute", "alignas", "decltype", "__decltype"})) {
      tokens = after_group(tokens.subspan(1));
    } else if (tokens[0] == "<") {
      tokens = after_template_arguments(tokens);
    } else {
      if (tokens[0] == "template") {
        head.is_template = true;
      } else if (!is_any(tokens[0], {"[", "__extension__", "inline", "final"})) {
        head.words.push_back(tokens[0]);
      }
      tokens = after_group(tokens);
    }
  }
  head.rest = tokens;
  return head;
}

class Splitter {
 public:
  Declaration first_of(Tokens tokens) {
    if (tokens[0].is_directive() || tokens[0] == "}") return {tokens.first(1), {}};
    const Head head = read_head(tokens);
    if (opens_scope(head)) return {tokens.first(tokens.size() - head.rest.size() + 1), {}};
    const bool is_function = declares_function(head);
    const Tokens own = tokens.first(length(tokens, is_function));
    // A pragma may have its partner in another declaration.
    if (std::ranges::any_of(own, &Token::is_directive)) return {own, {}};
    const std::size_t head_length = tokens.size() - head.rest.size();
    if (head_length >= own.size()) return {own, {}};
    const Tokens tail = own.subspan(head_length);
    return {own, is_function ? function_name(head, tail) : other_name(head, tail)};
  }

 private:
  static bool opens_scope(const Head& head) {
    if (!starts_with(head.rest, {"{"}) || head.words.empty()) return false;
    return head.words[0] == "namespace" || head.words.back().text.starts_with('"');
  }

  static bool declares_function(const Head& head) {
    if (head.has("typedef") || head.has("using")) return false;
    if (starts_with(head.rest, {"operator"})) return true;
    // Only a deduction guide has no type before its name.
    return starts_with(head.rest, {"("}) && !starts_with(head.rest.subspan(1), {"*", "&", "("}) &&
           head.words.size() > (head.is_template ? 0 : 1) && head.words.back().is_identifier();
  }

  static std::size_t length(Tokens tokens, bool is_function) {
    Tokens rest = tokens;
    for (bool has_ended = false; !has_ended && !rest.empty() && rest[0] != "}";) {
      has_ended = rest[0] == ";" || (is_function && rest[0] == "{");
      rest = after_group(rest);
    }
    return tokens.size() - rest.size();
  }

  [[nodiscard]] std::string_view function_name(const Head& head, Tokens tail) const {
    if (head.rest[0] == "operator") return head.is_template ? deduced_operand(tail) : "";
    // After a comma there may be another declarator.
    return after_next(",", tail).empty() ? head.words.back().text : "";
  }

  // An operator is used without being named, but `operator==(const pair<A, B>&, ...)` needs a pair.
  [[nodiscard]] std::string_view deduced_operand(Tokens tail) const {
    while (!tail.empty() && tail[0] != "(") tail = tail.subspan(1);
    if (tail.empty()) return {};
    Tokens parameters = tail.first(tail.size() - after_group(tail).size()).subspan(1);
    for (; !parameters.empty(); parameters = after_next(",", parameters)) {
      const Tokens type = parameters.subspan(parameters[0] == "const" ? 1 : 0);
      if (!type.empty() && class_templates_.contains(type[0].text) &&
          starts_with(after_template_arguments(type.subspan(1)), {"&"})) {
        return type[0].text;
      }
    }
    return {};
  }

  std::string_view other_name(const Head& head, Tokens tail) {
    const std::vector<Token>& words = head.words;
    if (words.size() < 2 || !words.back().is_identifier() || head.has("namespace")) return {};
    const std::string_view name = words.back().text;
    if (words[0] == "using") return starts_with(tail, {";", "="}) ? name : "";
    if (words[0] == "typedef") return starts_with(tail, {";"}) ? name : "";
    if (words.size() == 2 && is_any(words[0], {"struct", "class", "union"})) {
      if (head.is_template) class_templates_.insert(name);
      // A variable may follow the body.
      const bool ends_with_body = tail.size() > 1 && tail[tail.size() - 2] == "}";
      return starts_with(tail, {";"}) || ends_with_body ? name : "";
    }
    if (!head.is_template || !starts_with(tail, {";", "="})) return {};
    // A variable template, or else a static member, which goes with its class.
    if (words[words.size() - 2] != "::") return name;
    const bool has_class = words.size() > 2 && words[words.size() - 3].is_identifier();
    return has_class ? words[words.size() - 3].text : "";
  }

  std::unordered_set<std::string_view> class_templates_;
};

}  // namespace

std::vector<Declaration> split_declarations(Tokens tokens) {
  std::vector<Declaration> declarations;
  for (Splitter splitter; !tokens.empty();
       tokens = tokens.subspan(declarations.back().tokens.size())) {
    declarations.push_back(splitter.first_of(tokens));
  }
  return declarations;
}

}  // namespace warpbook::slicer
