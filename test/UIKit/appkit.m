// AppKit's controls, bindings and values.
// RUN: objc-rewrite-cc -fobjc-arc %s -framework AppKit -o %t && %t
#import "../Foundation/Inputs/Check.h"
#import <AppKit/AppKit.h>

@interface Model : NSObject
@property NSString *name;
@property BOOL isBusy;
@end
@implementation Model
- (void)rename:(NSControl *)sender { self.name = @(sender.tag).stringValue; }
@end

static id archived(id object) {
  return [NSKeyedUnarchiver unarchiveObjectWithData:[NSKeyedArchiver archivedDataWithRootObject:object]];
}

int main(void) {
  @autoreleasepool {
    Model *model = [Model new];
    NSControl *control = [NSControl new];
    [control bind:NSValueBinding toObject:model withKeyPath:@"name" options:@{NSNullPlaceholderBindingOption : @"none"}];
    [control bind:NSEnabledBinding toObject:model withKeyPath:@"isBusy"
          options:@{NSValueTransformerNameBindingOption : NSNegateBooleanTransformerName}];
    control.target = model, control.action = @selector(rename:), control.tag = 12;
    model.isBusy = YES;
    [control performClick:nil];
    CHECK_EQUAL(control.stringValue, @"none");
    model.isBusy = NO;
    [control performClick:nil];
    CHECK_EQUAL([control infoForBinding:NSValueBinding][NSObservedKeyPathKey], @"name");
    [control unbind:NSValueBinding];
    model.name = @"3";
    CHECK(control.integerValue == 12 && ![control infoForBinding:NSValueBinding]);

    NSText *text = [NSText new];
    id observer = [NSNotificationCenter.defaultCenter addObserverForName:NSTextDidChangeNotification object:text queue:nil
                                                              usingBlock:^(NSNotification *note) { model.name = [note.object string]; }];
    text.string = @"a";
    [text insertText:@"b"];
    [NSNotificationCenter.defaultCenter removeObserver:observer];
    CHECK_EQUAL(model.name, @"ab");

    NSImage *image = [[NSImage alloc] initWithData:[NSData dataWithBytes:(char[24]){"GIF89a\3\0\2"} length:24]];
    CHECK(NSEqualSizes([(NSImage *)archived(image) size], NSMakeSize(3, 2)) && ![[NSImage alloc] initWithData:[NSData data]]);
    CHECK_EQUAL([NSColor.redColor colorUsingColorSpace:NSColorSpace.deviceRGBColorSpace], NSColor.redColor);
    CHECK_EQUAL([NSColor.redColor colorUsingColorSpaceName:NSCalibratedRGBColorSpace], NSColor.redColor);
    CHECK(![NSColor.redColor colorUsingColorSpaceName:@"NSPatternColorSpace"]);
    CHECK_EQUAL(archived([NSColor.redColor colorWithAlphaComponent:0.5]), [NSColor colorWithSRGBRed:1 green:0 blue:0 alpha:0.5]);
  }
  return finishChecks();
}
