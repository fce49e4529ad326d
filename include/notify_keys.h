// The notifications that the system posts.
#pragma once

/// After each message to <asl.h>.
#define kNotifyASLDBUpdate "com.apple.system.logger.message"
