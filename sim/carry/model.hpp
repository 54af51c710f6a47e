#pragma once

#include <stdexcept>

#include "carry/model_type.hpp"
#include "carry/plugin/host.hpp"
#include "platform/plugin_call.hpp"

namespace carrysim::carry {

/// Zeroed bytes for a model, aligned as by malloc.
class ModelState {
 public:
  explicit ModelState(std::size_t size) : blocks_(size / sizeof(Block) + 1) {}
  void* data() { return blocks_.data(); }

 private:
  struct alignas(std::max_align_t) Block {
    std::array<std::byte, alignof(std::max_align_t)> bytes;
  };

  std::vector<Block> blocks_;
};

/// One model in one run, from its first grab on. It serves every player who chose it.
class Model {
 public:
  Model(const ModelType& type, World& world);
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;
  ~Model() { pass(CARRYSIM_END_RUN); }

  const ModelType& type() const { return type_; }
  Host& host() { return host_; }
  void* state() { return state_.data(); }

  void pass(std::int32_t stage);

  /// Runs `code`, which calls the model and reads its answer. Whatever goes wrong fails the run, in the name
  /// of `player` and `body` if there are any.
  template <class Code>
  void call(EntityId player, EntityId body, Code code) {
    try {
      std::optional<platform::PluginCall> noted;
      if (type_.is_custom) noted.emplace(title_, scenario_, host_.world().snapshot().tick);
      code();
    } catch (const std::invalid_argument& mistake) {
      fail(player, body, mistake.what());
    }
  }

  /// Calls one of the model's functions, if it has it. What that throws is the model's own mistake.
  template <class... Parameters, class... Arguments>
  void invoke(void (*function)(Parameters...), Arguments... arguments) {
    try {
      if (function != nullptr) function(arguments...);
    } catch (const std::exception& error) {
      if (!type_.is_custom) throw;
      throw std::invalid_argument(std::string("threw an exception: ") + error.what());
    } catch (...) {
      throw std::invalid_argument("threw an exception");
    }
    host_.rethrow_error();
  }

 private:
  void fail(EntityId player, EntityId body, const std::string& mistake);

  const ModelType& type_;
  std::string title_;
  std::string scenario_;
  Host host_;
  ModelState state_;
};

}  // namespace carrysim::carry
