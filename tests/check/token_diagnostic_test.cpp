// The diagnostics for nearly valid tokens, as parse_answer reports them.
#include "check/token_diagnostic.hpp"

#include <gtest/gtest.h>

#include "check/parse_answer.hpp"

namespace pots {
namespace {

// The format error of an answer, starting at the unexpected token.
std::string get_found_text(const std::string& answer) {
  Tokenizer text(answer);
  text.read_token();
  const CheckerResult format = parse_answer(text).format_result;
  EXPECT_EQ(format.verdict, Verdict::presentation_error) << answer;
  return format.reason.substr(format.reason.find(", found ") + 8);
}

void expect_count(const std::string& token, const std::string& reason) {
  EXPECT_EQ(get_found_text(token + "\nFILL(1)\n"), quote_text(token) + "; " + reason);
}

void expect_operation(const std::string& tokens, const std::string& reason) {
  EXPECT_EQ(get_found_text("2\n" + tokens + "\nFILL(1)\n"), quote_text(tokens) + "; " + reason);
  EXPECT_EQ(get_found_text("2 " + tokens + " FILL(1)"), quote_text(tokens) + "; " + reason);
}

TEST(TokenDiagnostic, LetterCase) {
  expect_count("Impossible", "it differs from impossible in letter case");
  expect_count("IMPOSSIBLE", "it differs from impossible in letter case");
  expect_operation("fill(2)", "it differs from FILL(2) in letter case");
  expect_operation("Pour(2,1)", "it differs from POUR(2,1) in letter case");
}

TEST(TokenDiagnostic, Spaces) {
  for (const char* tokens : {"POUR(2, 1)", "POUR (2,1)", "POUR(2,1 )", "POUR ( 2 , 1 )"}) {
    expect_operation(tokens, "it differs from POUR(2,1) in spaces");
  }
  expect_operation("DROP (1)", "it differs from DROP(1) in spaces");
  expect_count("im possible", "it differs from impossible in spaces");
}

TEST(TokenDiagnostic, Punctuation) {
  for (const char* token : {"FILL(1", "FILL[1]", "FILL1", "FILL(1);", "'FILL(1)'"}) {
    expect_operation(token, "it differs from FILL(1) in punctuation");
  }
  expect_operation("POUR(1->2)", "it differs from POUR(1,2) in punctuation");
  expect_count("impossible.", "it differs from impossible in punctuation");
}

TEST(TokenDiagnostic, SeveralCauses) {
  expect_operation("pour(1, 2)", "it differs from POUR(1,2) in letter case and spaces");
  expect_operation("Pour 1 2", "it differs from POUR(1,2) in letter case, spaces and punctuation");
}

TEST(TokenDiagnostic, NonAsciiIsNotPunctuation) {
  expect_operation("POUR(1\uFF0C2)", "it differs from POUR(1,2) in characters outside ASCII");
  expect_count("\u7B54impossible", "it differs from impossible in characters outside ASCII");
}

TEST(TokenDiagnostic, InvalidPotNumbers) {
  for (const char* token : {"FILL(0)", "DROP(3)", "FILL(A)", "POUR(2,2)", "POUR(1)"}) {
    expect_operation(token, "the pots are 1 and 2; a pour names both, and a fill or a drop one");
  }
}

TEST(TokenDiagnostic, MissingWhitespace) {
  expect_operation("FILL(1)FILL(2)", "whitespace must follow each operation");
}

TEST(TokenDiagnostic, OtherConventions) {
  expect_count("-1", "if there is no solution, print impossible");
  expect_count("FILL(2)", "the step count comes first");
}

TEST(TokenDiagnostic, NoDiagnosticWithoutCertainCause) {
  for (const std::string token : {"possible", "imposible", "1.0", "6:"}) {
    EXPECT_EQ(get_found_text(token), quote_text(token));
  }
  for (const std::string token : {"1.FILL(2)", "FULL(2)", "fill(1)fill(2)", "FILL(3)DROP(1)"}) {
    EXPECT_EQ(get_found_text("2 " + token), quote_text(token));
  }
  EXPECT_EQ(get_found_text("queue is empty"), R"("queue")");
  EXPECT_EQ(get_found_text("1\n- FILL(1)"), R"("-")");
  EXPECT_EQ(get_found_text("1\nEMPTY(1)"), R"x("EMPTY(1)")x");
}

TEST(TokenDiagnostic, Utf16IsNotPunctuation) {
  std::string text = "\xFF\xFE";
  for (const char letter : std::string("impossible")) text += {letter, '\0'};
  EXPECT_EQ(get_found_text(text), "UTF-16 text");
}

}  // namespace
}  // namespace pots
