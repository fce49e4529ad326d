#import "Data/DataView.h"
#import "Data/FileError.h"
#import "IO/ReadinessThread.h"
#import "RunLoop/RunLoopHooks.h"
#include "Support/Descriptor.h"
#import "Support/NamedConstant.h"
#import "Support/Raise.h"
#import "URL/FilePath.h"
#import <Foundation/NSDictionary.h>
#import <Foundation/NSFileHandle.h>
#import <Foundation/NSPathUtilities.h>
#import <Foundation/NSValue.h>
#include <atomic>
#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>

using namespace foundation;

NAMED_CONSTANT(NSFileHandleOperationException);
NAMED_CONSTANT(NSFileHandleReadCompletionNotification);
NAMED_CONSTANT(NSFileHandleReadToEndOfFileCompletionNotification);
NAMED_CONSTANT(NSFileHandleConnectionAcceptedNotification);
NAMED_CONSTANT(NSFileHandleDataAvailableNotification);
NAMED_CONSTANT(NSFileHandleNotificationDataItem);
NAMED_CONSTANT(NSFileHandleNotificationFileHandleItem);
static NSString *const ErrorItem = @"NSFileHandleError";

using Handler = void (^)(NSFileHandle *);

/// Appends what one read gives. Its result is that of `read`.
static ssize_t readSome(int descriptor, NSMutableData *data,
                        size_t limit = SIZE_MAX) {
  char buffer[1 << 16];
  ssize_t count = uninterrupted(
      [&] { return read(descriptor, buffer, std::min(limit, sizeof buffer)); });
  if (count > 0)
    [data appendBytes:buffer length:count];
  return count;
}

static bool isRegularFile(int descriptor) {
  struct stat status;
  return fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
}

/// Runs `attempt(&error)`, and raises if it fails.
template <class Attempt>
static auto orRaise(NSFileHandle *handle, SEL method, Attempt attempt) {
  NSError *__autoreleasing error;
  auto result = attempt(&error);
  if (!result)
    raiseInMethod(NSFileHandleOperationException, handle, method, @"%@",
                  error.localizedFailureReason);
  return result;
}

#define OR_RAISE(...)                                                          \
  orRaise(self, _cmd,                                                          \
          [&](NSError *__autoreleasing *error) { return __VA_ARGS__; })

/// It is shared, so nobody may close it.
@interface _NSNullFileHandle : NSFileHandle
@end

@implementation NSFileHandle {
  /// -1 once it is closed, so that no later call reaches another's file.
  std::atomic<int> _descriptor;
  BOOL _closesOnDealloc;
  /// For errors.
  NSString *_path;

  // @synchronized guards these. While they are at work they keep self alive.
  Handler _readabilityHandler, _writeabilityHandler;
  _NSReadinessThread *_reader, *_writer;
  NSMutableArray *_sources;
}

+ (NSFileHandle *)fileHandleWithStandardInput {
  static NSFileHandle *const handle =
      [[NSFileHandle alloc] initWithFileDescriptor:STDIN_FILENO];
  return handle;
}

+ (NSFileHandle *)fileHandleWithStandardOutput {
  static NSFileHandle *const handle =
      [[NSFileHandle alloc] initWithFileDescriptor:STDOUT_FILENO];
  return handle;
}

+ (NSFileHandle *)fileHandleWithStandardError {
  static NSFileHandle *const handle =
      [[NSFileHandle alloc] initWithFileDescriptor:STDERR_FILENO];
  return handle;
}

+ (NSFileHandle *)fileHandleWithNullDevice {
  static NSFileHandle *const handle =
      [_NSNullFileHandle fileHandleForUpdatingAtPath:@"/dev/null"];
  return handle;
}

static id openHandle(Class cls, NSString *path, int flags, NSError **error) {
  if (!path)
    return nil;
  int descriptor = open(path.fileSystemRepresentation, flags | O_CLOEXEC);
  if (descriptor < 0) {
    reportWriteError(error, errno, path, "opened");
    return nil;
  }
  NSFileHandle *handle = [[cls alloc] initWithFileDescriptor:descriptor
                                              closeOnDealloc:YES];
  handle->_path = [path copy];
  return handle;
}

+ (instancetype)fileHandleForReadingAtPath:(NSString *)path {
  return openHandle(self, path, O_RDONLY, nullptr);
}

+ (instancetype)fileHandleForWritingAtPath:(NSString *)path {
  return openHandle(self, path, O_WRONLY, nullptr);
}

+ (instancetype)fileHandleForUpdatingAtPath:(NSString *)path {
  return openHandle(self, path, O_RDWR, nullptr);
}

+ (instancetype)fileHandleForReadingFromURL:(NSURL *)url
                                      error:(NSError **)error {
  return openHandle(self, pathToRead(url, error), O_RDONLY, error);
}

+ (instancetype)fileHandleForWritingToURL:(NSURL *)url error:(NSError **)error {
  return openHandle(self, pathToWrite(url, error), O_WRONLY, error);
}

+ (instancetype)fileHandleForUpdatingURL:(NSURL *)url error:(NSError **)error {
  return openHandle(self, pathToWrite(url, error), O_RDWR, error);
}

- (instancetype)init {
  return [self initWithFileDescriptor:-1];
}

- (instancetype)initWithFileDescriptor:(int)descriptor {
  return [self initWithFileDescriptor:descriptor closeOnDealloc:NO];
}

- (instancetype)initWithFileDescriptor:(int)descriptor
                        closeOnDealloc:(BOOL)closes {
  if ((self = [super init])) {
    _descriptor = descriptor;
    _closesOnDealloc = closes;
  }
  return self;
}

- (void)dealloc {
  if (_closesOnDealloc && _descriptor >= 0)
    close(_descriptor);
}

- (int)fileDescriptor {
  int descriptor = _descriptor;
  if (descriptor < 0)
    raiseInMethod(NSFileHandleOperationException, self, _cmd,
                  @"the file is closed");
  return descriptor;
}

#pragma mark With errors

static BOOL didRead(NSFileHandle *handle, int fault, NSError **error) {
  if (fault)
    reportReadError(error, fault, handle->_path);
  return !fault;
}

static BOOL didWrite(NSFileHandle *handle, int fault, NSError **error) {
  if (fault)
    reportWriteError(error, fault, handle->_path);
  return !fault;
}

static BOOL seek(NSFileHandle *handle, off_t distance, int origin,
                 unsigned long long *offset, NSError **error) {
  off_t result = lseek(handle->_descriptor, distance, origin);
  if (offset && result >= 0)
    *offset = result;
  return didRead(handle, faultOf(result), error);
}

- (NSData *)readDataToEndOfFileAndReturnError:(out NSError **)error {
  return [self readDataUpToLength:NSUIntegerMax error:error];
}

- (NSData *)readDataUpToLength:(NSUInteger)length error:(out NSError **)error {
  NSMutableData *data = [NSMutableData data];
  ssize_t count = 1;
  while (count > 0 && data.length < length)
    count = readSome(_descriptor, data, length - data.length);
  // A descriptor that does not block may run dry, and what it gave is kept.
  if (count < 0 && errno == EAGAIN && data.length)
    return data;
  return didRead(self, faultOf(count), error) ? data : nil;
}

- (BOOL)writeData:(NSData *)data error:(out NSError **)error {
  return didWrite(self, writeAll(_descriptor, bytesOf(data)), error);
}

- (BOOL)getOffset:(out unsigned long long *)offset error:(out NSError **)error {
  return seek(self, 0, SEEK_CUR, offset, error);
}

- (BOOL)seekToEndReturningOffset:(out unsigned long long *)offset
                           error:(out NSError **)error {
  return seek(self, 0, SEEK_END, offset, error);
}

- (BOOL)seekToOffset:(unsigned long long)offset error:(out NSError **)error {
  return seek(self, offset, SEEK_SET, nullptr, error);
}

- (BOOL)truncateAtOffset:(unsigned long long)offset
                   error:(out NSError **)error {
  return didWrite(self, faultOf(ftruncate(_descriptor, offset)), error) &&
         [self seekToOffset:offset error:error];
}

- (BOOL)synchronizeAndReturnError:(out NSError **)error {
  // A pipe or a terminal has nothing to put on a disk.
  int fault = faultOf(fsync(_descriptor));
  return didWrite(self, fault == EINVAL ? 0 : fault, error);
}

- (BOOL)closeAndReturnError:(out NSError **)error {
  self.readabilityHandler = self.writeabilityHandler = nil;
  NSArray *sources;
  @synchronized(self) {
    sources = _sources;
    _sources = nil;
  }
  for (id source in sources)
    CFRunLoopSourceInvalidate((__bridge CFRunLoopSourceRef)source);
  return didWrite(self, Descriptor(_descriptor.exchange(-1)).close(), error);
}

#pragma mark With exceptions

- (NSData *)availableData {
  if (isRegularFile(_descriptor))
    return [self readDataToEndOfFile];
  NSMutableData *data = [NSMutableData data];
  int fault = faultOf(readSome(_descriptor, data));
  OR_RAISE(didRead(self, fault, error));
  return data;
}

- (NSData *)readDataToEndOfFile {
  return [self readDataOfLength:NSUIntegerMax];
}

- (NSData *)readDataOfLength:(NSUInteger)length {
  return OR_RAISE([self readDataUpToLength:length error:error]);
}

- (void)writeData:(NSData *)data {
  OR_RAISE([self writeData:data error:error]);
}

- (unsigned long long)offsetInFile {
  unsigned long long offset = 0;
  OR_RAISE([self getOffset:&offset error:error]);
  return offset;
}

- (unsigned long long)seekToEndOfFile {
  unsigned long long offset = 0;
  OR_RAISE([self seekToEndReturningOffset:&offset error:error]);
  return offset;
}

- (void)seekToFileOffset:(unsigned long long)offset {
  OR_RAISE([self seekToOffset:offset error:error]);
}

- (void)truncateFileAtOffset:(unsigned long long)offset {
  OR_RAISE([self truncateAtOffset:offset error:error]);
}

- (void)synchronizeFile {
  OR_RAISE([self synchronizeAndReturnError:error]);
}

- (void)closeFile {
  OR_RAISE([self closeAndReturnError:error]);
}

#pragma mark Handlers

/// One thread serves whichever handler is set, so that calls never overlap.
static _NSReadinessThread *serve(NSFileHandle *handle,
                                 _NSReadinessThread *thread, Handler handler,
                                 short events) {
  if (!handler) {
    [thread cancel];
    return nil;
  }
  thread = thread
               ?: [[_NSReadinessThread alloc]
                      initWithDescriptor:handle.fileDescriptor
                                  events:events
                                   block:^{
                                     if (Handler current =
                                             events == POLLIN
                                                 ? handle.readabilityHandler
                                                 : handle.writeabilityHandler)
                                       current(handle);
                                   }];
  if (!thread)
    raiseWithReason(NSFileHandleOperationException,
                    @"too many open files to watch another");
  return thread;
}

- (Handler)readabilityHandler {
  @synchronized(self) {
    return _readabilityHandler;
  }
}

- (void)setReadabilityHandler:(Handler)handler {
  @synchronized(self) {
    _reader = serve(self, _reader, handler, POLLIN);
    _readabilityHandler = handler;
  }
}

- (Handler)writeabilityHandler {
  @synchronized(self) {
    return _writeabilityHandler;
  }
}

- (void)setWriteabilityHandler:(Handler)handler {
  @synchronized(self) {
    _writer = serve(self, _writer, handler, POLLOUT);
    _writeabilityHandler = handler;
  }
}

#pragma mark Notifications

/// Runs `step` whenever there is input, until it gives the notification's info.
static void notifyWhenDone(NSFileHandle *handle, NSNotificationName name,
                           NSArray *modes,
                           NSDictionary * (^step)(int descriptor)) {
  int descriptor = handle.fileDescriptor;
  __block CFRunLoopSourceRef source =
      _CFRunLoopSourceCreateWithDescriptor(descriptor, POLLIN, ^(short) {
        NSDictionary *info = step(descriptor);
        if (!info)
          return;
        NSNotification *note =
            [NSNotification notificationWithName:name
                                          object:handle
                                        userInfo:info.count ? info : nil];
        @synchronized(handle) {
          [handle->_sources removeObjectIdenticalTo:(__bridge id)source];
        }
        CFRunLoopSourceInvalidate(source);
        [NSNotificationCenter.defaultCenter postNotification:note];
      });
  @synchronized(handle) {
    handle->_sources = handle->_sources ?: [NSMutableArray array];
    [handle->_sources addObject:CFBridgingRelease(source)];
  }
  for (NSRunLoopMode mode in modes.count ? modes : @[ NSDefaultRunLoopMode ])
    CFRunLoopAddSource(CFRunLoopGetCurrent(), source,
                       (__bridge CFStringRef)mode);
}

static NSDictionary *infoOfRead(NSData *data, int fault) {
  return fault
             ? @{NSFileHandleNotificationDataItem : data,
                 ErrorItem : @(fault)}
             : @{NSFileHandleNotificationDataItem : data};
}

- (void)readInBackgroundAndNotifyForModes:(NSArray *)modes {
  notifyWhenDone(self, NSFileHandleReadCompletionNotification, modes,
                 ^(int descriptor) {
                   NSMutableData *data = [NSMutableData data];
                   return infoOfRead(data, faultOf(readSome(descriptor, data)));
                 });
}

- (void)readToEndOfFileInBackgroundAndNotifyForModes:(NSArray *)modes {
  NSMutableData *data = [NSMutableData data];
  notifyWhenDone(self, NSFileHandleReadToEndOfFileCompletionNotification, modes,
                 ^(int descriptor) {
                   ssize_t count = readSome(descriptor, data);
                   return count > 0 ? nil : infoOfRead(data, faultOf(count));
                 });
}

- (void)waitForDataInBackgroundAndNotifyForModes:(NSArray *)modes {
  notifyWhenDone(self, NSFileHandleDataAvailableNotification, modes, ^(int) {
    return @{};
  });
}

- (void)acceptConnectionInBackgroundAndNotifyForModes:(NSArray *)modes {
  notifyWhenDone(self, NSFileHandleConnectionAcceptedNotification, modes,
                 ^NSDictionary *(int listener) {
                   int peer = accept4(listener, nullptr, nullptr, SOCK_CLOEXEC);
                   if (int fault = faultOf(peer))
                     return @{ErrorItem : @(fault)};
                   return @{
                     NSFileHandleNotificationFileHandleItem :
                         [[NSFileHandle alloc] initWithFileDescriptor:peer
                                                       closeOnDealloc:YES]
                   };
                 });
}

- (void)readInBackgroundAndNotify {
  [self readInBackgroundAndNotifyForModes:nil];
}

- (void)readToEndOfFileInBackgroundAndNotify {
  [self readToEndOfFileInBackgroundAndNotifyForModes:nil];
}

- (void)waitForDataInBackgroundAndNotify {
  [self waitForDataInBackgroundAndNotifyForModes:nil];
}

- (void)acceptConnectionInBackgroundAndNotify {
  [self acceptConnectionInBackgroundAndNotifyForModes:nil];
}

@end

@implementation _NSNullFileHandle

- (BOOL)truncateAtOffset:(unsigned long long)offset
                   error:(out NSError **)error {
  return YES;
}

- (BOOL)closeAndReturnError:(out NSError **)error {
  return YES;
}

@end

@implementation NSPipe

+ (NSPipe *)pipe {
  return [self new];
}

- (instancetype)init {
  int ends[2];
  if (!(self = [super init]) || pipe2(ends, O_CLOEXEC) != 0)
    return nil;
  _fileHandleForReading = [[NSFileHandle alloc] initWithFileDescriptor:ends[0]
                                                        closeOnDealloc:YES];
  _fileHandleForWriting = [[NSFileHandle alloc] initWithFileDescriptor:ends[1]
                                                        closeOnDealloc:YES];
  return self;
}

@end
