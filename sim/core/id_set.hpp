#pragma once

#include <algorithm>
#include <bit>
#include <vector>

#include "core/ids.hpp"

namespace carrysim {

/// A set of a scene's entities, one bit each. A loop over it goes in id order and skips 64 absent ids at a
/// time, which keeps a tick from paying for what stands still. The loop may erase the id that it is at.
class IdSet {
  using Word = std::uint64_t;
  static constexpr EntityId word_bits = 64;

 public:
  struct End {};

  class Iterator {
   public:
    Iterator(const Word* word, const Word* end) : next_(word), end_(end) { settle(); }

    EntityId operator*() const {
      return passed_ - word_bits + static_cast<EntityId>(std::countr_zero(bits_));
    }
    bool operator!=(End /*end*/) const { return bits_ != 0; }
    void operator++() {
      bits_ &= bits_ - 1;
      settle();
    }

   private:
    void settle() {
      for (; bits_ == 0 && next_ != end_; passed_ += word_bits) bits_ = *next_++;
    }

    const Word* next_;
    const Word* end_;
    Word bits_ = 0;
    EntityId passed_ = 0;  ///< How many ids come before `next_`.
  };

  /// Empty, with room for the ids below `limit`.
  explicit IdSet(EntityId limit) : words_((limit + word_bits - 1) / word_bits), limit_(limit) {}

  static IdSet all(EntityId limit) {
    IdSet set(limit);
    set.fill();
    return set;
  }

  bool contains(EntityId id) const { return (words_[id / word_bits] & bit(id)) != 0; }
  bool empty() const { return !(begin() != end()); }

  void insert(EntityId id) { words_[id / word_bits] |= bit(id); }
  void erase(EntityId id) { words_[id / word_bits] &= ~bit(id); }
  void set(EntityId id, bool member) { member ? insert(id) : erase(id); }

  /// Adds the members of a set with the same limit.
  void insert(const IdSet& more) {
    for (std::size_t i = 0; i < words_.size(); ++i) words_[i] |= more.words_[i];
  }

  void clear() { std::ranges::fill(words_, 0); }
  void fill() {
    std::ranges::fill(words_, ~Word{0});
    if (limit_ % word_bits != 0) words_.back() = bit(limit_) - 1;
  }

  Iterator begin() const { return {words_.data(), words_.data() + words_.size()}; }
  static End end() { return {}; }

 private:
  static Word bit(EntityId id) { return Word{1} << (id % word_bits); }

  std::vector<Word> words_;
  EntityId limit_;
};

/// Adds to or removes from a short sorted list. False if that changed nothing.
inline bool set_member(std::vector<EntityId>& set, EntityId id, bool member) {
  const auto at = std::ranges::lower_bound(set, id);
  if ((at != set.end() && *at == id) == member) return false;
  member ? set.insert(at, id) : set.erase(at);
  return true;
}

}  // namespace carrysim
