#import "XML/Nodes.h"

/// Trees are copied, compared and freed by recursion.
enum { MaxDepth = 256 };

@interface _NSXMLTreeBuilder : NSObject <NSXMLParserDelegate>
@property(nonatomic) NSXMLNode *open;
@property(nonatomic) BOOL keepsWhitespace;
@property(nonatomic) NSUInteger depth;
@end

@implementation _NSXMLTreeBuilder

- (void)add:(NSXMLNode *)node {
  [_open _insertChild:node atIndex:_open.childCount];
}

- (void)parser:(NSXMLParser *)parser
    didStartElement:(NSString *)name
       namespaceURI:(NSString *)uri
      qualifiedName:(NSString *)qualifiedName
         attributes:(NSDictionary *)attributes {
  if (++_depth > MaxDepth)
    return [parser abortParsing];
  NSXMLNode *element = [NSXMLNode elementWithName:name];
  for (NSString *key in attributes) {
    NSString *prefix = prefixDeclaredBy(key), *value = attributes[key];
    [element
        _addMark:prefix ? [NSXMLNode namespaceWithName:prefix stringValue:value]
                        : [NSXMLNode attributeWithName:key stringValue:value]];
  }
  [self add:element];
  _open = element;
}

- (void)parser:(NSXMLParser *)parser
    didEndElement:(NSString *)name
     namespaceURI:(NSString *)uri
    qualifiedName:(NSString *)qualifiedName {
  _depth--;
  _open = _open.parent;
}

- (void)parser:(NSXMLParser *)parser foundCharacters:(NSString *)text {
  const char *bytes = text.UTF8String;
  if (_keepsWhitespace || bytes[strspn(bytes, " \t\r\n")])
    [self add:[NSXMLNode textWithStringValue:text]];
}

- (void)parser:(NSXMLParser *)parser foundComment:(NSString *)comment {
  [self add:[NSXMLNode commentWithStringValue:comment]];
}

- (void)parser:(NSXMLParser *)parser
    foundProcessingInstructionWithTarget:(NSString *)target
                                    data:(NSString *)data {
  [self add:[NSXMLNode processingInstructionWithName:target
                                         stringValue:data ?: @""]];
}

@end

@implementation NSXMLDocument

- (instancetype)init {
  return [self initWithKind:NSXMLDocumentKind];
}

- (instancetype)initWithRootElement:(NSXMLElement *)element {
  if ((self = [self initWithKind:NSXMLDocumentKind]))
    self.rootElement = element;
  return self;
}

- (instancetype)initWithParser:(NSXMLParser *)parser
                       options:(NSXMLNodeOptions)options
                         error:(NSError **)error {
  if (!(self = [self initWithKind:NSXMLDocumentKind]))
    return nil;
  NS_VALID_UNTIL_END_OF_SCOPE _NSXMLTreeBuilder *builder =
      [_NSXMLTreeBuilder new];
  builder.open = self;
  builder.keepsWhitespace = (options & NSXMLNodePreserveWhitespace) != 0;
  parser.delegate = builder;
  if ([parser parse]) {
    _version = parser._declaredVersion;
    _characterEncoding = parser._declaredEncoding;
    return self;
  }
  if (error && builder.depth > MaxDepth)
    *error = [NSError
        errorWithDomain:NSXMLParserErrorDomain
                   code:NSXMLParserInternalError
               userInfo:@{
                 NSLocalizedDescriptionKey : @"Elements are nested too deeply"
               }];
  else if (error)
    *error = parser.parserError;
  return nil;
}

- (instancetype)initWithData:(NSData *)data
                     options:(NSXMLNodeOptions)options
                       error:(NSError **)error {
  return [self initWithParser:[[NSXMLParser alloc] initWithData:data]
                      options:options
                        error:error];
}

- (instancetype)initWithXMLString:(NSString *)string
                          options:(NSXMLNodeOptions)options
                            error:(NSError **)error {
  NSXMLParser *parser = [[NSXMLParser alloc]
      initWithData:[string dataUsingEncoding:NSUTF8StringEncoding]];
  parser._isUTF8 = YES;
  return [self initWithParser:parser options:options error:error];
}

- (instancetype)initWithContentsOfURL:(NSURL *)url
                              options:(NSXMLNodeOptions)options
                                error:(NSError **)error {
  NSData *data = [NSData dataWithContentsOfURL:url options:0 error:error];
  return data ? [self initWithData:data options:options error:error] : nil;
}

- (id)copyWithZone:(NSZone *)zone {
  NSXMLDocument *copy = [super copyWithZone:zone];
  copy->_version = _version;
  copy->_characterEncoding = _characterEncoding;
  return copy;
}

- (NSXMLElement *)rootElement {
  for (NSXMLNode *child in self.children)
    if (child.kind == NSXMLElementKind)
      return (NSXMLElement *)child;
  return nil;
}

- (void)setRootElement:(NSXMLElement *)element {
  self.children = element ? @[ element ] : nil;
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

- (NSData *)XMLData {
  return [self XMLDataWithOptions:0];
}

/// In the declared encoding if that can hold the text, or else in UTF-8.
- (NSData *)XMLDataWithOptions:(NSXMLNodeOptions)options {
  NSString *text = [self XMLStringWithOptions:options];
  NSStringEncoding encoding = _characterEncoding
                                  ? encodingNamed(_characterEncoding)
                                  : NSUTF8StringEncoding;
  if (encoding && [text canBeConvertedToEncoding:encoding])
    return [text dataUsingEncoding:encoding];
  NSXMLDocument *copy = [self copy];
  copy.characterEncoding = @"UTF-8";
  return [[copy XMLStringWithOptions:options]
      dataUsingEncoding:NSUTF8StringEncoding];
}

@end
