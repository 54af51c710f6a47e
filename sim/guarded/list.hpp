#pragma once

#include <cstddef>
#include <memory>

namespace guarded {

/// Deals out the memory that the game gave. Without any, it only adds up how much is needed.
struct Memory {
  std::byte* start = nullptr;
  std::size_t used = 0;
  bool ran_short = false;  ///< Of room in some list.

  template <class T>
  T* take(std::size_t count) {
    constexpr std::size_t alignment = alignof(std::max_align_t);
    T* const items = start == nullptr ? nullptr : static_cast<T*>(static_cast<void*>(start + used));
    used += (count * sizeof(T) + alignment - 1) / alignment * alignment;
    return items;
  }
};

/// A vector that never grows, and whose items therefore stay where they are as more are added.
template <class T>
class List {
 public:
  List(Memory& memory, std::size_t capacity)
      : memory_(memory), items_(memory.take<T>(capacity)), capacity_(capacity) {}

  T* begin() const { return items_; }
  T* end() const { return items_ + size_; }
  T& operator[](std::size_t i) const { return items_[i]; }
  std::size_t size() const { return size_; }
  bool is_full() const { return size_ == capacity_; }

  /// Null if it is full.
  T* add(const T& item) {
    if (!is_full()) return std::construct_at(items_ + size_++, item);
    memory_.ran_short = true;
    return nullptr;
  }

  void end_at(const T* end) { size_ = static_cast<std::size_t>(end - items_); }
  void clear() { size_ = 0; }

 private:
  Memory& memory_;
  T* items_;
  std::size_t capacity_;
  std::size_t size_ = 0;
};

}  // namespace guarded
