// Copies, links, moves and removes items, with all that they hold.
#pragma once

#import "Files/Supervisor.h"

namespace foundation {

/// Does the supervisor's operation. False means that its `error` is set.
bool operateOnTree(Supervisor &supervisor, NSString *source,
                   NSString *destination);

} // namespace foundation
