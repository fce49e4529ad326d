// Who is asked about each item of a copy, a move, a link or a removal.
#pragma once

#import <Foundation/NSFileManager.h>

namespace foundation {

enum class Operation { Copy, Move, Link, Remove };

/// Asks a manager's delegate, or the handler of a deprecated method, or nobody.
/// A removal has no destination.
struct Supervisor {
  Operation operation;
  NSFileManager *manager = nil;
  id delegate = nil;
  id handler = nil;
  /// What stopped the operation.
  NSError *error = nil;

  bool allows(NSString *source, NSString *destination) const;
  /// Says whether to go on after `failure`, and keeps it if not.
  bool forgives(NSError *failure, NSString *source, NSString *destination);
};

} // namespace foundation
