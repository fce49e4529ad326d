// Xcode's macOS template launches and quits.
// RUN: objc-rewrite-cc -fobjc-arc -Wall -Werror %s -framework Cocoa -o %t
// RUN: %t | FileCheck %s --match-full-lines
#import <Cocoa/Cocoa.h>

@interface ViewController : NSViewController
@end
@implementation ViewController
- (void)viewDidLoad { puts("loaded"); } // CHECK: loaded
@end

@interface AppDelegate : NSObject <NSApplicationDelegate>
@property(strong) IBOutlet NSWindow *window;
@end
@implementation AppDelegate
- (void)applicationDidFinishLaunching:(NSNotification *)notification {
  puts("launched"); // CHECK-NEXT: launched
  [NSApp terminate:self];
}
- (void)applicationWillTerminate:(NSNotification *)notification { puts("ends"); } // CHECK-NEXT: ends
@end

int main(int argc, const char *argv[]) { return NSApplicationMain(argc, argv); }
