#include "batch/table_file.hpp"

#include <bit>
#include <boost/crc.hpp>
#include <string>
#include <vector>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "game/reading/migration.hpp"
#include "game/reading/read_position.hpp"

namespace nimlab {
namespace {

static_assert(std::endian::native == std::endian::little, "words are written as they lie in memory");

using FileWord = std::uint64_t;

constexpr std::string_view table_heading = "nimlab table";
constexpr std::uint32_t table_version = 2;
constexpr std::size_t block_words = std::size_t{1} << 16U;
constexpr std::size_t most_key_words = 511;
constexpr std::size_t most_text_bytes = std::size_t{1} << 28U;

template <class T>
std::span<char> bytes_of(T* data, std::size_t count = 1) {
  return {reinterpret_cast<char*>(data), count * sizeof(T)};
}

/// Stands before each block of words.
struct BlockHead {
  std::uint32_t words = 0;
  std::uint32_t checksum = 0;
};

class BlockWriter {
 public:
  explicit BlockWriter(const formats::ByteSink& sink) : sink_(sink) {
    sink_(table_heading);
    std::uint32_t version = table_version;
    write(bytes_of(&version));
  }

  void put(FileWord word) {
    block_.push_back(word);
    if (block_.size() == block_words) flush();
  }

  void put_text(std::string_view text) {
    put(text.size());
    for (std::size_t at = 0; at < text.size(); at += sizeof(FileWord)) {
      FileWord word = 0;
      text.copy(bytes_of(&word).data(), sizeof word, at);
      put(word);
    }
  }

  void flush() {
    if (block_.empty()) return;
    const std::span<char> bytes = bytes_of(block_.data(), block_.size());
    crc_.process_bytes(bytes.data(), bytes.size());
    BlockHead head{static_cast<std::uint32_t>(block_.size()), crc_.checksum()};
    write(bytes_of(&head));
    write(bytes);
    block_.clear();
  }

 private:
  void write(std::span<char> bytes) { sink_({bytes.data(), bytes.size()}); }

  const formats::ByteSink& sink_;
  std::vector<FileWord> block_;
  boost::crc_32_type crc_;
};

class BlockReader {
 public:
  explicit BlockReader(formats::ByteSource source) : source_(std::move(source)) {
    std::string heading(table_heading.size(), ' ');
    if (!try_to_fill(heading) || heading != table_heading)
      throw InputError("it is not a table that nimlab saved");
    fill(bytes_of(&version_));
    if (version_ == 0 || version_ > table_version) {
      throw InputError("it is a table of version " + std::to_string(version_) +
                       ", and this nimlab reads versions up to " + std::to_string(table_version));
    }
  }

  /// As it prints today.
  std::string get_position() {
    const std::string saved = get_text();
    try {
      return version_ == 1 ? read_position(migrated_position(saved)).text() : saved;
    } catch (const InputError&) {
      refuse();
    }
  }

  FileWord get(FileWord most = UINT64_MAX) {
    if (next_ == block_.size()) read_block();
    if (block_[next_] > most) refuse();
    return block_[next_++];
  }

  std::string get_text() {
    const auto size = static_cast<std::size_t>(get(most_text_bytes));
    std::string text;
    while (text.size() < size) {
      FileWord word = get();
      text.append(bytes_of(&word).data(), std::min(sizeof word, size - text.size()));
    }
    return text;
  }

  void expect_end() {
    char extra = 0;
    if (next_ != block_.size() || try_to_fill(bytes_of(&extra))) refuse();
  }

  [[noreturn]] void refuse() const {
    throw InputError("it is damaged before byte " + std::to_string(offset_));
  }

 private:
  bool try_to_fill(std::span<char> bytes) {
    while (!bytes.empty()) {
      const std::size_t count = source_(bytes);
      if (count == 0) return false;
      offset_ += count;
      bytes = bytes.subspan(count);
    }
    return true;
  }

  void fill(std::span<char> bytes) {
    if (!try_to_fill(bytes)) throw InputError("it is cut short at byte " + std::to_string(offset_));
  }

  void read_block() {
    BlockHead head;
    fill(bytes_of(&head));
    if (head.words == 0 || head.words > block_words) refuse();
    block_.resize(head.words);
    const std::span<char> bytes = bytes_of(block_.data(), block_.size());
    fill(bytes);
    crc_.process_bytes(bytes.data(), bytes.size());
    if (crc_.checksum() != head.checksum) refuse();
    next_ = 0;
  }

  formats::ByteSource source_;
  std::uint32_t version_ = 0;
  std::uint64_t offset_ = 0;
  std::vector<FileWord> block_;
  std::size_t next_ = 0;
  boost::crc_32_type crc_;
};

void read_entries(BlockReader& reader, pairs::PairTable& table) {
  const std::uint64_t count = reader.get();
  table.expect(count);
  std::vector<FileWord> key;
  for (std::uint64_t entry = 0; entry < count; ++entry) {
    key.resize(static_cast<std::size_t>(reader.get(most_key_words)));
    for (FileWord& word : key) word = reader.get();
    const pairs::NimberSet possible = reader.get();
    if (key.empty() || possible == 0) reader.refuse();
    table.restore(key, possible);
  }
}

}  // namespace

void write_tables(const pairs::Tables& tables, std::string_view position, const formats::ByteSink& sink) {
  BlockWriter writer(sink);
  writer.put_text(position);
  writer.put(tables.all().size());
  for (const auto& [name, table] : tables.all()) {
    writer.put_text(name);
    writer.put(table->count());
    table->for_each([&](pairs::PairTable::Key key, pairs::NimberSet possible) {
      writer.put(key.size());
      for (const FileWord word : key) writer.put(word);
      writer.put(possible);
    });
  }
  writer.flush();
}

void read_tables(formats::ByteSource source, std::string_view position, pairs::Tables& tables) {
  BlockReader reader(std::move(source));
  if (const std::string saved = reader.get_position(); saved != position)
    throw InputError("it is the table of another position, " + in_quotes(saved));
  for (std::uint64_t left = reader.get(); left > 0; --left) {
    pairs::PairTable* table = tables.named(reader.get_text());
    if (table == nullptr) reader.refuse();
    read_entries(reader, *table);
  }
  reader.expect_end();
}

}  // namespace nimlab
