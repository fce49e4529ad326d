// For each weakly referenced object, the variables that point to it.
#pragma once

#include "Support/Probing.h"

using weak_referrer_t = DisguisedPtr<id>;

constexpr size_t WEAK_INLINE_COUNT = 4;
/// In out_of_line_ness. An inline referrer is aligned, so it has 0 there.
constexpr uintptr_t REFERRERS_OUT_OF_LINE = 2;

/// Up to four variables are in the entry itself; more go in a hash set.
struct weak_entry_t {
  DisguisedPtr<objc_object> referent;
  union {
    weak_referrer_t inline_referrers[WEAK_INLINE_COUNT];
    struct {
      weak_referrer_t *referrers;
      uintptr_t out_of_line_ness : 2;
      uintptr_t num_refs : 62;
      uintptr_t mask;
      uintptr_t max_hash_displacement;
    };
  };

  FOR_DEBUGGER bool out_of_line() const {
    return out_of_line_ness == REFERRERS_OUT_OF_LINE;
  }
  uintptr_t key() const { return referent.value; }
};

/// A hash table of entries, by referent.
struct weak_table_t {
  weak_entry_t *weak_entries;
  size_t num_entries;
  uintptr_t mask;
  uintptr_t max_hash_displacement;
};

// These take objects that have storage. The caller holds the table's lock.
void weak_register_no_lock(weak_table_t *weak_table, id referent, id *referrer);
void weak_unregister_no_lock(weak_table_t *weak_table, id referent,
                             id *referrer);
/// Sets the variables to nil, and removes the entry.
void weak_clear_no_lock(weak_table_t *weak_table, id referent);
