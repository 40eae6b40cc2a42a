// Diagnoses an unexpected token where the cause is certain, as in Impossible or POUR(2, 1).
#pragma once

#include <algorithm>
#include <cctype>
#include <string>
#include <vector>

#include "check/tokenizer.hpp"
#include "core/transitions.hpp"
#include "text/strings.hpp"

namespace pots {

struct TokenDiagnostic {
  std::string found;   // the token, or the tokens that one operation was split into
  std::string reason;  // empty if no valid token is similar
};

inline std::string remove_non_alphanumerics(std::string text) {
  std::erase_if(text, [](unsigned char byte) { return std::isalnum(byte) == 0; });
  return text;
}

// Ignores letter case, spaces and punctuation.
inline std::string normalize_token(const std::string& text) {
  return to_lowercase(remove_non_alphanumerics(text));
}

// Such as "letter case and spaces", for two texts that normalize to the same string.
inline std::string describe_differences(const std::string& found, const std::string& expected) {
  std::string without_spaces = found;
  std::erase(without_spaces, ' ');
  std::vector<std::string> kinds;
  if (remove_non_alphanumerics(found) != remove_non_alphanumerics(expected))
    kinds.emplace_back("letter case");
  if (without_spaces != found) kinds.emplace_back("spaces");
  if (!is_ascii(found)) {
    kinds.emplace_back("characters outside ASCII");
  } else if (to_lowercase(without_spaces) != to_lowercase(expected)) {
    kinds.emplace_back("punctuation");
  }
  std::string list;
  for (const std::string& kind : kinds) {
    if (!list.empty()) list += kind == kinds.back() ? " and " : ", ";
    list += kind;
  }
  return list;
}

// The longest token sequence at the start of `line` that normalizes as `expected` does, or "".
inline std::string match_tokens(const std::string& line, const std::string& expected) {
  std::string tokens;
  std::string longest;
  for (Tokenizer tokenizer(line); tokenizer.read_token();) {
    if (!tokens.empty()) tokens += ' ';
    tokens += tokenizer.token();
    if (normalize_token(tokens).empty()) break;  // stray punctuation is not part of the next token
    if (normalize_token(tokens) == normalize_token(expected)) longest = tokens;
  }
  return longest;
}

inline TokenDiagnostic make_diagnostic(const std::string& found, const std::string& expected) {
  return {found, "it differs from " + expected + " in " + describe_differences(found, expected)};
}

inline bool starts_with_operation(const std::string& token) {
  return std::ranges::any_of(operation_names,
                             [&](const char* name) { return token.starts_with(name); });
}

// Such as FILL(0), for the `name` FILL(1).
inline bool has_invalid_pot_numbers(const std::string& token, const std::string& name) {
  return token.starts_with(name.substr(0, name.find('(') + 1)) &&
         token.find(')') == token.size() - 1;
}

// For a `token` that should be a count or "impossible". `line` starts with it.
inline TokenDiagnostic diagnose_count(const std::string& token, const std::string& line) {
  const std::string tokens = match_tokens(line, impossible_token);
  if (!tokens.empty()) return make_diagnostic(tokens, impossible_token);
  if (token == "-1")
    return {token, std::string("if there is no solution, print ") + impossible_token};
  if (starts_with_operation(token)) return {token, "the step count comes first"};
  return {token, ""};
}

// For a `token` that should be an operation. `line` starts with it.
inline TokenDiagnostic diagnose_operation(const std::string& token, const std::string& line) {
  for (const std::string name : operation_names) {
    const std::string tokens = match_tokens(line, name);
    if (!tokens.empty()) return make_diagnostic(tokens, name);
  }
  if (starts_with_operation(token)) return {token, "whitespace must follow each operation"};
  for (const std::string name : operation_names) {
    if (has_invalid_pot_numbers(token, name)) {
      return {token, "the pots are 1 and 2; a pour names both, and a fill or a drop one"};
    }
  }
  return {token, ""};
}

}  // namespace pots
