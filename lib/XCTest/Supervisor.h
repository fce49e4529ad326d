// Tests run in a child process. When it dies, the test that it was in fails,
// and a new child goes on with the rest.

#import "Journal.h"
#import "Options.h"

/// The exit statuses.
enum { Passed, Failed, Misused };

/// Keeps the journal of a launch, and has the kernel kill the process when a
/// test, or the setting up or tearing down of a suite, passes its time limit.
@interface _XCTRecorder : NSObject <XCTestObservation>
- (instancetype)initWithJournal:(_XCTJournal *)journal
                        options:(_XCTOptions *)options;
@end

/// The journal of the process that supervises this one, if one does.
_XCTJournal *inheritedJournal(void);

/// Gives nil, after an error, if there is no room for one.
_XCTJournal *makeJournal(void);

/// Launches children until all tests have run. Gives Passed, unless something
/// went wrong that the journal cannot say.
int supervise(_XCTJournal *journal, char **argv);
