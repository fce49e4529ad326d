#include "Dispatch/MessageLog.h"

#include "Classes/Hierarchy.h"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <fcntl.h>
#include <unistd.h>

static int logFile GUARDED_BY(runtimeLock) = -1;

/// Anyone can guess the name, so the file must be a new one: never a link, or a
/// file that somebody has left there to read.
static int createLogFile() {
  char path[32];
  snprintf(path, sizeof path, "/tmp/msgSends-%d", getpid());
  unlink(path); // In /tmp, this can remove only the user's own.
  int file =
      open(path, O_WRONLY | O_CREAT | O_EXCL | O_APPEND | O_CLOEXEC, 0600);
  if (file < 0)
    _objc_inform("instrumentObjcMessageSends: cannot create %s: %s", path,
                 strerror(errno));
  return file;
}

void instrumentObjcMessageSends(BOOL flag) {
  Guard guard(runtimeLock);
  if (flag && logFile < 0)
    logFile = createLogFile();
  objcMsgLogEnabled = flag && logFile >= 0;
  allMethodsChanged(nullptr);
}

void logMessageSend(Class cls, Class implementer, SEL sel) {
  int savedErrno = errno;
  dprintf(logFile, "%c %s %s %s\n", implementer->methodSign(), cls->name(),
          implementer->name(), sel_getName(sel));
  errno = savedErrno;
}
