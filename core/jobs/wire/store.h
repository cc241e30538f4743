// The objects that outlive a job: tables, results and models.
#pragma once

#include <any>
#include <cstdint>
#include <map>
#include <memory>
#include <utility>

namespace credence::jobs {

class Store {
 public:
  uint32_t Put(std::any handle) {
    objects_.emplace(next_id_, std::move(handle));
    return next_id_++;
  }

  // Null if the id was released, or names another type.
  template <typename T>
  [[nodiscard]] std::shared_ptr<T> Find(uint32_t id) const {
    const auto found = objects_.find(id);
    if (found == objects_.end()) return nullptr;
    const auto* handle = std::any_cast<std::shared_ptr<T>>(&found->second);
    return handle ? *handle : nullptr;
  }

  void Release(uint32_t id) { objects_.erase(id); }

  // The id that the next Put returns, and the release of it and of all later ones.
  [[nodiscard]] uint32_t Mark() const { return next_id_; }
  void ReleaseSince(uint32_t mark) { objects_.erase(objects_.lower_bound(mark), objects_.end()); }

  [[nodiscard]] size_t size() const { return objects_.size(); }

 private:
  std::map<uint32_t, std::any> objects_;
  uint32_t next_id_ = 1;
};

}  // namespace credence::jobs
