// Where a stream's bytes come from, or go to.
#pragma once

#import <Foundation/NSStream.h>
#include <memory>

namespace foundation {

class Channel {
public:
  virtual ~Channel() = default;

  /// Gives 0 or errno. `changed` may be called, on any thread, when `isReady`
  /// or `isFinished` has a new answer that no descriptor announces.
  virtual int open(void (^/*changed*/)(void)) { return 0; }
  virtual int close() { return 0; }
  /// Reads into the buffer or writes from it, as the system's calls do.
  virtual ssize_t transfer(uint8_t *buffer, size_t length) = 0;

  /// Whether `transfer` would not wait.
  virtual bool isReady() { return true; }
  /// Whether it is known, without trying, that no more bytes will pass.
  virtual bool isFinished() { return false; }
  virtual int descriptor() const { return -1; }

  virtual id property(NSStreamPropertyKey) { return nil; }
  virtual bool setProperty(NSStreamPropertyKey, id) { return false; }
};

using ChannelPointer = std::unique_ptr<Channel>;

ChannelPointer channelFromData(NSData *data);
ChannelPointer channelToMemory();
ChannelPointer channelToBuffer(uint8_t *buffer, size_t capacity);
/// `flags` are those of `open`.
ChannelPointer channelOfFile(NSString *path, int flags);
/// The end to read from, and the end to write to.
std::pair<ChannelPointer, ChannelPointer> boundChannels(size_t capacity);

} // namespace foundation
