// The state behind NSRunLoop and CFRunLoop: loops, their modes, and the items
// in those. One lock guards all of it, since an item may be in several loops.
// No user code runs under the lock, so nothing is released there either.
#pragma once

#include "RunLoop/Clock.h"
#import <Foundation/NSRunLoop.h>
#import <Foundation/NSString.h>
#include <list>
#include <map>
#include <vector>

namespace runloop {

/// Holds the lock. "Locked" below means that the caller has one of these.
struct Lock {
  Lock();
  ~Lock();
  Lock(const Lock &) = delete;
};

struct Loop;
struct Mode;

enum Kind { Sources, Timers, Observers, KindCount };

/// A source, timer or observer. It is an ivar of the object that stands for it,
/// which each of its modes retains.
struct Item {
  explicit Item(Kind kind);

  const Kind kind;
  __unsafe_unretained id owner = nil;
  /// Its place in a mode: a timer's deadline or another item's order, then age.
  std::pair<int64_t, uint64_t> rank;
  bool valid = true;
  /// Keeps a nested run from calling it again.
  bool firing = false;
  /// Invalidating drops these two. The first is a block of the kind's type.
  id callout, context;
  std::vector<Mode *> modes;
};

struct Source : Item {
  using Callout = void (^)(short pollEvents);
  Source() : Item(Sources) {}
  bool signalled = false;
  int descriptor = -1;
  short events = 0;
  CFRunLoopSourceContext callbacks = {};
};

struct Timer : Item {
  using Callout = void (^)(NSTimer *timer);
  Timer() : Item(Timers) {}
  /// The deadline as a date.
  CFAbsoluteTime date = 0;
  CFTimeInterval interval = 0;
};

struct Observer : Item {
  using Callout = void (^)(CFRunLoopObserverRef, CFRunLoopActivity);
  Observer() : Item(Observers) {}
  CFOptionFlags activities = 0;
  bool repeats = false;
};

/// A block that waits for a turn in any of some modes.
struct Job {
  void (^block)(void);
  std::vector<Mode *> modes;
};

/// A message from another thread counts as a handled source; a block does not.
enum JobKind { Blocks, Messages, JobKindCount };

struct Mode {
  Mode(Loop &loop, NSString *name) : loop(loop), name(name) {}

  Loop &loop;
  NSString *const name;
  bool isCommon = false;
  std::map<decltype(Item::rank), Item *> items[KindCount];
};

/// One call of CFRunLoopRunInMode. They nest.
struct Activation {
  Mode &mode;
  Activation *outer = nullptr;
  bool stopped = false;
};

struct Loop {
  Loop();

  __unsafe_unretained NSRunLoop *owner = nil;
  /// Never runs. It holds what each common mode gets, also a later one.
  Mode common;
  std::list<Mode> modes;
  /// By age.
  std::map<uint64_t, Job> jobs[JobKindCount];
  uint64_t jobCount = 0;
  Activation *current = nullptr;

  /// An eventfd, made by the first run.
  int alarm = -1;
  bool waiting = false;
  uint64_t wakeUpCount = 0;
  /// Its thread has ended, so it takes nothing more.
  bool closed = false;

  bool isMain = false;
  struct {
    int descriptor = -1;
    void (*drain)(void) = nullptr;
    bool draining = false;
  } mainQueue;
};

Loop &loopOf(NSRunLoop *object);
inline Loop &loopOf(CFRunLoopRef reference) {
  return loopOf((__bridge NSRunLoop *)reference);
}

/// Locked. Null if the loop has never heard of it.
Mode *findMode(Loop &loop, NSString *name);
/// Locked. Makes a waiting loop look again at what it should wait for.
void interrupt(Loop &loop);
/// Locked. Makes the loop take another turn before it waits again.
void wakeUp(Loop &loop);
/// Locked.
void reschedule(Timer &timer, CFAbsoluteTime date, Instant deadline);

bool contains(Loop &loop, Item &item, CFRunLoopMode mode);
void add(Loop &loop, Item &item, CFRunLoopMode mode);
void remove(Loop &loop, Item &item, CFRunLoopMode mode);
void addCommonMode(Loop &loop, NSString *name);
void enqueue(Loop &loop, JobKind kind, NSArray<NSString *> *modes,
             void (^block)(void));
bool isValid(Item &item);
/// Retained, so that no pool keeps a timer's target past its invalidation.
NS_RETURNS_RETAINED id calloutOf(Item &item);
NS_RETURNS_RETAINED id contextOf(Item &item);
void invalidate(Item &item);
/// Lets go of everything, when the loop's thread ends.
void close(Loop &loop);

/// Whether a run in this mode would have nothing to wait for.
bool isFinished(Loop &loop, NSString *mode);
CFRunLoopRunResult run(Loop &loop, NSString *mode, CFTimeInterval seconds,
                       bool returnAfterSource);

} // namespace runloop
