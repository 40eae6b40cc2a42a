// Queries, reads and writes files whose paths are in the system's encoding.
#pragma once

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <optional>
#include <ranges>
#include <string>
#include <system_error>

#include "process/encoding.hpp"

namespace pots {

using FileType = std::filesystem::file_type;

// An inaccessible path counts as not_found.
inline FileType get_file_type(const std::string& path) {
  std::error_code error;
  const FileType type = std::filesystem::status(decode_path(path), error).type();
  return error ? FileType::not_found : type;
}

// Anything but a directory.
inline bool is_file(const std::string& path) {
  const FileType type = get_file_type(path);
  return type != FileType::not_found && type != FileType::directory;
}

// Returns up to `max_size` bytes. On an error, returns nullopt and leaves the cause in errno.
inline std::optional<std::string> read_file_prefix(const std::string& path, std::size_t max_size) {
  std::ifstream file(decode_path(path), std::ios::binary);
  std::string text(max_size, '\0');
  file.read(text.data(), std::ssize(text));
  if (!file.is_open() || file.bad()) return std::nullopt;
  return text.substr(0, static_cast<std::size_t>(file.gcount()));
}

// Throws std::filesystem::filesystem_error.
inline void write_file(const std::string& path, std::ranges::input_range auto&& bytes) {
  std::ofstream file(decode_path(path), std::ios::binary);
  for (const char byte : bytes) file.put(byte);
  file.close();
  if (file.fail())
    throw std::filesystem::filesystem_error("cannot write", decode_path(path),
                                            {errno, std::generic_category()});
}

// Copies all but the first `offset` bytes, in constant memory.
inline void copy_file_suffix(const std::string& from, std::size_t offset, const std::string& to) {
  std::ifstream file(decode_path(from), std::ios::binary);
  file.seekg(static_cast<std::streamoff>(offset));
  write_file(to, std::ranges::subrange(std::istreambuf_iterator(file), std::default_sentinel));
}

}  // namespace pots
