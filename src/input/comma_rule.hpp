// The rule for delimiters, which are commas and semicolons. Unless a single one ends the line, the
// line must contain a complete puzzle, and a comma between digits needs the form A,B,C.
#pragma once

#include <algorithm>
#include <cassert>

#include "input/line.hpp"
#include "text/token.hpp"

namespace pots {

constexpr std::size_t puzzle_field_count = 3;

inline std::ptrdiff_t count_delimiters(const Line& line) {
  return std::ranges::count_if(line.text(), is_delimiter);
}

// Whether a single comma, ignoring quotes, is all that separates a token from the previous one.
enum class CommaKind { none, unquoted, quoted };

inline CommaKind get_preceding_comma(const Line& line, std::size_t index) {
  assert(index > 0 && index < line.fields().size());
  const std::string_view separators = line.fields()[index].separators;
  const std::size_t first = separators.find_first_not_of('"');
  if (first == std::string_view::npos || separators[first] != ',') return CommaKind::none;
  if (first != separators.find_last_not_of('"')) return CommaKind::none;
  const bool is_quoted = std::count(line.text().data(), &separators[first], '"') % 2 == 1;
  return is_quoted ? CommaKind::quoted : CommaKind::unquoted;
}

inline bool is_number(const Field& field) { return parse_number(field.token).has_value(); }

// Such a comma may be a thousands or decimal separator, as in 1,200 5 or "1,200",5 or 1,000,000.
inline bool has_ambiguous_comma(const Line& line) {
  if (!line.has_delimiter()) return false;
  const std::vector<Field>& fields = line.fields();
  for (std::size_t index = 1; index < fields.size(); ++index) {
    const CommaKind kind = get_preceding_comma(line, index);
    const bool is_inconsistent = index > 1 && kind != get_preceding_comma(line, 1);
    const bool is_thousands = kind != CommaKind::none && fields[index].token == "000";
    const bool is_lone_pair =
        kind != CommaKind::none && fields.size() == 2 && count_delimiters(line) == 1;
    if (is_inconsistent || is_thousands || is_lone_pair)
      return std::ranges::all_of(fields, is_number);
  }
  return false;
}

// A CSV row such as 3,,4. Its missing number must not be taken from the next line.
inline bool has_empty_cell(const Line& line) {
  const std::vector<Field>& fields = line.fields();
  if (fields.empty() || fields.size() >= puzzle_field_count) return false;
  const bool has_leading_delimiter = std::ranges::any_of(fields, [](const Field& field) {
    return std::ranges::any_of(field.separators, is_delimiter);
  });
  return has_leading_delimiter || count_delimiters(line) > 1;
}

}  // namespace pots
