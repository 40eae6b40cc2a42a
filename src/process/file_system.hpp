// Queries, reads and writes files whose paths are in the system's encoding.
#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <system_error>

#include "process/encoding.hpp"
#include "text/stream.hpp"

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
  std::FILE* const file = std::fopen(path.c_str(), "rb");
  if (file == nullptr) return std::nullopt;
  std::string text(max_size, '\0');
  text.resize(std::fread(text.data(), 1, max_size, file));
  const bool has_error = std::ferror(file) != 0;
  std::fclose(file);
  if (has_error) return std::nullopt;
  return text;
}

inline void write_file(const std::string& path, std::string_view text) {
  std::FILE* const file = std::fopen(path.c_str(), "wb");
  if (file == nullptr) throw make_io_error("create", path.c_str());
  const bool is_written = text.empty() || std::fwrite(text.data(), text.size(), 1, file) == 1;
  if (std::fclose(file) != 0 || !is_written) throw make_io_error("write", path.c_str());
}

}  // namespace pots
