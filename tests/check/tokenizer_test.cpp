#include "check/tokenizer.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "support/support.hpp"

namespace pots {
namespace {

using Tokens = std::vector<std::string>;

// Each token as LINE:TEXT.
Tokens read_tokens(Tokenizer tokenizer) {
  Tokens tokens;
  while (tokenizer.read_token()) {
    tokens.push_back(std::to_string(tokenizer.line()) + ":" + std::string(tokenizer.token()));
  }
  return tokens;
}

Tokens read_file_tokens(const std::string& text) {
  return read_tokens({support::make_temporary_file(text).get(), "text"});
}

void expect_tokens(const std::string& text, const Tokens& tokens) {
  EXPECT_EQ(read_tokens(Tokenizer(text)), tokens);
  EXPECT_EQ(read_file_tokens(text), tokens);
}

TEST(Tokenizer, CountsEachLineTerminatorOnce) {
  expect_tokens("a\nb\r\nc\rd\n\re\r\r\nf\r", {"1:a", "2:b", "3:c", "4:d", "6:e", "8:f"});
}

TEST(Tokenizer, FormFeedAndVerticalTabAreWhitespace) {
  expect_tokens("a\fb\vc", {"1:a", "1:b", "1:c"});
}

TEST(Tokenizer, PunctuationIsPartOfToken) {
  const std::string text = "a,b;c\uFF0Cd\"e";
  expect_tokens(text, {"1:" + text});
}

TEST(Tokenizer, PartialWhitespaceCharacterIsToken) {
  expect_tokens("\xEF\xBB\n\xC2 \xE3\u3000x\xEF", {"1:\xEF\xBB", "2:\xC2", "2:\xE3", "2:x\xEF"});
}

constexpr std::size_t block_bytes = 1 << 16;

TEST(Tokenizer, TokensSpanBlockBoundaries) {
  const std::string longest(max_token_bytes, 'x');
  for (std::size_t space_count = block_bytes - 150; space_count < block_bytes + 5; ++space_count) {
    expect_tokens(std::string(space_count, ' ') + longest + "\u3000y\r\nz",
                  {"1:" + longest, "1:y", "2:z"});
  }
}

TEST(Tokenizer, OversizedTokenStaysOversized) {
  for (const char filler : {'0', '\xFF'}) {
    for (std::size_t space_count = block_bytes - 150; space_count < block_bytes + 5;
         ++space_count) {
      const Tokens tokens =
          read_file_tokens(std::string(space_count, ' ') + std::string(999, filler));
      ASSERT_GT(tokens.at(0).size() - 2, max_token_bytes) << space_count;
    }
  }
}

TEST(Tokenizer, RestOfLineSpansBlockBoundaries) {
  for (std::size_t space_count = block_bytes - 80; space_count < block_bytes + 5; ++space_count) {
    const support::File file =
        support::make_temporary_file(std::string(space_count, ' ') + "POUR(2, 1)\r\nx");
    Tokenizer tokenizer(file.get(), "text");
    tokenizer.read_token();
    ASSERT_EQ(tokenizer.get_rest_of_line(), "POUR(2, 1)") << space_count;
  }
}

}  // namespace
}  // namespace pots
