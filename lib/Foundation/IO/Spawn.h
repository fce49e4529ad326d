// Starts a program, without a shell.
#pragma once

#import <Foundation/NSString.h>
#include <array>
#include <sys/types.h>

@class NSDictionary<KeyType, ObjectType>;

namespace foundation {

struct Command {
  NSString *program;
  NSArray<NSString *> *arguments;
  /// With nil, each of these is inherited.
  NSDictionary<NSString *, NSString *> *environment;
  NSString *folder;
  /// What become descriptors 0, 1 and 2.
  std::array<int, 3> streams;
};

/// Gives 0 or errno.
int spawn(const Command &command, pid_t &process);

} // namespace foundation
