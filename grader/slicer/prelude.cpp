#include "slicer/prelude.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "slicer/declarations.hpp"
#include "slicer/preprocessed.hpp"

namespace warpbook::slicer {
namespace {

// What the language or nvcc looks up without the source spelling it.
constexpr std::string_view kImplicit =
    "initializer_list type_info exit malloc free memcpy memset printf "
    "__cudaPushCallConfiguration cudaLaunchKernel cudaLaunchDevice cudaLaunchDeviceV2 "
    "cudaGetParameterBuffer "
    "cudaGetParameterBufferV2 __nv_lambda_preheader_injection";

// And what a structured binding looks up, for the one class of the prelude that has them.
constexpr std::string_view kImplicitForPairs = "get tuple_size tuple_element";

bool is_macro_directive(const Token& token) {
  return token.text.starts_with("#define ") || token.text.starts_with("#undef ");
}

std::string undefinition(std::string_view definition) {
  take_until(definition, ' ');
  return std::string("#undef ").append(definition.substr(0, definition.find_first_of("( "))) + "\n";
}

// Each keeps its place, since the preprocessor lays out a system header's macro differently.
std::string macro_header(std::span<const Token> predefined, std::span<const Token> own,
                         std::string_view final_macros) {
  std::unordered_set<std::string_view> missing;
  while (!final_macros.empty()) missing.insert(take_until(final_macros, '\n'));
  std::string header(kMacrosBegin);
  for (const Token& token : predefined) {
    if (token.text.starts_with("#define ") && missing.erase(token.text) == 0) {
      header += undefinition(token.text);
    }
  }
  for (std::size_t i = own.size(); i-- > 0;) {
    if (missing.erase(own[i].text) != 0) header += own[i].place.marker().append(own[i].text) + "\n";
  }
  return header.append(kMacrosEnd);
}

std::string laid_out(std::span<const Token> tokens) {
  constexpr std::size_t kMostBlankLines = 8;
  std::string text;
  Place at;
  const char* line_start = nullptr;
  std::size_t column = 0;
  for (const Token& token : tokens) {
    const Place& place = token.place;
    // A marker may have given several lines of the text one number.
    const bool is_ahead = place.line > at.line || token.text.data() - token.column == line_start;
    if (place.file != at.file || place.flags != at.flags || !is_ahead ||
        place.line > at.line + kMostBlankLines) {
      text += (text.empty() ? "" : "\n") + place.marker();
      column = 0;
    } else if (place.line > at.line) {
      text.append(place.line - at.line, '\n');
      column = 0;
    }
    text.append(token.column - column, ' ').append(token.text);
    at = place;
    line_start = token.text.data() - token.column;
    column = token.column + token.text.size();
  }
  return text + "\n";
}

// A record has three fields, each ended by a null: the name, the names that it uses, and the text.
std::string as_records(const std::vector<Declaration>& declarations) {
  std::unordered_set<std::string_view> names;
  for (const Declaration& declaration : declarations) names.insert(declaration.name);
  std::string records;
  for (const Declaration& declaration : declarations) {
    records.append(declaration.name) += '\0';
    std::unordered_set<std::string_view> used{declaration.name};
    for (const Token& token : declaration.tokens) {
      if (names.contains(token.text) && used.insert(token.text).second) {
        records.append(token.text) += ' ';
      }
    }
    records += '\0' + laid_out(declaration.tokens) + '\0';
  }
  return records;
}

std::string files_of(std::span<const Token> tokens) {
  std::set<std::string_view> files;
  for (const Token& token : tokens) files.insert(token.place.file);
  std::string listing;
  for (const std::string_view file : files) listing.append(file.substr(1, file.size() - 2)) += '\n';
  return listing;
}

}  // namespace

Prelude index_prelude(std::string_view with_directives, std::string_view final_macros) {
  std::vector<Token> tokens = tokenize(with_directives);
  const auto start = std::ranges::find_if(
      tokens, [](const Token& token) { return token.place.file.ends_with("cuda_runtime.h\""); });
  Prelude prelude;
  prelude.macros = macro_header({tokens.begin(), start}, {start, tokens.end()}, final_macros);
  prelude.headers = files_of({start, tokens.end()});
  std::erase_if(tokens, is_macro_directive);
  prelude.declarations = as_records(split_declarations(tokens));
  return prelude;
}

std::string slice(std::string_view declarations, std::initializer_list<std::string_view> texts) {
  struct Record {
    std::string_view name, uses, text;
  };
  std::vector<Record> records;
  while (!declarations.empty()) {
    records.push_back({take_until(declarations, '\0'), take_until(declarations, '\0'),
                       take_until(declarations, '\0')});
  }

  // Declarations of one name come and go together, so a call meets the same overloads.
  std::unordered_map<std::string_view, std::vector<std::string_view>> unreached(records.size());
  std::vector<std::string_view> unread(texts);
  unread.push_back(kImplicit);
  unreached["pair"].push_back(kImplicitForPairs);
  for (const Record& record : records) {
    (record.name.empty() ? unread : unreached[record.name]).push_back(record.uses);
  }
  while (!unread.empty()) {
    const std::string_view text = unread.back();
    unread.pop_back();
    for_each_word(text, [&](std::string_view word) {
      if (const auto reached = unreached.extract(word)) {
        unread.insert(unread.end(), reached.mapped().begin(), reached.mapped().end());
      }
    });
  }

  std::string kept;
  for (const Record& record : records) {
    if (!unreached.contains(record.name)) kept += record.text;
  }
  return kept;
}

}  // namespace warpbook::slicer
