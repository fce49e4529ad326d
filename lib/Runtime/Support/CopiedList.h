#pragma once

#include "Support/Diagnostics.h"

#include <vector>

/// The result of a ...copy...List function: `items` and a zeroed terminator in
/// memory that the caller frees, or null if there are none.
template <class Item>
Item *copiedList(const std::vector<Item> &items, unsigned *outCount) {
  if (outCount)
    *outCount = items.size();
  if (items.empty())
    return nullptr;
  auto *list =
      static_cast<Item *>(allocateOrDie((items.size() + 1) * sizeof(Item)));
  for (size_t i = 0; i < items.size(); ++i)
    list[i] = items[i];
  return list;
}
