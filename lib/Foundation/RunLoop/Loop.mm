// Putting items into modes, and taking them out.

#import "RunLoop/Loop.h"
#import <Foundation/NSArray.h>
#include <algorithm>
#include <atomic>
#include <pthread.h>
#include <sys/eventfd.h>
#include <unistd.h>
#include <utility>

// Programs compare modes by address, so both names of each are one object.
NSRunLoopMode const NSDefaultRunLoopMode = @"kCFRunLoopDefaultMode";
NSRunLoopMode const NSRunLoopCommonModes = @"kCFRunLoopCommonModes";
const CFRunLoopMode kCFRunLoopDefaultMode = CFSTR("kCFRunLoopDefaultMode");
const CFRunLoopMode kCFRunLoopCommonModes = CFSTR("kCFRunLoopCommonModes");

namespace runloop {

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;

Lock::Lock() { pthread_mutex_lock(&mutex); }
Lock::~Lock() { pthread_mutex_unlock(&mutex); }

Item::Item(Kind kind) : kind(kind) {
  static std::atomic<uint64_t> count;
  rank.second = count.fetch_add(1, std::memory_order_relaxed);
}

Loop::Loop() : common(*this, NSRunLoopCommonModes) {
  modes.emplace_back(*this, NSDefaultRunLoopMode).isCommon = true;
}

Mode *findMode(Loop &loop, NSString *name) {
  for (Mode &mode : loop.modes)
    if (mode.name == name || [mode.name isEqualToString:name])
      return &mode;
  return [loop.common.name isEqualToString:name] ? &loop.common : nullptr;
}

static Mode &makeMode(Loop &loop, NSString *name) {
  Mode *known = findMode(loop, name);
  return known ? *known : loop.modes.emplace_back(loop, [name copy]);
}

void interrupt(Loop &loop) {
  if (loop.waiting)
    eventfd_write(loop.alarm, 1);
}

void wakeUp(Loop &loop) {
  loop.wakeUpCount++;
  interrupt(loop);
}

static void interruptIfIn(Mode &mode) {
  if (mode.loop.current && &mode.loop.current->mode == &mode)
    interrupt(mode.loop);
}

static bool holds(Mode &mode, Item &item) {
  return std::ranges::count(item.modes, &mode);
}

namespace {

/// Moves items while the lock is held. When it goes out of scope, which has to
/// be after the lock does, it tells the sources and releases what left.
class Moves {
public:
  void insert(Item &item, Mode &mode) {
    if (!item.valid || mode.loop.closed || holds(mode, item))
      return;
    CFRetain((__bridge CFTypeRef)item.owner);
    item.modes.push_back(&mode);
    mode.items[item.kind].emplace(item.rank, &item);
    note(item, mode, true);
  }

  void erase(Item &item, Mode &mode) {
    if (!std::erase(item.modes, &mode))
      return;
    mode.items[item.kind].erase(item.rank);
    note(item, mode, false);
    CFRelease((__bridge CFTypeRef)item.owner);
  }

  ~Moves() noexcept(false) {
    for (const Move &move : moves)
      if (move.callback)
        move.callback(move.info, (__bridge CFRunLoopRef)move.loop,
                      (__bridge CFRunLoopMode)move.mode);
  }

private:
  struct Move {
    id item;
    void (*callback)(void *, CFRunLoopRef, CFRunLoopMode) = nullptr;
    void *info = nullptr;
    NSRunLoop *loop = nil;
    NSString *mode = nil;
  };

  void note(Item &item, Mode &mode, bool entered) {
    Move &move = moves.emplace_back();
    move.item = item.owner;
    if (item.kind != Observers)
      interruptIfIn(mode);
    if (item.kind != Sources || &mode == &mode.loop.common)
      return;
    const CFRunLoopSourceContext &user = static_cast<Source &>(item).callbacks;
    move.callback = entered ? user.schedule : user.cancel;
    move.info = user.info;
    move.loop = mode.loop.owner;
    move.mode = mode.name;
  }

  std::vector<Move> moves;
};

} // namespace

/// The modes that a name stands for.
static std::vector<Mode *> expand(Mode &named) {
  std::vector<Mode *> modes = {&named};
  if (&named == &named.loop.common)
    for (Mode &mode : named.loop.modes)
      if (mode.isCommon)
        modes.push_back(&mode);
  return modes;
}

bool contains(Loop &loop, Item &item, CFRunLoopMode mode) {
  Lock lock;
  Mode *named = findMode(loop, (__bridge NSString *)mode);
  return named && holds(*named, item);
}

void add(Loop &loop, Item &item, CFRunLoopMode mode) {
  Moves moves;
  Lock lock;
  // Only a source may serve several loops.
  if (item.kind != Sources && !item.modes.empty() &&
      &item.modes.front()->loop != &loop)
    return;
  for (Mode *each : expand(makeMode(loop, (__bridge NSString *)mode)))
    moves.insert(item, *each);
}

void remove(Loop &loop, Item &item, CFRunLoopMode mode) {
  Moves moves;
  Lock lock;
  Mode *named = findMode(loop, (__bridge NSString *)mode);
  if (named && holds(*named, item))
    for (Mode *each : expand(*named))
      moves.erase(item, *each);
}

void addCommonMode(Loop &loop, NSString *name) {
  Moves moves;
  Lock lock;
  Mode &mode = makeMode(loop, name);
  if (mode.isCommon || &mode == &loop.common)
    return;
  mode.isCommon = true;
  interruptIfIn(mode);
  for (auto &items : loop.common.items)
    for (auto &entry : items)
      moves.insert(*entry.second, mode);
}

void enqueue(Loop &loop, JobKind kind, NSArray<NSString *> *modes,
             void (^block)(void)) {
  Job job;
  job.block = [block copy];
  NSArray<NSString *> *names = [modes copy];
  Lock lock;
  if (loop.closed)
    return;
  for (NSString *name in names)
    job.modes.push_back(&makeMode(loop, name));
  if (!job.modes.empty())
    loop.jobs[kind].emplace(loop.jobCount++, std::move(job));
}

void reschedule(Timer &timer, CFAbsoluteTime date, Instant deadline) {
  for (Mode *mode : timer.modes) {
    auto entry = mode->items[Timers].extract(timer.rank);
    entry.key().first = deadline;
    mode->items[Timers].insert(std::move(entry));
    interruptIfIn(*mode);
  }
  timer.rank.first = deadline;
  timer.date = date;
}

bool isValid(Item &item) {
  Lock lock;
  return item.valid;
}

NS_RETURNS_RETAINED id calloutOf(Item &item) {
  Lock lock;
  return item.callout;
}

NS_RETURNS_RETAINED id contextOf(Item &item) {
  Lock lock;
  return item.context;
}

void invalidate(Item &item) {
  NS_VALID_UNTIL_END_OF_SCOPE id callout, context;
  Moves moves;
  Lock lock;
  item.valid = false;
  callout = item.callout;
  context = item.context;
  item.callout = item.context = nil;
  while (!item.modes.empty())
    moves.erase(item, *item.modes.back());
}

static void empty(Mode &mode, Moves &moves) {
  for (auto &items : mode.items)
    while (!items.empty())
      moves.erase(*items.begin()->second, mode);
}

void close(Loop &loop) {
  std::map<uint64_t, Job> dropped[JobKindCount];
  Moves moves;
  Lock lock;
  loop.closed = true;
  loop.waiting = false;
  loop.current = nullptr;
  if (loop.alarm >= 0)
    ::close(std::exchange(loop.alarm, -1));
  std::swap(dropped, loop.jobs);
  empty(loop.common, moves);
  for (Mode &mode : loop.modes)
    empty(mode, moves);
}

} // namespace runloop
