// A save is written to a draft beside the file, and then renamed. There is no lock, which Node and some
// cluster file systems lack and a killed run could keep: a run removes all other drafts before it renames its
// own, and a run whose draft is gone writes it again.
#include "saved_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <chrono>
#include <random>
#include <string>
#include <system_error>

#include "console.hpp"

namespace nimlab::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draft_prefix = ".unfinished-";

/// A draft is called `.unfinished-NAME-NUMBER`.
std::string draft_stem(const fs::path& path) {
  constexpr std::size_t longest = 200;
  return std::string(draft_prefix) + path.filename().string().substr(0, longest) + "-";
}

void remove_drafts(const fs::path& path, const fs::path& own) {
  const std::string stem = draft_stem(path);
  // No save takes a day, so these are left over whichever file they were for.
  const auto long_ago = fs::file_time_type::clock::now() - std::chrono::hours(24);
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(fs::absolute(path).parent_path(), ignored)) {
    const std::string name = entry.path().filename().string();
    if (!name.starts_with(draft_prefix) || name == own.filename()) continue;
    const bool is_sibling = name.starts_with(stem) && name.find('-', stem.size()) == std::string::npos;
    if (is_sibling || entry.last_write_time(ignored) < long_ago) fs::remove(entry.path(), ignored);
  }
}

class Draft {
 public:
  explicit Draft(const fs::path& target)
      : target_(target),
        path_(target.parent_path() / (draft_stem(target) + std::to_string(std::random_device{}()))),
        descriptor_(open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL, anyone_may_write)) {
    check(descriptor_ >= 0);
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    close(descriptor_);
    unlink(path_.c_str());
  }

  /// Returns its size.
  std::uint64_t fill(const std::function<void(const formats::ByteSink&)>& write) const {
    std::error_code ignored;
    if (const fs::file_status old = fs::status(target_, ignored); fs::exists(old))
      fs::permissions(path_, old.permissions(), ignored);
    std::uint64_t size = 0;
    write([&](std::string_view bytes) {
      check(write_all(descriptor_, bytes));
      size += bytes.size();
    });
    check(fsync(descriptor_) == 0);
    return size;
  }

  /// False if another run has removed it.
  [[nodiscard]] bool put_in_place() const {
    if (rename(path_.c_str(), target_.c_str()) == 0) return true;
    check(errno == ENOENT);
    return false;
  }

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  /// The umask takes from this what the user does not want.
  static constexpr mode_t anyone_may_write = 0666;

  /// NFS says so of a file that another machine has removed.
  static bool was_removed() { return errno == ESTALE; }

  void check(bool succeeded) const {
    if (!succeeded && (descriptor_ < 0 || !was_removed()))
      throw std::system_error(errno, std::generic_category(), "cannot write " + target_.string());
  }

  fs::path target_;
  fs::path path_;
  int descriptor_;
};

}  // namespace

bool save_file(const fs::path& path, const std::function<void(const formats::ByteSink&)>& write,
               const std::function<bool(std::uint64_t bytes)>& may_replace) {
  for (;;) {
    const Draft draft(path);
    const std::uint64_t bytes = draft.fill(write);
    remove_drafts(path, draft.path());
    if (!may_replace(bytes)) return false;
    if (draft.put_in_place()) return true;
  }
}

void remove_unfinished(const fs::path& path) { remove_drafts(path, {}); }

}  // namespace nimlab::cli
