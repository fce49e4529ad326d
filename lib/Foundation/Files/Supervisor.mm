#import "Files/Supervisor.h"

#include <objc/message.h>
#include <optional>

@protocol NSFileHandler
- (void)fileManager:(NSFileManager *)manager willProcessPath:(NSString *)path;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldProceedAfterError:(NSDictionary *)info;
@end

namespace foundation {

namespace {
/// The two forms of one of the delegate's methods.
struct Question {
  SEL withURLs, withPaths;
};
} // namespace

// clang-format off
#define TRANSFER(start)                                                        \
  {@selector(fileManager:start##ItemAtURL:toURL:),                             \
   @selector(fileManager:start##ItemAtPath:toPath:)}
#define REMOVAL(start)                                                         \
  {@selector(fileManager:start##ItemAtURL:),                                   \
   @selector(fileManager:start##ItemAtPath:)}
// clang-format on

static NSURL *urlOf(NSString *path) {
  return path ? [NSURL fileURLWithPath:path] : nil;
}

/// `leading` are the arguments before the items. Nothing, if it is not
/// answered.
template <class... Leading>
static std::optional<bool> ask(id delegate, Question question, NSString *source,
                               NSString *destination, Leading... leading) {
  auto send = [&](SEL method, id from, id to) -> bool {
    if (!to)
      return ((BOOL (*)(id, SEL, Leading..., id))objc_msgSend)(
          delegate, method, leading..., from);
    return ((BOOL (*)(id, SEL, Leading..., id, id))objc_msgSend)(
        delegate, method, leading..., from, to);
  };
  if ([delegate respondsToSelector:question.withURLs])
    return send(question.withURLs, urlOf(source), urlOf(destination));
  if ([delegate respondsToSelector:question.withPaths])
    return send(question.withPaths, source, destination);
  return std::nullopt;
}

bool Supervisor::allows(NSString *source, NSString *destination) const {
  if ([handler respondsToSelector:@selector(fileManager:willProcessPath:)])
    [handler fileManager:manager willProcessPath:source];
  const Question questions[] = {TRANSFER(shouldCopy), TRANSFER(shouldMove),
                                TRANSFER(shouldLink), REMOVAL(shouldRemove)};
  return ask(delegate, questions[int(operation)], source, destination, manager)
      .value_or(true);
}

bool Supervisor::forgives(NSError *failure, NSString *source,
                          NSString *destination) {
  const Question questions[] = {TRANSFER(shouldProceedAfterError : copying),
                                TRANSFER(shouldProceedAfterError : moving),
                                TRANSFER(shouldProceedAfterError : linking),
                                REMOVAL(shouldProceedAfterError : removing)};
  bool forgiven = ask(delegate, questions[int(operation)], source, destination,
                      manager, failure)
                      .value_or(false);
  if ([handler
          respondsToSelector:@selector(fileManager:shouldProceedAfterError:)]) {
    NSMutableDictionary *info = [NSMutableDictionary dictionary];
    info[@"Path"] = source;
    info[@"ToPath"] = destination;
    info[@"Error"] = failure.localizedFailureReason;
    forgiven = [handler fileManager:manager shouldProceedAfterError:info];
  }
  if (!forgiven)
    error = failure;
  return forgiven;
}

} // namespace foundation
