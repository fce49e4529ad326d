// Running a loop. `Runner::turn` has the order of a turn, which is Apple's.

#import "RunLoop/Loop.h"
#import <Foundation/NSException.h>
#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/eventfd.h>

// Each callout has a pool of its own, and passes through a function whose name
// says in a backtrace what kind it is.
#define DEFINE_CALLOUT(name)                                                   \
  extern "C" __attribute__((noinline)) void name(                              \
      NS_NOESCAPE void (^callout)(void)) {                                     \
    @autoreleasepool {                                                         \
      callout();                                                               \
    }                                                                          \
  }
DEFINE_CALLOUT(__CFRUNLOOP_IS_CALLING_OUT_TO_AN_OBSERVER_CALLBACK_FUNCTION__)
DEFINE_CALLOUT(__CFRUNLOOP_IS_CALLING_OUT_TO_A_BLOCK__)
DEFINE_CALLOUT(__CFRUNLOOP_IS_CALLING_OUT_TO_A_SOURCE0_PERFORM_FUNCTION__)
DEFINE_CALLOUT(__CFRUNLOOP_IS_CALLING_OUT_TO_A_SOURCE1_PERFORM_FUNCTION__)
DEFINE_CALLOUT(__CFRUNLOOP_IS_CALLING_OUT_TO_A_TIMER_CALLBACK_FUNCTION__)
DEFINE_CALLOUT(__CFRUNLOOP_IS_SERVICING_THE_MAIN_DISPATCH_QUEUE__)

namespace runloop {
namespace {

/// Does something at the end of a scope, even if a callout throws.
template <class Action> struct AtExit {
  Action action;
  ~AtExit() noexcept(false) { action(); }
};
template <class Action> AtExit(Action) -> AtExit<Action>;

/// An item that cannot be freed while the loop gets to it.
template <class Kind> struct Held {
  id owner;
  Kind *item;
};

/// Locked.
template <class Kind> Held<Kind> hold(Item *item) {
  return {item->owner, static_cast<Kind *>(item)};
}

/// Locked.
bool belongs(const Job &job, const Mode &mode) {
  for (Mode *wanted : job.modes)
    if (wanted == &mode || (mode.isCommon && wanted == &mode.loop.common))
      return true;
  return false;
}

/// Locked.
bool servesMainQueue(const Mode &mode) {
  return mode.loop.isMain && mode.isCommon && !mode.loop.mainQueue.draining;
}

/// Locked. Observers are no reason to run.
bool isEmpty(const Mode &mode) {
  if (servesMainQueue(mode) || !mode.items[Sources].empty() ||
      !mode.items[Timers].empty())
    return false;
  for (auto &jobs : mode.loop.jobs)
    for (auto &entry : jobs)
      if (belongs(entry.second, mode))
        return false;
  return true;
}

/// Locked.
Mode *runnableMode(Loop &loop, NSString *name) {
  Mode *mode = findMode(loop, name);
  return mode && mode != &loop.common && !isEmpty(*mode) ? mode : nullptr;
}

/// Locked. Moves a repeating timer to the first of its times that is to come.
void advance(Timer &timer) {
  double late = (now() - timer.rank.first) / 1e9;
  double step = (__builtin_floor(late / timer.interval) + 1) * timer.interval;
  Instant deadline = after(timer.rank.first, step);
  // From a date ages ago there is no rhythm to keep.
  if (late > 1e9 || deadline == Never)
    reschedule(timer, CFAbsoluteTimeGetCurrent() + timer.interval,
               after(now(), timer.interval));
  else
    reschedule(timer, timer.date + step, deadline);
}

void failToWait(int error) {
  [NSException raise:NSInternalInconsistencyException
              format:@"a run loop cannot wait: %s", strerror(error)];
}

/// What a wait watches, and then what it found.
struct Watch {
  enum { Alarm, MainQueue, FirstSource };
  std::vector<pollfd> descriptors;
  std::vector<Held<Source>> sources;
  Instant nextTimer = Never;
};

class Runner {
public:
  Runner(Mode &mode, CFTimeInterval seconds, bool returnAfterSource)
      : loop(mode.loop), mode(mode), activation{mode},
        deadline(after(now(), seconds)), mayWait(seconds > 0),
        returnAfterSource(returnAfterSource) {
    Lock lock;
    activation.outer = loop.current;
    loop.current = &activation;
  }

  ~Runner() {
    Lock lock;
    loop.current = activation.outer;
  }

  CFRunLoopRunResult run() {
    notify(kCFRunLoopEntry);
    CFRunLoopRunResult result = isStopped() ? kCFRunLoopRunStopped : GoOn;
    while (result == GoOn)
      result = resultAfter(turn());
    notify(kCFRunLoopExit);
    return result;
  }

private:
  static constexpr auto GoOn = CFRunLoopRunResult(0);

  /// Tells whether it handled a source.
  bool turn() {
    uint64_t wakeUps = wakeUpCount();
    notify(kCFRunLoopBeforeTimers);
    notify(kCFRunLoopBeforeSources);
    doJobs(Blocks);
    bool handled = doJobs(Messages);
    if (!(handled && returnAfterSource))
      handled |= doSignalledSources();
    if (handled)
      doJobs(Blocks);

    // A busy main queue saves the wait, but only every other turn, so that
    // observers of waiting are not starved.
    bool waits = mayWait && !handled && (justDrained || !isMainQueueReady());
    if (waits)
      notify(kCFRunLoopBeforeWaiting);
    Watch found = wait(waits ? deadline : 0, wakeUps);
    if (waits)
      notify(kCFRunLoopAfterWaiting);

    justDrained = found.descriptors[Watch::MainQueue].revents;
    if (justDrained)
      drainMainQueue();
    doTimers();
    handled |= doDescriptors(found) || justDrained;
    doJobs(Blocks);
    return handled;
  }

  CFRunLoopRunResult resultAfter(bool handledSource) {
    if (handledSource && returnAfterSource)
      return kCFRunLoopRunHandledSource;
    if (now() >= deadline)
      return kCFRunLoopRunTimedOut;
    Lock lock;
    if (activation.stopped)
      return kCFRunLoopRunStopped;
    return isEmpty(mode) ? kCFRunLoopRunFinished : GoOn;
  }

  bool isStopped() {
    Lock lock;
    return activation.stopped;
  }

  uint64_t wakeUpCount() {
    Lock lock;
    return loop.wakeUpCount;
  }

  /// Locked. An earlier callout may have taken the item away.
  bool stillHas(const Item &item) {
    return mode.items[item.kind].contains(item.rank);
  }

  /// Marks the item as firing and gives its callout; nil if it is not to fire.
  id beginFiring(Item &item, Instant dueBy = Never) {
    Lock lock;
    if (item.firing || !stillHas(item) || item.rank.first > dueBy)
      return nil;
    item.firing = true;
    return item.callout;
  }

  void notify(CFRunLoopActivity activity) {
    std::vector<Held<Observer>> observers;
    {
      Lock lock;
      for (auto &entry : mode.items[Observers])
        if (static_cast<Observer *>(entry.second)->activities & activity)
          observers.push_back(hold<Observer>(entry.second));
    }
    for (const Held<Observer> &held : observers) {
      Observer *observer = held.item;
      __CFRUNLOOP_IS_CALLING_OUT_TO_AN_OBSERVER_CALLBACK_FUNCTION__(^{
        call(*observer, activity);
      });
    }
  }

  void call(Observer &observer, CFRunLoopActivity activity) {
    Observer::Callout callout = beginFiring(observer);
    if (!callout)
      return;
    AtExit finish{[&] {
      if (!observer.repeats)
        invalidate(observer);
      Lock lock;
      observer.firing = false;
    }};
    callout((__bridge CFRunLoopObserverRef)observer.owner, activity);
  }

  /// Takes jobs one by one, so that a nested run carries on in order. Those
  /// that come meanwhile wait for the next call.
  bool doJobs(JobKind kind) {
    uint64_t next = 0, end;
    {
      Lock lock;
      end = loop.jobCount;
    }
    for (bool didAny = false;; didAny = true) {
      __block Job job = takeJob(kind, next, end);
      if (!job.block)
        return didAny;
      (kind == Blocks
           ? __CFRUNLOOP_IS_CALLING_OUT_TO_A_BLOCK__
           : __CFRUNLOOP_IS_CALLING_OUT_TO_A_SOURCE0_PERFORM_FUNCTION__)(^{
        job.block();
        job.block = nil;
      });
    }
  }

  Job takeJob(JobKind kind, uint64_t &next, uint64_t end) {
    Lock lock;
    auto &jobs = loop.jobs[kind];
    for (auto entry = jobs.lower_bound(next);
         entry != jobs.end() && entry->first < end; ++entry)
      if (belongs(entry->second, mode)) {
        next = entry->first;
        return std::move(jobs.extract(entry).mapped());
      }
    return {};
  }

  bool doSignalledSources() {
    std::vector<Held<Source>> sources;
    {
      Lock lock;
      for (auto &entry : mode.items[Sources])
        if (static_cast<Source *>(entry.second)->signalled)
          sources.push_back(hold<Source>(entry.second));
    }
    bool handled = false;
    for (const Held<Source> &held : sources) {
      Source::Callout callout;
      {
        Lock lock;
        if (!held.item->signalled || !stillHas(*held.item))
          continue;
        held.item->signalled = false;
        callout = held.item->callout;
      }
      __CFRUNLOOP_IS_CALLING_OUT_TO_A_SOURCE0_PERFORM_FUNCTION__(^{
        callout(0);
      });
      handled = true;
      if (returnAfterSource)
        break;
    }
    return handled;
  }

  /// Locked.
  pollfd mainQueueDescriptor() {
    return {servesMainQueue(mode) ? loop.mainQueue.descriptor : -1, POLLIN, 0};
  }

  bool isMainQueueReady() {
    Lock lock;
    pollfd queue = mainQueueDescriptor();
    return queue.fd >= 0 && poll(&queue, 1, 0) > 0;
  }

  /// Locked.
  void fill(Watch &watch) {
    watch.descriptors = {{loop.alarm, POLLIN, 0}, mainQueueDescriptor()};
    for (auto &entry : mode.items[Sources]) {
      const Source &source = *static_cast<Source *>(entry.second);
      if (source.descriptor >= 0 && source.events && !source.firing) {
        watch.descriptors.push_back({source.descriptor, source.events, 0});
        watch.sources.push_back(hold<Source>(entry.second));
      }
    }
    for (auto &entry : mode.items[Timers])
      if (!entry.second->firing) {
        watch.nextTimer = entry.first.first;
        break;
      }
  }

  /// Sleeps until there is work, a wake-up after the first `wakeUps`, or the
  /// limit. A change to the mode only renews the wait, unseen by observers.
  Watch wait(Instant limit, uint64_t wakeUps) {
    for (;;) {
      Watch watch;
      Instant until, start = now();
      {
        Lock lock;
        fill(watch);
        bool woken =
            loop.wakeUpCount != wakeUps || activation.stopped || isEmpty(mode);
        until = woken ? start : MIN(limit, watch.nextTimer);
        loop.waiting = until > start;
      }
      int64_t length = until > start ? until - start : 0;
      timespec timeout = {length / 1'000'000'000, length % 1'000'000'000};
      int ready = ppoll(watch.descriptors.data(), watch.descriptors.size(),
                        &timeout, nullptr);
      int error = errno;
      {
        Lock lock;
        loop.waiting = false;
      }
      if (ready < 0 && error != EINTR)
        failToWait(error);
      if (watch.descriptors[Watch::Alarm].revents) {
        clear(watch.descriptors[Watch::Alarm].fd);
        ready--;
      }
      if (ready > 0 || now() >= until)
        return watch;
    }
  }

  void drainMainQueue() {
    void (*drain)(void);
    {
      Lock lock;
      loop.mainQueue.draining = true;
      drain = loop.mainQueue.drain;
      // A run nested in an observer may have got there first.
      pollfd queue = {loop.mainQueue.descriptor, POLLIN, 0};
      if (poll(&queue, 1, 0) > 0)
        clear(queue.fd);
    }
    AtExit finish{[&] {
      Lock lock;
      loop.mainQueue.draining = false;
    }};
    __CFRUNLOOP_IS_SERVICING_THE_MAIN_DISPATCH_QUEUE__(^{
      drain();
    });
  }

  void doTimers() {
    Instant start = now();
    std::vector<Held<Timer>> timers;
    {
      Lock lock;
      for (auto &entry : mode.items[Timers]) {
        if (entry.first.first > start)
          break;
        timers.push_back(hold<Timer>(entry.second));
      }
    }
    for (Held<Timer> &held : timers) {
      Timer *timer = held.item;
      __CFRUNLOOP_IS_CALLING_OUT_TO_A_TIMER_CALLBACK_FUNCTION__(^{
        fire(*timer, start);
      });
      held.owner = nil;
    }
  }

  void fire(Timer &timer, Instant dueBy) {
    Timer::Callout callout = beginFiring(timer, dueBy);
    if (!callout)
      return;
    AtExit finish{[&] {
      if (!(timer.interval > 0))
        invalidate(timer);
      Lock lock;
      timer.firing = false;
      // Unless the callout has put it off itself.
      if (timer.valid && timer.rank.first <= dueBy)
        advance(timer);
    }};
    callout(timer.owner);
  }

  bool doDescriptors(const Watch &found) {
    bool handled = false;
    for (size_t i = 0; i < found.sources.size(); i++) {
      if (!found.descriptors[Watch::FirstSource + i].revents)
        continue;
      Source &source = *found.sources[i].item;
      short events = eventsOf(source);
      Source::Callout callout = events ? beginFiring(source) : nil;
      if (!callout)
        continue;
      AtExit finish{[&] {
        Lock lock;
        source.firing = false;
      }};
      __CFRUNLOOP_IS_CALLING_OUT_TO_A_SOURCE1_PERFORM_FUNCTION__(^{
        callout(events);
      });
      handled = true;
    }
    return handled;
  }

  /// Asks again, for a callout since the wait may have read what there was.
  short eventsOf(const Source &source) {
    Lock lock;
    pollfd descriptor = {source.descriptor, source.events, 0};
    if (source.valid && source.events)
      poll(&descriptor, 1, 0);
    return descriptor.revents;
  }

  static void clear(int eventDescriptor) {
    eventfd_t count;
    eventfd_read(eventDescriptor, &count);
  }

  Loop &loop;
  Mode &mode;
  Activation activation;
  const Instant deadline;
  const bool mayWait, returnAfterSource;
  bool justDrained = true;
};

} // namespace

bool isFinished(Loop &loop, NSString *mode) {
  Lock lock;
  return !runnableMode(loop, mode);
}

CFRunLoopRunResult run(Loop &loop, NSString *mode, CFTimeInterval seconds,
                       bool returnAfterSource) {
  Mode *found;
  int error = 0;
  {
    Lock lock;
    if (!(found = runnableMode(loop, mode)))
      return kCFRunLoopRunFinished;
    if (loop.alarm < 0 &&
        (loop.alarm = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) < 0)
      error = errno;
  }
  if (error)
    failToWait(error);
  return Runner(*found, seconds, returnAfterSource).run();
}

} // namespace runloop
