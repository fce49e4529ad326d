#import "XML/Nodes.h"

@implementation NSXMLElement

- (instancetype)init {
  return [self initWithKind:NSXMLElementKind];
}

- (instancetype)initWithName:(NSString *)name {
  return [self initWithName:name stringValue:nil];
}

- (instancetype)initWithName:(NSString *)name stringValue:(NSString *)string {
  if ((self = [self initWithKind:NSXMLElementKind])) {
    self.name = name;
    self.stringValue = string;
  }
  return self;
}

- (instancetype)initWithXMLString:(NSString *)string error:(NSError **)error {
  NSXMLElement *root = [[NSXMLDocument alloc] initWithXMLString:string
                                                        options:0
                                                          error:error]
                           .rootElement;
  if (!root || !(self = [self initWithName:root.name]))
    return nil;
  for (NSXMLNode *mark in root._marks.objectEnumerator)
    [self _addMark:[mark copy]];
  NSArray *children = root.children;
  root.children = nil;
  self.children = children;
  return self;
}

static NSArray *nodesOfKind(NSArray *nodes, NSXMLNodeKind kind,
                            NSString *name) {
  NSMutableArray *found = [NSMutableArray array];
  for (NSXMLNode *node in nodes)
    if (node.kind == kind && (!name || [name isEqual:node.name]))
      [found addObject:node];
  return found.count ? found : nil;
}

- (NSArray *)elementsForName:(NSString *)name {
  return nodesOfKind(self.children, NSXMLElementKind, name) ?: @[];
}

- (NSArray *)attributes {
  return nodesOfKind(self._marks.allValues, NSXMLAttributeKind, nil);
}

- (void)setAttributes:(NSArray *)attributes {
  [self.attributes makeObjectsPerformSelector:@selector(detach)];
  for (NSXMLNode *attribute in attributes)
    [self addAttribute:attribute];
}

- (NSXMLNode *)attributeForName:(NSString *)name {
  return prefixDeclaredBy(name) ? nil : self._marks[name];
}

- (void)addAttribute:(NSXMLNode *)attribute {
  [self _addMark:attribute];
}

- (void)removeAttributeForName:(NSString *)name {
  [[self attributeForName:name] detach];
}

- (void)setAttributesWithDictionary:(NSDictionary *)attributes {
  self.attributes = nil;
  for (NSString *name in attributes)
    [self addAttribute:[NSXMLNode attributeWithName:name
                                        stringValue:attributes[name]]];
}

- (NSArray *)namespaces {
  return nodesOfKind(self._marks.allValues, NSXMLNamespaceKind, nil);
}

- (NSXMLNode *)namespaceForPrefix:(NSString *)prefix {
  return nodesOfKind(self._marks.allValues, NSXMLNamespaceKind, prefix)
      .firstObject;
}

- (void)addNamespace:(NSXMLNode *)namespaceNode {
  [self _addMark:namespaceNode];
}

- (void)addChild:(NSXMLNode *)child {
  [self _insertChild:child atIndex:self.childCount];
}

- (void)insertChild:(NSXMLNode *)child atIndex:(NSUInteger)index {
  [self _insertChild:child atIndex:index];
}

- (void)removeChildAtIndex:(NSUInteger)index {
  [[self childAtIndex:index] detach];
}

- (void)setChildren:(NSArray *)children {
  [self _setChildren:children];
}

@end
