// Enough of AppKit for an app to launch and quit, and for libraries to extend.
// There are no windows.

#import <AppKit/NSApplication.h>
#import <AppKit/NSColor.h>
#import <AppKit/NSControl.h>
#import <AppKit/NSImage.h>
#import <AppKit/NSKeyValueBinding.h>
