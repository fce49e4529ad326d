// NSBundle.
// FLAGS: -fobjc-arc -fobjc-arc-exceptions
// RUN: rm -rf %t.files && mkdir %t.files
// RUN: %run %s --args=%t.files
#import "Inputs/CheckFiles.h"

@interface Local : NSObject
@end
@implementation Local
@end

static void testBundles(NSString *program) {
  NSBundle *main = NSBundle.mainBundle;
  CHECK([main pathForResource:program.lastPathComponent ofType:nil]);
  CHECK([NSBundle bundleForClass:Local.class] == main);
  Class made = objc_allocateClassPair(Local.class, "Made", 0);
  objc_registerClassPair(made);
  CHECK([NSBundle bundleForClass:made] == main);
  CHECK([[NSBundle bundleForClass:NSString.class] pathForResource:@"libobjc-rewrite-xctest" ofType:@"so"]);
  CHECK(![NSBundle bundleWithPath:@"absent"]);

  makeFolder(@"kit/en");
  makeFile(@"kit/a.txt");
  makeFile(@"kit/en/b.txt");
  NSBundle *kit = [NSBundle bundleWithPath:@"kit"];
  CHECK_EQUAL(kit, [NSBundle bundleWithPath:@"kit"]);
  CHECK_EQUAL([kit pathForResource:@"a" ofType:@"txt"], @"kit/a.txt");
  CHECK_EQUAL([kit pathForResource:@"a" ofType:@".txt"], @"kit/a.txt");
  CHECK_EQUAL([kit pathForResource:@"a.txt" ofType:nil], @"kit/a.txt");
  CHECK_EQUAL([kit pathForResource:nil ofType:@"txt" inDirectory:@"en"], @"kit/en/b.txt");
  CHECK(![kit pathForResource:@"b" ofType:@"txt"] && ![kit pathForResource:nil ofType:nil]);
  makeFolder(@"kit/Resources");
  CHECK_EQUAL(kit.resourcePath, @"kit/Resources");
  CHECK_EQUAL([kit pathForResource:@"a" ofType:@"txt"], nil);
}

int main(int argc, char **argv) {
  @autoreleasepool {
    enterNewFolder(argv[1]);
    testBundles(@(argv[0]));
  }
  return finishChecks();
}
