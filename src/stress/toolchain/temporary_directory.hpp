// A private temporary directory, which its destructor removes with its contents.
#pragma once

#include <filesystem>
#include <random>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "process/encoding.hpp"

namespace pots {

class TemporaryDirectory {
 public:
  // Throws std::filesystem::filesystem_error.
  TemporaryDirectory() {
    namespace fs = std::filesystem;
    const fs::path parent = fs::absolute(fs::temp_directory_path());
    do {
      path_ = parent / ("pots-stress-" + std::to_string(std::random_device()()));
    } while (!fs::create_directory(path_));
    std::error_code ignored;  // some file systems have no permissions
    fs::permissions(path_, fs::perms::owner_all, ignored);
  }
  TemporaryDirectory(const TemporaryDirectory&) = delete;
  TemporaryDirectory& operator=(const TemporaryDirectory&) = delete;

  ~TemporaryDirectory() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  // Without a name, it is the directory's own path with a trailing separator.
  std::string get_path(std::string_view name = "") const { return encode_path(path_ / name); }

  std::vector<std::string> list_files() const {
    std::vector<std::string> names;
    std::error_code ignored;  // a solution may remove its directory
    for (const auto& entry : std::filesystem::directory_iterator(path_, ignored))
      names.push_back(encode_path(entry.path().filename()));
    return names;
  }

 private:
  std::filesystem::path path_;
};

}  // namespace pots
