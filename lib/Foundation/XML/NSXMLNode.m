#import "Support/Raise.h"
#import "XML/Nodes.h"

@implementation NSXMLNode {
  NSString *_value;
  NSMutableArray<NSXMLNode *> *_children;
}

static Class classOfKind(NSXMLNodeKind kind) {
  if (kind == NSXMLDocumentKind)
    return NSXMLDocument.class;
  return kind == NSXMLElementKind ? NSXMLElement.class : NSXMLNode.class;
}

- (instancetype)init {
  return [self initWithKind:NSXMLInvalidKind];
}

- (instancetype)initWithKind:(NSXMLNodeKind)kind {
  if (![self isKindOfClass:classOfKind(kind)])
    return [[classOfKind(kind) alloc] initWithKind:kind];
  if ((self = [super init])) {
    _kind = kind;
    if (kind == NSXMLDocumentKind || kind == NSXMLElementKind)
      _children = [NSMutableArray array];
    if (kind == NSXMLElementKind)
      __marks = [NSMutableDictionary dictionary];
  }
  return self;
}

static id makeNode(NSXMLNodeKind kind, NSString *name, NSString *value) {
  NSXMLNode *node = [[NSXMLNode alloc] initWithKind:kind];
  node.name = name;
  node.stringValue = value;
  return node;
}

+ (id)document {
  return [NSXMLDocument new];
}

+ (id)documentWithRootElement:(NSXMLElement *)element {
  return [[NSXMLDocument alloc] initWithRootElement:element];
}

+ (id)elementWithName:(NSString *)name {
  return makeNode(NSXMLElementKind, name, nil);
}

+ (id)elementWithName:(NSString *)name stringValue:(NSString *)string {
  return makeNode(NSXMLElementKind, name, string);
}

+ (id)elementWithName:(NSString *)name
             children:(NSArray *)children
           attributes:(NSArray *)attributes {
  NSXMLElement *element = [self elementWithName:name];
  element.children = children;
  element.attributes = attributes;
  return element;
}

+ (id)attributeWithName:(NSString *)name stringValue:(NSString *)string {
  return makeNode(NSXMLAttributeKind, name, string);
}

+ (id)namespaceWithName:(NSString *)name stringValue:(NSString *)string {
  return makeNode(NSXMLNamespaceKind, name, string);
}

+ (id)processingInstructionWithName:(NSString *)name
                        stringValue:(NSString *)string {
  return makeNode(NSXMLProcessingInstructionKind, name, string);
}

+ (id)commentWithStringValue:(NSString *)string {
  return makeNode(NSXMLCommentKind, nil, string);
}

+ (id)textWithStringValue:(NSString *)string {
  return makeNode(NSXMLTextKind, nil, string);
}

#pragma mark Names and values

static NSString *writtenName(NSXMLNode *node) {
  if (node->_kind != NSXMLNamespaceKind)
    return node->_name ?: @"";
  return node->_name.length ? [@"xmlns:" stringByAppendingString:node->_name]
                            : @"xmlns";
}

- (void)setName:(NSString *)name {
  NSXMLNode *owner = _parent._marks[writtenName(self)] == self ? _parent : nil;
  [owner._marks removeObjectForKey:writtenName(self)];
  _name = [name copy];
  owner._marks[writtenName(self)] = self;
}

- (NSString *)localName {
  return [_name componentsSeparatedByString:@":"].lastObject;
}

- (NSString *)prefix {
  NSArray *parts = [_name componentsSeparatedByString:@":"];
  return parts.count > 1 ? parts[0] : @"";
}

- (NSString *)URI {
  NSString *prefix = self.prefix;
  if (_kind != NSXMLElementKind && !prefix.length)
    return nil;
  NSString *declaration =
      prefix.length ? [@"xmlns:" stringByAppendingString:prefix] : @"xmlns";
  for (NSXMLNode *node = self; node; node = node.parent)
    if (node._marks[declaration])
      return node._marks[declaration].stringValue;
  return nil;
}

static void appendText(NSXMLNode *node, NSMutableString *text) {
  if (node->_kind == NSXMLTextKind)
    [text appendString:node->_value ?: @""];
  for (NSXMLNode *child in node->_children)
    appendText(child, text);
}

- (NSString *)stringValue {
  if (!_children)
    return _value;
  NSMutableString *text = [NSMutableString string];
  appendText(self, text);
  return text;
}

- (void)setStringValue:(NSString *)string {
  if (!_children)
    _value = [string copy];
  else
    [self _setChildren:string.length
                           ? @[ [NSXMLNode textWithStringValue:string] ]
                           : nil];
}

#pragma mark The tree

- (NSArray *)children {
  return _children.count ? [_children copy] : nil;
}

- (NSUInteger)childCount {
  return _children.count;
}

- (NSXMLNode *)childAtIndex:(NSUInteger)index {
  return _children[index];
}

static NSMutableArray *siblingsOf(NSXMLNode *node) {
  NSXMLNode *parent = node->_parent;
  BOOL isMark =
      node->_kind == NSXMLAttributeKind || node->_kind == NSXMLNamespaceKind;
  return parent && !isMark ? parent->_children : nil;
}

- (NSUInteger)index {
  return [siblingsOf(self) indexOfObjectIdenticalTo:self];
}

- (NSUInteger)level {
  return _parent ? _parent.level + 1 : 0;
}

- (NSXMLDocument *)rootDocument {
  return _kind == NSXMLDocumentKind ? (NSXMLDocument *)self
                                    : _parent.rootDocument;
}

- (NSXMLNode *)previousSibling {
  NSUInteger index = self.index;
  return index ? siblingsOf(self)[index - 1] : nil;
}

- (NSXMLNode *)nextSibling {
  NSUInteger index = self.index + 1;
  return index < siblingsOf(self).count ? siblingsOf(self)[index] : nil;
}

- (void)detach {
  NS_VALID_UNTIL_END_OF_SCOPE NSXMLNode *kept = self;
  if (siblingsOf(kept))
    [siblingsOf(kept) removeObjectAtIndex:kept.index];
  else
    [_parent._marks removeObjectForKey:writtenName(kept)];
  _parent = nil;
}

static void adopt(NSXMLNode *self, NSXMLNode *node) {
  if (node->_parent || node == self)
    raiseWithReason(NSInternalInconsistencyException,
                    @"Cannot add a child that has a parent; detach or copy "
                    @"first");
  node->_parent = self;
}

- (void)_insertChild:(NSXMLNode *)child atIndex:(NSUInteger)index {
  requireArgument(self, _cmd, child, "child");
  requireInsertionIndex(self, _cmd, index, _children.count);
  adopt(self, child);
  [_children insertObject:child atIndex:index];
}

- (void)_setChildren:(NSArray *)children {
  for (NSXMLNode *child in _children)
    child->_parent = nil;
  [_children removeAllObjects];
  for (NSXMLNode *child in children)
    [self _insertChild:child atIndex:_children.count];
}

- (void)_addMark:(NSXMLNode *)mark {
  requireArgument(self, _cmd, mark, "node");
  adopt(self, mark);
  __marks[writtenName(mark)].parent = nil;
  __marks[writtenName(mark)] = mark;
}

- (id)copyWithZone:(NSZone *)zone {
  NSXMLNode *copy = [[self.class alloc] initWithKind:_kind];
  copy->_name = _name;
  copy->_value = _value;
  for (NSXMLNode *mark in __marks.objectEnumerator)
    [copy _addMark:[mark copy]];
  for (NSXMLNode *child in _children)
    [copy _insertChild:[child copy] atIndex:copy.childCount];
  return copy;
}

static BOOL areEqual(id a, id b) { return a == b || [a isEqual:b]; }

- (BOOL)isEqual:(id)object {
  NSXMLNode *other = object;
  return [other isKindOfClass:NSXMLNode.class] && _kind == other->_kind &&
         areEqual(_name, other->_name) && areEqual(_value, other->_value) &&
         areEqual(__marks, other->__marks) &&
         areEqual(_children, other->_children);
}

- (NSUInteger)hash {
  return _name.hash ^ _kind;
}

#pragma mark Text

static void writeNode(NSXMLNode *node, NSXMLNodeOptions options,
                      NSString *margin, NSMutableString *text);

/// Space is added only between children that have no text among them.
static void writeChildren(NSXMLNode *node, NSXMLNodeOptions options,
                          NSString *margin, NSMutableString *text) {
  BOOL isElement = node->_kind == NSXMLElementKind;
  for (NSXMLNode *child in node->_children)
    if (child->_kind == NSXMLTextKind)
      margin = nil;
  NSString *inner =
      isElement ? [margin stringByAppendingString:@"    "] : margin;
  for (NSXMLNode *child in node->_children) {
    if (inner && text.length)
      [text appendString:inner];
    writeNode(child, options, inner, text);
  }
  if (margin && isElement && node->_children.count)
    [text appendString:margin];
}

static void writeNode(NSXMLNode *node, NSXMLNodeOptions options,
                      NSString *margin, NSMutableString *text) {
  NSString *name = writtenName(node), *value = node->_value ?: @"";
  switch (node->_kind) {
  case NSXMLAttributeKind:
  case NSXMLNamespaceKind:
    [text
        appendFormat:@"%@=\"%@\"", name, escapingForXML(value, @"&<>\"\t\n\r")];
    break;
  case NSXMLProcessingInstructionKind:
    [text appendFormat:@"<?%@%s%@?>", name, value.length ? " " : "", value];
    break;
  case NSXMLCommentKind:
    [text appendFormat:@"<!--%@-->", value];
    break;
  case NSXMLElementKind:
    [text appendFormat:@"<%@", name];
    for (NSXMLNode *mark in node->__marks.objectEnumerator)
      [text appendFormat:@" %@", mark.XMLString];
    if (!node->_children.count && options & NSXMLNodeCompactEmptyElement) {
      [text appendString:@"/>"];
      break;
    }
    [text appendString:@">"];
    writeChildren(node, options, margin, text);
    [text appendFormat:@"</%@>", name];
    break;
  case NSXMLDocumentKind: {
    NSXMLDocument *document = (NSXMLDocument *)node;
    NSString *encoding = document.characterEncoding;
    if (document.version || encoding) {
      [text appendFormat:@"<?xml version=\"%@\"", document.version ?: @"1.0"];
      if (encoding)
        [text appendFormat:@" encoding=\"%@\"", encoding];
      [text appendString:@"?>"];
    }
    writeChildren(node, options, margin, text);
    break;
  }
  default:
    [text appendString:escapingForXML(value, @"&<>\r")];
  }
}

- (NSString *)XMLStringWithOptions:(NSXMLNodeOptions)options {
  NSMutableString *text = [NSMutableString string];
  writeNode(self, options, options & NSXMLNodePrettyPrint ? @"\n" : nil, text);
  return text;
}

- (NSString *)XMLString {
  return [self XMLStringWithOptions:0];
}

- (NSString *)description {
  return self.XMLString;
}

@end
