#include "Model/WeakTable.h"

#include "Model/Trace.h"

#include <algorithm>

namespace {

/// The hash table that three members of a weak table, or of an entry, make up.
template <class Slot> struct WeakSlots {
  Slot *&slots;
  uintptr_t &mask;
  uintptr_t &maxDisplacement;

  Probing<Slot> view() const { return {slots, mask}; }

  void insert(const Slot &value, size_t newCount) const {
    if (view().needsRoomFor(newCount)) [[unlikely]]
      resize(view().grownCapacity());
    note(view().find(value.key()) = value);
  }

  void erase(Slot &slot, size_t newCount) const {
    view().erase(slot);
    if (view().isMostlyIdle(newCount)) [[unlikely]]
      resize(view().capacity() / 4);
  }

private:
  void note(const Slot &slot) const {
    maxDisplacement = std::max(maxDisplacement, view().displacement(slot));
  }

  NEVER_INLINE void resize(size_t capacity) const {
    Probing<Slot> other = view().resized(capacity);
    slots = other.slots;
    mask = other.mask;
    maxDisplacement = 0;
    other.forEach([this](const Slot &slot) { note(slot); });
  }
};

WeakSlots<weak_entry_t> entriesOf(weak_table_t *table) {
  return {table->weak_entries, table->mask, table->max_hash_displacement};
}

WeakSlots<weak_referrer_t> referrersOf(weak_entry_t &entry) {
  return {entry.referrers, entry.mask, entry.max_hash_displacement};
}

ALWAYS_INLINE weak_entry_t *weak_entry_for_referent(weak_table_t *table,
                                                    id referent) {
  if (table->num_entries == 0)
    return nullptr;
  weak_entry_t &entry = entriesOf(table).view().find(
      DisguisedPtr<objc_object>::of(referent).value);
  return entry.key() ? &entry : nullptr;
}

ALWAYS_INLINE void weak_entry_remove(weak_table_t *table, weak_entry_t &entry) {
  if (entry.out_of_line())
    free(entry.referrers);
  entriesOf(table).erase(entry, --table->num_entries);
}

NEVER_INLINE void appendOutOfLine(weak_entry_t &entry,
                                  weak_referrer_t referrer) {
  if (!entry.out_of_line()) {
    weak_entry_t full = entry;
    entry = {full.referent, {}};
    entry.out_of_line_ness = REFERRERS_OUT_OF_LINE;
    for (weak_referrer_t earlier : full.inline_referrers)
      appendOutOfLine(entry, earlier);
  }
  referrersOf(entry).insert(referrer, ++entry.num_refs);
}

void append_referrer(weak_entry_t &entry, weak_referrer_t referrer) {
  if (!entry.out_of_line()) {
    for (weak_referrer_t &slot : entry.inline_referrers) {
      if (!slot.value) {
        slot = referrer;
        return;
      }
    }
  }
  appendOutOfLine(entry, referrer);
}

/// Returns whether any is left.
bool remove_referrer(weak_entry_t &entry, weak_referrer_t referrer) {
  if (entry.out_of_line()) [[unlikely]] {
    if (weak_referrer_t &slot = referrersOf(entry).view().find(referrer.value);
        slot.value)
      referrersOf(entry).erase(slot, --entry.num_refs);
    return entry.num_refs != 0;
  }
  uintptr_t left = 0;
  for (weak_referrer_t &slot : entry.inline_referrers) {
    if (slot.value == referrer.value)
      slot = {};
    left |= slot.value;
  }
  return left != 0;
}

void clearVariable(id obj, id *location) {
  TRACE(Weak, obj->ISA(),
        "weak: %s %p is gone, so the variable at %p becomes nil",
        obj->ISA()->name(), obj, static_cast<void *>(location));
  if (id held = __atomic_load_n(location, __ATOMIC_ACQUIRE); held == obj)
    __atomic_store_n(location, nullptr, __ATOMIC_RELEASE);
  else if (held)
    _objc_inform("__weak variable at %p holds %p instead of %p. This is "
                 "probably incorrect use of objc_storeWeak() and "
                 "objc_loadWeak().",
                 static_cast<void *>(location), held, obj);
}

} // namespace

void weak_register_no_lock(weak_table_t *weak_table, id referent,
                           id *referrer) {
  TRACE(Weak, referent->ISA(), "weak: register the variable at %p with %s %p",
        static_cast<void *>(referrer), referent->ISA()->name(), referent);
  if (weak_entry_t *entry = weak_entry_for_referent(weak_table, referent))
    return append_referrer(*entry, weak_referrer_t::of(referrer));
  weak_entry_t entry = {DisguisedPtr<objc_object>::of(referent), {}};
  entry.inline_referrers[0] = weak_referrer_t::of(referrer);
  entriesOf(weak_table).insert(entry, ++weak_table->num_entries);
}

void weak_unregister_no_lock(weak_table_t *weak_table, id referent,
                             id *referrer) {
  weak_entry_t *entry = weak_entry_for_referent(weak_table, referent);
  if (!entry)
    return;
  TRACE(Weak, referent->ISA(), "weak: unregister the variable at %p from %s %p",
        static_cast<void *>(referrer), referent->ISA()->name(), referent);
  if (!remove_referrer(*entry, weak_referrer_t::of(referrer)))
    weak_entry_remove(weak_table, *entry);
}

void weak_clear_no_lock(weak_table_t *weak_table, id referent) {
  weak_entry_t *entry = weak_entry_for_referent(weak_table, referent);
  if (!entry)
    return;
  auto clear = [referent](weak_referrer_t referrer) {
    if (referrer.value)
      clearVariable(referent, referrer.get());
  };
  if (entry->out_of_line())
    referrersOf(*entry).view().forEach(clear);
  else
    std::ranges::for_each(entry->inline_referrers, clear);
  weak_entry_remove(weak_table, *entry);
}
