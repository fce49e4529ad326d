#import "Callees.h"

@implementation Node {
  Node *_left, *_right;
}

+ (instancetype)treeOfDepth:(int)depth {
  Node *root = [[self alloc] init];
  if (depth > 0) {
    root->_left = [self treeOfDepth:depth - 1];
    root->_right = [self treeOfDepth:depth - 1];
  }
  return root;
}

- (long)size {
  return _left ? 1 + [_left size] + [_right size] : 1;
}
@end
