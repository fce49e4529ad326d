// A built-in stream is a status and events around a channel. A user's subclass
// has no channel.

#import "IO/Channels.h"
#import "RunLoop/RunLoopHooks.h"
#import "Support/Raise.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSError.h>
#import <Foundation/NSURL.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>

using namespace foundation;

NSStreamPropertyKey const NSStreamDataWrittenToMemoryStreamKey =
    @"kCFStreamPropertyDataWritten";
NSStreamPropertyKey const NSStreamFileCurrentOffsetKey =
    @"kCFStreamPropertyFileCurrentOffset";

// @synchronized guards all but the channel, and is not held while that waits.
@implementation NSStream {
  ChannelPointer _channel;
  bool _writes;
  NSStreamStatus _status;
  NSError *_error;
  __weak id<NSStreamDelegate> _delegate;

  /// Pairs of a run loop and a mode.
  NSMutableArray<NSArray *> *_schedule;
  /// There while the stream is both scheduled and opened.
  id _source;
  /// The events that were sent. Reading or writing allows a new one of
  /// readiness.
  NSStreamEvent _sent;
}

static id withChannel(NSStream *stream, ChannelPointer channel, bool writes) {
  if (stream) {
    stream->_channel = std::move(channel);
    stream->_writes = writes;
  }
  return stream;
}

static Channel &channelOf(NSStream *stream, SEL method) {
  if (!stream->_channel)
    raiseAbstractMethod(stream, method);
  return *stream->_channel;
}

+ (void)getBoundStreamsWithBufferSize:(NSUInteger)size
                          inputStream:(NSInputStream **)input
                         outputStream:(NSOutputStream **)output {
  std::pair<ChannelPointer, ChannelPointer> ends = boundChannels(size);
  if (input)
    *input = withChannel([NSInputStream new], std::move(ends.first), false);
  if (output)
    *output = withChannel([NSOutputStream new], std::move(ends.second), true);
}

#pragma mark Events

- (id<NSStreamDelegate>)delegate {
  return _delegate ?: (id)self;
}

- (void)setDelegate:(id<NSStreamDelegate>)delegate {
  _delegate = delegate;
}

static CFRunLoopSourceRef sourceOf(NSStream *stream) {
  return (__bridge CFRunLoopSourceRef)stream->_source;
}

static NSStreamEvent readinessEventOf(NSStream *stream) {
  return stream->_writes ? NSStreamEventHasSpaceAvailable
                         : NSStreamEventHasBytesAvailable;
}

static void noticeEnd(NSStream *stream) {
  if (stream->_status == NSStreamStatusOpen && stream->_channel->isFinished())
    stream->_status = NSStreamStatusAtEnd;
}

static NSStreamEvent currentEventOf(NSStream *stream) {
  if (stream->_status == NSStreamStatusError)
    return NSStreamEventErrorOccurred;
  if (!(stream->_sent & NSStreamEventOpenCompleted))
    return NSStreamEventOpenCompleted;
  noticeEnd(stream);
  if (stream->_status == NSStreamStatusAtEnd)
    return NSStreamEventEndEncountered;
  return stream->_channel->isReady() ? readinessEventOf(stream)
                                     : NSStreamEventNone;
}

/// Has the run loop look for an event.
static void wake(NSStream *stream) {
  @synchronized(stream) {
    if (stream->_source)
      _CFRunLoopSourceSignalAndWake(sourceOf(stream));
  }
}

static void sendEvent(NSStream *stream) {
  NSStreamEvent event;
  @synchronized(stream) {
    if (!stream->_source)
      return;
    event = currentEventOf(stream) & ~stream->_sent;
    stream->_sent |= event;
    bool waits = stream->_status == NSStreamStatusOpen &&
                 !(stream->_sent & readinessEventOf(stream));
    _CFRunLoopSourceSetEvents(sourceOf(stream), !waits            ? 0
                                                : stream->_writes ? POLLOUT
                                                                  : POLLIN);
    if (event == NSStreamEventOpenCompleted)
      wake(stream);
  }
  id<NSStreamDelegate> delegate = stream.delegate;
  if (event && [delegate respondsToSelector:@selector(stream:handleEvent:)])
    [delegate stream:stream handleEvent:event];
}

/// Makes the source agree with the schedule and the status.
static void renewSource(NSStream *stream) {
  if (stream->_source)
    CFRunLoopSourceInvalidate(sourceOf(stream));
  stream->_source = nil;
  if (!stream->_schedule.count || stream->_status == NSStreamStatusNotOpen)
    return;
  stream->_source = CFBridgingRelease(_CFRunLoopSourceCreateWithDescriptor(
      stream->_channel->descriptor(), 0, ^(short) {
        sendEvent(stream);
      }));
  for (NSArray *place in stream->_schedule)
    CFRunLoopAddSource([place[0] getCFRunLoop], sourceOf(stream),
                       (__bridge CFStringRef)place[1]);
  wake(stream);
}

- (void)scheduleInRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode {
  channelOf(self, _cmd);
  @synchronized(self) {
    if (_status == NSStreamStatusClosed)
      return;
    _schedule = _schedule ?: [NSMutableArray array];
    [_schedule addObject:@[ loop, [mode copy] ]];
    renewSource(self);
  }
}

- (void)removeFromRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode {
  channelOf(self, _cmd);
  @synchronized(self) {
    [_schedule removeObject:@[ loop, mode ]];
    renewSource(self);
  }
}

#pragma mark Status

static void fail(NSStream *stream, int fault) {
  stream->_status = NSStreamStatusError;
  stream->_error = [NSError errorWithDomain:NSPOSIXErrorDomain
                                       code:fault
                                   userInfo:nil];
}

- (void)open {
  Channel &channel = channelOf(self, _cmd);
  if (self.streamStatus != NSStreamStatusNotOpen)
    return;
  __weak NSStream *weakSelf = self;
  int fault = channel.open(^{
    if (NSStream *stream = weakSelf)
      wake(stream);
  });
  @synchronized(self) {
    _status = NSStreamStatusOpen;
    if (fault)
      fail(self, fault);
    renewSource(self);
  }
}

- (void)close {
  Channel &channel = channelOf(self, _cmd);
  @synchronized(self) {
    if (_status == NSStreamStatusNotOpen)
      return;
    _schedule = nil;
    renewSource(self);
    if (_status != NSStreamStatusError)
      _status = NSStreamStatusClosed;
  }
  if (int fault = channel.close())
    @synchronized(self) {
      fail(self, fault);
    }
}

- (NSStreamStatus)streamStatus {
  channelOf(self, _cmd);
  @synchronized(self) {
    return _status;
  }
}

- (NSError *)streamError {
  @synchronized(self) {
    return _error;
  }
}

- (id)propertyForKey:(NSStreamPropertyKey)key {
  return channelOf(self, _cmd).property(key);
}

- (BOOL)setProperty:(id)value forKey:(NSStreamPropertyKey)key {
  if (!channelOf(self, _cmd).setProperty(key, value))
    return NO;
  // A new offset may lie before the end.
  @synchronized(self) {
    if (_status == NSStreamStatusAtEnd)
      _status = NSStreamStatusOpen;
    _sent &= ~(NSStreamEventEndEncountered | readinessEventOf(self));
  }
  wake(self);
  return YES;
}

#pragma mark Bytes

static NSInteger transfer(NSStream *stream, SEL method, uint8_t *buffer,
                          NSUInteger length) {
  Channel &channel = channelOf(stream, method);
  @synchronized(stream) {
    if (stream->_status != NSStreamStatusOpen)
      return stream->_status == NSStreamStatusAtEnd ? 0 : -1;
  }
  if (length == 0)
    return 0;
  ssize_t count = channel.transfer(buffer, length);
  int fault = errno;
  @synchronized(stream) {
    if (count < 0)
      fail(stream, fault);
    else if (count == 0 && stream->_status == NSStreamStatusOpen)
      stream->_status = NSStreamStatusAtEnd;
    noticeEnd(stream);
    stream->_sent &= ~readinessEventOf(stream);
    wake(stream);
  }
  return count;
}

static BOOL isReady(NSStream *stream, SEL method) {
  Channel &channel = channelOf(stream, method);
  @synchronized(stream) {
    noticeEnd(stream);
    return stream->_status == NSStreamStatusOpen && channel.isReady();
  }
}

@end

@implementation NSInputStream

+ (instancetype)inputStreamWithData:(NSData *)data {
  return [[self alloc] initWithData:data];
}

+ (instancetype)inputStreamWithFileAtPath:(NSString *)path {
  return [[self alloc] initWithFileAtPath:path];
}

+ (instancetype)inputStreamWithURL:(NSURL *)url {
  return [[self alloc] initWithURL:url];
}

- (instancetype)initWithData:(NSData *)data {
  return withChannel([super init], channelFromData(data), false);
}

- (instancetype)initWithFileAtPath:(NSString *)path {
  return path ? withChannel([super init], channelOfFile(path, O_RDONLY), false)
              : nil;
}

- (instancetype)initWithURL:(NSURL *)url {
  return [self initWithFileAtPath:url.filePathURL.path];
}

- (NSInteger)read:(uint8_t *)buffer maxLength:(NSUInteger)length {
  return transfer(self, _cmd, buffer, length);
}

- (BOOL)getBuffer:(uint8_t **)buffer length:(NSUInteger *)length {
  return NO;
}

- (BOOL)hasBytesAvailable {
  return isReady(self, _cmd);
}

@end

@implementation NSOutputStream

+ (instancetype)outputStreamToMemory {
  return [[self alloc] initToMemory];
}

+ (instancetype)outputStreamToBuffer:(uint8_t *)buffer
                            capacity:(NSUInteger)capacity {
  return [[self alloc] initToBuffer:buffer capacity:capacity];
}

+ (instancetype)outputStreamToFileAtPath:(NSString *)path append:(BOOL)appends {
  return [[self alloc] initToFileAtPath:path append:appends];
}

+ (instancetype)outputStreamWithURL:(NSURL *)url append:(BOOL)appends {
  return [[self alloc] initWithURL:url append:appends];
}

- (instancetype)initToMemory {
  return withChannel([super init], channelToMemory(), true);
}

- (instancetype)initToBuffer:(uint8_t *)buffer capacity:(NSUInteger)capacity {
  return withChannel([super init], channelToBuffer(buffer, capacity), true);
}

- (instancetype)initToFileAtPath:(NSString *)path append:(BOOL)appends {
  int flags = O_WRONLY | O_CREAT | (appends ? O_APPEND : O_TRUNC);
  return path ? withChannel([super init], channelOfFile(path, flags), true)
              : nil;
}

- (instancetype)initWithURL:(NSURL *)url append:(BOOL)appends {
  return [self initToFileAtPath:url.filePathURL.path append:appends];
}

- (NSInteger)write:(const uint8_t *)buffer maxLength:(NSUInteger)length {
  return transfer(self, _cmd, const_cast<uint8_t *>(buffer), length);
}

- (BOOL)hasSpaceAvailable {
  return isReady(self, _cmd);
}

@end
