#include "input/puzzle_reader.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <vector>

#include "answer/format.hpp"
#include "support/support.hpp"

namespace pots {
namespace {

using namespace std::string_literals;

const std::vector<std::string> whitespace_characters = {" ",      "\t",     "\f",     "\v",
                                                        "\u00A0", "\u3000", "\uFEFF", "\x1A"};

// The puzzles as "A B C|", and then the error message if there is one.
std::string read_puzzles(const std::string& text, ReadMode mode) {
  const support::File file = support::make_temporary_file(text);
  PuzzleReader reader(file.get(), "stdin", mode);
  std::string result;
  try {
    while (const std::optional<Puzzle> puzzle = reader.read_puzzle())
      result += format_puzzle(*puzzle) + "|";
  } catch (const InputError& error) {
    result += error.what();
  }
  return result;
}

std::string read_in_both_modes(const std::string& text) {
  std::string result = read_puzzles(text, ReadMode::lines);
  EXPECT_EQ(read_puzzles(text, ReadMode::blocks), result);
  return result;
}

// The error for a first token that is not a number. unexpected_token_test.cpp covers its end.
std::string format_number_error(const std::string& token) {
  return "line 1: A must be an integer, found " + describe_token(token, TextSource::file);
}

TEST(PuzzleReader, AcceptsEveryLayout) {
  for (const char* text : {"3 5 4\n", "3 5 4\r\n", "3 5 4\r", "3 5 4", "\n\n3 5 4\n\n", "3\n5\r\n4",
                           "003 +5 +04", "\uFEFF3 5 4\r\n\x1A", "3 5 4\x1A", " 3, 5, 4; "}) {
    EXPECT_EQ(read_in_both_modes(text), "3 5 4|") << text;
  }
}

TEST(PuzzleReader, AcceptsAllWhitespace) {
  for (const std::string& gap : whitespace_characters) {
    std::string text = gap;
    for (const char* token : {"3", "5", "4", "\n"}) text += token + gap;
    EXPECT_EQ(read_in_both_modes(text + text), "3 5 4|3 5 4|") << gap;
  }
}

TEST(PuzzleReader, AcceptsLimits) {
  EXPECT_EQ(read_in_both_modes("1 1 0\n1000000 1000000 1000000"), "1 1 0|1000000 1000000 1000000|");
}

TEST(PuzzleReader, AcceptsTokensUpTo64Bytes) {
  EXPECT_EQ(read_in_both_modes("+" + std::string(56, '0') + "1000000 010 0"), "1000000 10 0|");
  EXPECT_EQ(read_in_both_modes("+" + std::string(57, '0') + "1000000 010 0"),
            format_number_error("+" + std::string(57, '0') + "1000000"));
}

TEST(PuzzleReader, ReadsPastCtrlZ) {
  EXPECT_EQ(read_in_both_modes("3 5 4\r\n\x1A"
                               "4 4 4"),
            "3 5 4|4 4 4|");
}

TEST(PuzzleReader, AcceptsCommasSemicolonsAndQuotes) {
  for (const char* text :
       {"3,5,4", "3, 5, 4", "3, 5 4", "3 ,5 ,4", "3;5;4;;", "3;5 4", "3 5 4,", "3,\n5,\n4",
        ",3,5,4,,", ",,\n3,5,4\n,,", "3\uFF0C5\uFF0C4", "\"3 5 4\" \r\n", R"("3,5,4")",
        R"("3","5","4")", R"("3",5,4)", R"(3,5,"4")", R"("3";"5";"4";"")", "\"3\"\n\"5\"\n\"4\""}) {
    EXPECT_EQ(read_in_both_modes(text), "3 5 4|") << text;
  }
  EXPECT_EQ(read_in_both_modes("100,200,300\n003,005,004"), "100 200 300|3 5 4|");
}

TEST(PuzzleReader, RejectsAmbiguousComma) {
  for (const char* text : {"1,200 5",
                           "1,200\n700\n100\n1,500\n900\n300\n400\n1,100\n100",
                           "1,000,000 7 3",
                           "1,200 700 100",
                           "5 1,200",
                           "1,200, 5",
                           "1,200;5",
                           "3;5,4",
                           "3,5 4",
                           "0,5 7 3",
                           "7 3 1,200",
                           "1,000,000\n7\n3",
                           "1,200,000",
                           "5,1,000",
                           "1\uFF0C200 5",
                           R"("1,200",5)",
                           R"(5,"1,200")",
                           R"("1,200","700","100")",
                           R"(" 1,200",5)",
                           R"(5,"1,200 ")",
                           R"("1 200",5)",
                           R"("5","1 200")",
                           R"("1,234,567",5 4)",
                           "1,234,567 7 3"}) {
    EXPECT_EQ(read_in_both_modes(text),
              "line 1: a comma between digits may be a thousands or decimal separator; "
              "write A B C or A,B,C")
        << text;
  }
}

TEST(PuzzleReader, RejectsEmptyCell) {
  for (const char* text : {"3,,4\n5,,", "3,5,\n4,,", ",5,4\n3,,", "3;5\n4", "3, 5\n4",
                           "3,,\n5,,\n4,,", ",3\n5 4", "\"3\",\"\",\"4\"\n5"}) {
    EXPECT_EQ(read_in_both_modes(text), "line 1: a field is empty or missing, expected A B C")
        << text;
  }
  EXPECT_EQ(read_in_both_modes("3\n5;4"), "line 2: a field is empty or missing, expected A B C");
}

TEST(PuzzleReader, IgnoresLongSeparatorRuns) {
  const std::string cells = support::repeat_text(R"( ,"";)", 400);
  const std::string spaces(1000, ' ');
  EXPECT_EQ(read_in_both_modes(cells + "3,5,4" + cells), "3 5 4|");
  EXPECT_EQ(read_in_both_modes("3" + spaces + ",\n5 4"), "3 5 4|");
  EXPECT_EQ(read_in_both_modes("3" + spaces + ",5\n4"),
            "line 1: a field is empty or missing, expected A B C");
}

TEST(PuzzleReader, RejectsEmptyInput) {
  for (const char* text : {"", "\n\n", "\uFEFF \x1A"}) {
    EXPECT_EQ(read_in_both_modes(text), "line 1: no puzzle, expected three numbers A B C");
  }
}

TEST(PuzzleReader, RejectsMissingNumber) {
  EXPECT_EQ(read_in_both_modes("3\n"), "line 1: B is missing, expected A B C");
  EXPECT_EQ(read_in_both_modes("3 5 4\n3 5\n\n\n"), "3 5 4|line 2: C is missing, expected A B C");
  EXPECT_EQ(read_in_both_modes("3 5\n2 3 1\n"),
            R"(line 2: C must be the last on its line (the puzzle began on line 1), found "3")");
}

TEST(PuzzleReader, RejectsExtraNumber) {
  EXPECT_EQ(read_in_both_modes("3,5,4,1"), R"(line 1: C must be the last on its line, found "1")");
  EXPECT_EQ(read_in_both_modes("3 5 4 2 3 1"),
            R"(line 1: C must be the last on its line, found "2")");
}

TEST(PuzzleReader, RejectsNonIntegers) {
  EXPECT_EQ(read_in_both_modes("A,B,C\n3,5,4"), format_number_error("A"));
  for (const std::string token :
       {"x", "5.0", "1e2", "0x5", "5L", "+", "-", "+-5", "1'000", "-5x", "-4.5"}) {
    EXPECT_EQ(read_in_both_modes("\r\n\r3 " + token + " 4"),
              "line 3: B must be an integer, found \"" + token + "\"");
  }
}

TEST(PuzzleReader, RejectsOutOfRangeNumbers) {
  EXPECT_EQ(read_in_both_modes("3 5 -4"), R"(line 1: C must not be negative, found "-4")");
  EXPECT_EQ(read_in_both_modes("0 5 4"), R"(line 1: A must be from 1 to 1000000, found "0")");
  EXPECT_EQ(read_in_both_modes("3 00 4"), R"(line 1: B must be from 1 to 1000000, found "00")");
  EXPECT_EQ(read_in_both_modes("3 5 1000001"),
            R"(line 1: C must be from 0 to 1000000, found "1000001")");
  EXPECT_EQ(read_in_both_modes(std::string(4000, '9')),
            format_number_error(std::string(4000, '9')));
  EXPECT_EQ(read_in_both_modes(std::string(64, '9')),
            R"(line 1: A must be from 1 to 1000000, found "999999999999999999999999...")");
}

TEST(PuzzleReader, QuotesStartOfLongToken) {
  EXPECT_EQ(read_in_both_modes(std::string(25, '0') + "-5 5 4"),
            format_number_error(std::string(25, '0')));
  EXPECT_EQ(read_in_both_modes(std::string(22, '0') + "1000001 5 4"),
            R"(line 1: A must be from 1 to 1000000, found "000000000000000000000010...")");
}

TEST(PuzzleReader, RejectsOtherEncodings) {
  for (const std::string& token :
       {"\xFF\xFE\x33\0"s, "\xFE\xFF\0\x33\0"s, "3\0"s, "\uFF13"s, "\x1B[2J"s}) {
    EXPECT_EQ(read_in_both_modes(token + " \0\x35\0"s), format_number_error(token));
  }
}

TEST(PuzzleReader, DoesNotReadAheadInLineMode) {
  for (const std::string line : {"3 5 4\n", "3 5 4 \r", "3 5 4\u00A0\n"}) {
    const support::File file = support::make_temporary_file(line + "1 2 1\n");
    ASSERT_TRUE(PuzzleReader(file.get(), "stdin", ReadMode::lines).read_puzzle());
    EXPECT_EQ(std::ftell(file.get()), static_cast<long>(line.size()));
  }
}

TEST(PuzzleReader, AcceptsLinesUpTo4096Bytes) {
  const std::string longest = "3 5 4" + std::string(4091, ' ');
  for (const char* end : {"\n", "\r\n", "\r", ""}) {
    const std::string line = longest + end;
    EXPECT_EQ(read_in_both_modes("1 1 1\n" + line), "1 1 1|3 5 4|");
    EXPECT_EQ(read_in_both_modes("1 1 1\n " + line),
              "1 1 1|line 2: the line is over the limit of 4096 bytes; "
              R"(it starts " 3 5 4                  ...")");
  }
}

TEST(PuzzleReader, AppliesSizeLimitPerLine) {
  EXPECT_EQ(read_in_both_modes(support::repeat_text("3 5 4\r", 1000)),
            support::repeat_text("3 5 4|", 1000));
}

TEST(PuzzleReader, LinesSpanBlockBoundaries) {
  for (int size = 4085; size <= 4096; ++size) {
    EXPECT_EQ(read_in_both_modes(std::string(size, ' ') + "\r\n3 5 4\r\n3"),
              "3 5 4|line 3: B is missing, expected A B C")
        << size;
  }
}

class ReaderProperty : public testing::Test {
 protected:
  int draw_below(std::size_t limit) { return static_cast<int>(random_() % limit); }
  std::string draw_element(const std::vector<std::string>& texts) {
    return texts[draw_below(texts.size())];
  }

  std::string draw_whitespace(bool ends_line) {
    std::string text;
    for (int count = 1 + draw_below(3); count > 0; --count)
      text += draw_element(whitespace_characters);
    return ends_line ? text + draw_element({"\n", "\r\n", "\r", "\n\n"}) : text;
  }

 private:
  std::mt19937 random_{3414};
};

TEST_F(ReaderProperty, RandomFormattingDoesNotChangePuzzles) {
  for (int iteration = 0; iteration < 500; ++iteration) {
    std::string text = draw_whitespace(draw_below(2) == 0);
    std::string expected;
    for (int field = 0; field < 15; ++field) {
      const std::string number =
          std::to_string(1 + draw_below(draw_below(2) == 0 ? 100 : max_capacity));
      const bool is_last = field % 3 == 2;
      text += draw_element({"", "+", "0", "+" + std::string(draw_below(40), '0')}) + number;
      text += draw_whitespace(is_last || draw_below(4) == 0);
      expected += number + (is_last ? "|" : " ");
    }
    ASSERT_EQ(read_in_both_modes(text), expected) << text;
  }
}

TEST_F(ReaderProperty, RandomBytesGiveShortPrintableError) {
  for (int iteration = 0; iteration < 2000; ++iteration) {
    const int valid_line_count = draw_below(4);
    std::string text =
        support::repeat_text("3 5 4" + draw_element({"\n", "\r\n", "\r"}), valid_line_count);
    text += draw_element({"", "1 ", "1 2 ", "1 2 3 "}) + "?";
    for (int count = draw_below(60); count > 0; --count) text += static_cast<char>(draw_below(256));
    const std::string start = support::repeat_text("3 5 4|", valid_line_count) + "line " +
                              std::to_string(valid_line_count + 1) + ": ";
    const std::string result = read_in_both_modes(text);
    ASSERT_EQ(result.substr(0, start.size()), start);
    EXPECT_LE(result.size() - start.size(), 110U);
    EXPECT_TRUE(std::ranges::all_of(result, [](char c) { return c >= ' ' && c <= '~'; }));
  }
}

}  // namespace
}  // namespace pots
