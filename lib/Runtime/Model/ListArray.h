#pragma once

#include "Model/Records.h"
#include "Support/Diagnostics.h"

#include <algorithm>
#include <cstdlib>
#include <vector>

/// A class's lists of one kind, the newest first: nothing, one list, or an
/// array of lists, which the low bit marks. A copy shares the array.
template <class List> class list_array_tt {
public:
  struct Ptr {
    List *ptr;
  };
  /// The lists follow it.
  struct alignas(Ptr) array_t {
    uint32_t count;
  };

  explicit list_array_tt(List *only = nullptr) : list{only} {}

  FOR_DEBUGGER bool hasArray() const { return arrayAndFlag & 1; }
  FOR_DEBUGGER array_t *array() const {
    return reinterpret_cast<array_t *>(arrayAndFlag & ~uintptr_t{1});
  }
  FOR_DEBUGGER uint32_t countLists() const {
    return hasArray() ? array()->count : list.ptr != nullptr;
  }
  FOR_DEBUGGER const Ptr *beginLists() const {
    return hasArray() ? reinterpret_cast<Ptr *>(array() + 1) : &list;
  }

  /// The address of every entry, in the order of the search.
  auto all() const {
    std::vector<decltype(entries(list.ptr).data())> found;
    for (Ptr each : std::span(beginLists(), countLists()))
      for (auto &entry : entries(each.ptr))
        found.push_back(&entry);
    return found;
  }

  /// Puts a list, which may be null, in front of the others.
  void attachLists(List *added) {
    uint32_t count = countLists();
    if (!added)
      return;
    if (count == 0) {
      list.ptr = added;
      return;
    }
    auto *longer = static_cast<array_t *>(
        allocateOrDie(sizeof(array_t) + (count + 1) * sizeof(Ptr)));
    longer->count = count + 1;
    auto *lists = reinterpret_cast<Ptr *>(longer + 1);
    lists[0].ptr = added;
    std::copy_n(beginLists(), count, lists + 1);
    freeArray();
    arrayAndFlag = reinterpret_cast<uintptr_t>(longer) | 1;
  }

  void freeArray() const {
    if (hasArray())
      free(array());
  }

  union {
    Ptr list;
    uintptr_t arrayAndFlag;
  };
};

using method_array_t = list_array_tt<method_list_t>;
using property_array_t = list_array_tt<property_list_t>;
using protocol_array_t = list_array_tt<protocol_list_t>;
