#import "IO/Channels.h"

#include "Support/Descriptor.h"
#import <Foundation/NSData.h>
#import <Foundation/NSPathUtilities.h>
#import <Foundation/NSValue.h>
#include <algorithm>
#include <condition_variable>
#include <deque>
#include <fcntl.h>
#include <poll.h>

namespace foundation {
namespace {

class FromData : public Channel {
public:
  explicit FromData(NSData *data) : data([data copy]) {}

  ssize_t transfer(uint8_t *buffer, size_t length) override {
    length = std::min<size_t>(length, data.length - offset);
    [data getBytes:buffer range:NSMakeRange(offset, length)];
    offset += length;
    return length;
  }
  bool isFinished() override { return offset == data.length; }

private:
  NSData *data;
  size_t offset = 0;
};

class ToMemory : public Channel {
public:
  ssize_t transfer(uint8_t *buffer, size_t length) override {
    [data appendBytes:buffer length:length];
    return length;
  }
  id property(NSStreamPropertyKey key) override {
    return [key isEqual:NSStreamDataWrittenToMemoryStreamKey] ? [data copy]
                                                              : nil;
  }

private:
  NSMutableData *data = [NSMutableData data];
};

class ToBuffer : public Channel {
public:
  ToBuffer(uint8_t *next, size_t room) : next(next), room(room) {}

  ssize_t transfer(uint8_t *buffer, size_t length) override {
    length = std::min(length, room);
    next = std::copy_n(buffer, length, next);
    room -= length;
    return length;
  }
  bool isFinished() override { return room == 0; }

private:
  uint8_t *next;
  size_t room;
};

class OfFile : public Channel {
public:
  OfFile(NSString *path, int flags) : path([path copy]), flags(flags) {}

  int open(void (^)(void)) override {
    file = Descriptor(
        ::open(path.fileSystemRepresentation, flags | O_CLOEXEC, 0666));
    if (!file)
      return errno;
    return start ? faultOf(lseek(file.get(), start.longLongValue, SEEK_SET))
                 : 0;
  }
  int close() override { return file.close(); }
  ssize_t transfer(uint8_t *buffer, size_t length) override {
    return uninterrupted([&] {
      return reads() ? read(file.get(), buffer, length)
                     : write(file.get(), buffer, length);
    });
  }
  bool isReady() override {
    pollfd watched = {file.get(), short(reads() ? POLLIN : POLLOUT), 0};
    return poll(&watched, 1, 0) > 0;
  }
  int descriptor() const override { return file.get(); }

  id property(NSStreamPropertyKey key) override {
    if (![key isEqual:NSStreamFileCurrentOffsetKey])
      return nil;
    off_t offset = lseek(file.get(), 0, SEEK_CUR);
    return offset >= 0 ? @(offset) : start;
  }
  bool setProperty(NSStreamPropertyKey key, id value) override {
    if (![key isEqual:NSStreamFileCurrentOffsetKey] ||
        ![value isKindOfClass:NSNumber.class] || flags & O_APPEND)
      return false;
    if (file)
      return lseek(file.get(), [value longLongValue], SEEK_SET) >= 0;
    start = value;
    return true;
  }

private:
  bool reads() const { return (flags & O_ACCMODE) == O_RDONLY; }

  NSString *path;
  int flags;
  /// An offset that was set before opening.
  NSNumber *start = nil;
  Descriptor file;
};

/// What the two ends of a bound pair share.
struct Conduit {
  std::mutex mutex;
  std::condition_variable progress;
  std::deque<uint8_t> bytes;
  size_t capacity = 0;
  /// By end: the writer's is the second.
  bool closed[2] = {};
  void (^changed[2])(void) = {};
};

class BoundEnd : public Channel {
public:
  BoundEnd(std::shared_ptr<Conduit> conduit, bool writes)
      : conduit(std::move(conduit)), writes(writes) {}
  ~BoundEnd() override { BoundEnd::close(); }

  int open(void (^changed)(void)) override {
    std::lock_guard lock(conduit->mutex);
    conduit->changed[writes] = changed;
    return 0;
  }
  int close() override {
    std::unique_lock lock(conduit->mutex);
    conduit->closed[writes] = true;
    tellPeer(lock);
    return 0;
  }
  ssize_t transfer(uint8_t *buffer, size_t length) override {
    std::unique_lock lock(conduit->mutex);
    conduit->progress.wait(lock, [&] {
      return available() || conduit->closed[0] || conduit->closed[1];
    });
    if (writes && conduit->closed[0]) {
      errno = EPIPE;
      return -1;
    }
    std::deque<uint8_t> &bytes = conduit->bytes;
    length = std::min(length, available());
    if (writes) {
      bytes.insert(bytes.end(), buffer, buffer + length);
    } else {
      std::copy_n(bytes.begin(), length, buffer);
      bytes.erase(bytes.begin(), bytes.begin() + length);
    }
    tellPeer(lock);
    return length;
  }
  bool isReady() override {
    std::lock_guard lock(conduit->mutex);
    return available() > 0;
  }
  bool isFinished() override {
    std::lock_guard lock(conduit->mutex);
    return conduit->closed[!writes] && (writes || conduit->bytes.empty());
  }

private:
  size_t available() const {
    size_t held = conduit->bytes.size();
    return writes ? conduit->capacity - held : held;
  }
  void tellPeer(std::unique_lock<std::mutex> &lock) {
    void (^changed)(void) = conduit->changed[!writes];
    lock.unlock();
    conduit->progress.notify_all();
    if (changed)
      changed();
  }

  std::shared_ptr<Conduit> conduit;
  bool writes;
};

} // namespace

ChannelPointer channelFromData(NSData *data) {
  return std::make_unique<FromData>(data);
}

ChannelPointer channelToMemory() { return std::make_unique<ToMemory>(); }

ChannelPointer channelToBuffer(uint8_t *buffer, size_t capacity) {
  return std::make_unique<ToBuffer>(buffer, capacity);
}

ChannelPointer channelOfFile(NSString *path, int flags) {
  return std::make_unique<OfFile>(path, flags);
}

std::pair<ChannelPointer, ChannelPointer> boundChannels(size_t capacity) {
  auto conduit = std::make_shared<Conduit>();
  conduit->capacity = std::max<size_t>(capacity, 1);
  return {std::make_unique<BoundEnd>(conduit, false),
          std::make_unique<BoundEnd>(conduit, true)};
}

} // namespace foundation
