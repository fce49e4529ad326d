#pragma once

/// What a shared Foundation would look up in ICU, Nettle and Expat, which a
/// static program has linked in. The last has no name.
extern const struct LinkedSymbol {
  const char *name;
  void *address;
} linkedSymbols[];
