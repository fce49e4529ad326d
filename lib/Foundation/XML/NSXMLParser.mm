#include "Support/LazyLibrary.h"
#import "XML/Nodes.h"
#include <expat.h>
#include <memory>
#include <string>

#define EXPAT(name) LAZY_SYMBOL("libexpat.so.1", XML_##name)

NSErrorDomain const NSXMLParserErrorDomain = @"NSXMLParserErrorDomain";

static NSXMLParserError appleCodeOf(XML_Error code) {
  switch (code) {
  case XML_ERROR_NO_MEMORY:
    return NSXMLParserOutOfMemoryError;
  case XML_ERROR_SYNTAX:
    return NSXMLParserEmptyDocumentError;
  case XML_ERROR_NO_ELEMENTS:
    return NSXMLParserPrematureDocumentEndError;
  case XML_ERROR_INVALID_TOKEN:
  case XML_ERROR_PARTIAL_CHAR:
    return NSXMLParserInvalidCharacterError;
  case XML_ERROR_UNCLOSED_TOKEN:
    return NSXMLParserGTRequiredError;
  case XML_ERROR_TAG_MISMATCH:
    return NSXMLParserTagNameMismatchError;
  case XML_ERROR_DUPLICATE_ATTRIBUTE:
    return NSXMLParserAttributeRedefinedError;
  case XML_ERROR_JUNK_AFTER_DOC_ELEMENT:
    return NSXMLParserExtraContentError;
  case XML_ERROR_UNDEFINED_ENTITY:
    return NSXMLParserUndeclaredEntityError;
  case XML_ERROR_RECURSIVE_ENTITY_REF:
  case XML_ERROR_AMPLIFICATION_LIMIT_BREACH:
    return NSXMLParserEntityRefLoopError;
  case XML_ERROR_ASYNC_ENTITY:
    return NSXMLParserNotWellBalancedError;
  case XML_ERROR_BAD_CHAR_REF:
    return NSXMLParserInvalidCharacterRefError;
  case XML_ERROR_MISPLACED_XML_PI:
    return NSXMLParserMisplacedXMLDeclarationError;
  case XML_ERROR_UNKNOWN_ENCODING:
    return NSXMLParserUnknownEncodingError;
  case XML_ERROR_INCORRECT_ENCODING:
    return NSXMLParserInvalidEncodingError;
  case XML_ERROR_UNCLOSED_CDATA_SECTION:
    return NSXMLParserCDATANotFinishedError;
  case XML_ERROR_XML_DECL:
    return NSXMLParserXMLDeclNotFinishedError;
  default:
    return NSXMLParserInternalError;
  }
}

NSStringEncoding encodingNamed(NSString *name) {
  CFStringEncoding encoding =
      CFStringConvertIANACharSetNameToEncoding((__bridge CFStringRef)name);
  return encoding == kCFStringEncodingInvalidId
             ? 0
             : CFStringConvertEncodingToNSStringEncoding(encoding);
}

NSString *prefixDeclaredBy(NSString *attribute) {
  if ([attribute isEqual:@"xmlns"])
    return @"";
  return [attribute hasPrefix:@"xmlns:"] ? [attribute substringFromIndex:6]
                                         : nil;
}

@implementation NSXMLParser {
  NSData *_data;
  NSInputStream *_stream;
  XML_Parser _expat;
  /// Expat reports text in pieces, which are joined here.
  std::string _text;
  /// For each prefix its URIs, and for each open element its prefixes.
  NSMutableDictionary<NSString *, NSMutableArray *> *_namespaces;
  NSMutableArray<NSArray *> *_scopes;
}

- (instancetype)initWithData:(NSData *)data {
  if ((self = [super init]))
    _data = [data copy];
  return self;
}

- (instancetype)initWithContentsOfURL:(NSURL *)url {
  return [self initWithStream:[NSInputStream inputStreamWithURL:url]
                                  ?: [NSInputStream
                                         inputStreamWithData:
                                             [NSData dataWithContentsOfURL:url]
                                                 ?: [NSData data]]];
}

- (instancetype)initWithStream:(NSInputStream *)stream {
  if ((self = [super init]))
    _stream = stream;
  return self;
}

/// The delegate, if it has the method and still wants to hear.
static id<NSXMLParserDelegate> listener(NSXMLParser *self, SEL method) {
  return !self->_parserError && [self->_delegate respondsToSelector:method]
             ? self->_delegate
             : nil;
}

static void notePosition(NSXMLParser *self) {
  self->_lineNumber = NSInteger(EXPAT(GetCurrentLineNumber)(self->_expat));
  self->_columnNumber =
      NSInteger(EXPAT(GetCurrentColumnNumber)(self->_expat)) + 1;
}

static NSData *takeText(NSXMLParser *self) {
  NSData *bytes = [NSData dataWithBytes:self->_text.data()
                                 length:self->_text.size()];
  self->_text.clear();
  return bytes;
}

/// Each event but text starts here.
static NSXMLParser *afterText(void *context) {
  NSXMLParser *self = (__bridge NSXMLParser *)context;
  notePosition(self);
  if (!self->_text.empty()) {
    NSString *text = @(self->_text.c_str());
    self->_text.clear();
    [listener(self, @selector(parser:foundCharacters:)) parser:self
                                               foundCharacters:text];
  }
  return self;
}

static void addText(void *context, const char *text, int length) {
  ((__bridge NSXMLParser *)context)->_text.append(text, size_t(length));
}

static void startCDATA(void *context) { afterText(context); }

static void endCDATA(void *context) {
  NSXMLParser *self = (__bridge NSXMLParser *)context;
  if (id delegate = listener(self, @selector(parser:foundCDATA:)))
    [delegate parser:self foundCDATA:takeText(self)];
}

static void findComment(void *context, const char *text) {
  NSXMLParser *self = afterText(context);
  [listener(self, @selector(parser:foundComment:)) parser:self
                                             foundComment:@(text)];
}

static void findInstruction(void *context, const char *target,
                            const char *data) {
  NSXMLParser *self = afterText(context);
  [listener(self, @selector(parser:foundProcessingInstructionWithTarget:data:))
                                    parser:self
      foundProcessingInstructionWithTarget:@(target)
                                      data:*data ? @(data) : nil];
}

static void findDeclaration(void *context, const char *version,
                            const char *encoding, int) {
  NSXMLParser *self = (__bridge NSXMLParser *)context;
  self->__declaredVersion = version ? @(version) : nil;
  self->__declaredEncoding = encoding ? @(encoding) : nil;
}

/// An element's name as the delegate gets it.
struct ElementName {
  NSString *name, *uri, *qualified;
};

static ElementName resolve(NSXMLParser *self, const char *written) {
  NSString *whole = @(written);
  if (!self->_shouldProcessNamespaces)
    return {whole, nil, nil};
  const char *colon = strchr(written, ':');
  NSString *prefix = colon ? @(std::string(written, colon).c_str()) : @"";
  return {
    colon ? @(colon + 1) : whole, self->_namespaces[prefix].lastObject ?: @"",
        whole
  };
}

static void openScope(NSXMLParser *self, NSMutableDictionary *attributes) {
  NSMutableArray *prefixes = [NSMutableArray array];
  for (NSString *name in attributes.allKeys) {
    NSString *prefix = prefixDeclaredBy(name), *uri = attributes[name];
    if (!prefix)
      continue;
    [prefixes addObject:prefix];
    if (!self->_namespaces[prefix])
      self->_namespaces[prefix] = [NSMutableArray array];
    [self->_namespaces[prefix] addObject:uri];
    if (self->_shouldProcessNamespaces)
      [attributes removeObjectForKey:name];
    if (self->_shouldReportNamespacePrefixes)
      [listener(self, @selector(parser:didStartMappingPrefix:toURI:))
                         parser:self
          didStartMappingPrefix:prefix
                          toURI:uri];
  }
  [self->_scopes addObject:prefixes];
}

static void closeScope(NSXMLParser *self) {
  for (NSString *prefix in self->_scopes.lastObject.reverseObjectEnumerator) {
    [self->_namespaces[prefix] removeLastObject];
    if (self->_shouldReportNamespacePrefixes)
      [listener(self, @selector(parser:didEndMappingPrefix:)) parser:self
                                                 didEndMappingPrefix:prefix];
  }
  [self->_scopes removeLastObject];
}

static void startElement(void *context, const char *written,
                         const char **pairs) {
  NSXMLParser *self = afterText(context);
  NSMutableDictionary *attributes = [NSMutableDictionary dictionary];
  for (; *pairs; pairs += 2)
    attributes[@(pairs[0])] = @(pairs[1]);
  openScope(self, attributes);
  ElementName element = resolve(self, written);
  SEL method =
      @selector(parser:didStartElement:namespaceURI:qualifiedName:attributes:);
  [listener(self, method) parser:self
                 didStartElement:element.name
                    namespaceURI:element.uri
                   qualifiedName:element.qualified
                      attributes:attributes];
}

static void endElement(void *context, const char *written) {
  NSXMLParser *self = afterText(context);
  ElementName element = resolve(self, written);
  SEL method = @selector(parser:didEndElement:namespaceURI:qualifiedName:);
  [listener(self, method) parser:self
                   didEndElement:element.name
                    namespaceURI:element.uri
                   qualifiedName:element.qualified];
  closeScope(self);
}

/// With an `encoding`, the one that the document declares is ignored.
static XML_Error runExpat(NSXMLParser *self, NSData *data,
                          const char *encoding) {
  std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> owner(
      EXPAT(ParserCreate)(encoding), EXPAT(ParserFree));
  XML_Parser expat = self->_expat = owner.get();
  if (!expat)
    return XML_ERROR_NO_MEMORY;
  EXPAT(SetUserData)(expat, (__bridge void *)self);
  EXPAT(SetXmlDeclHandler)(expat, findDeclaration);
  EXPAT(SetElementHandler)(expat, startElement, endElement);
  EXPAT(SetCharacterDataHandler)(expat, addText);
  EXPAT(SetCdataSectionHandler)(expat, startCDATA, endCDATA);
  EXPAT(SetCommentHandler)(expat, findComment);
  EXPAT(SetProcessingInstructionHandler)(expat, findInstruction);
  // Small pieces let an abort take effect soon.
  constexpr size_t PieceSize = 1 << 20;
  const char *rest = static_cast<const char *>(data.bytes);
  size_t left = data.length;
  XML_Status status;
  do {
    size_t size = MIN(left, PieceSize);
    left -= size;
    status = EXPAT(Parse)(expat, rest, int(size), left == 0);
    rest += size;
  } while (left && status == XML_STATUS_OK && !self->_parserError);
  notePosition(self);
  return EXPAT(GetErrorCode)(expat);
}

static void fail(NSXMLParser *self, NSError *error) {
  id delegate = listener(self, @selector(parser:parseErrorOccurred:));
  self->_parserError = self->_parserError ?: error;
  [delegate parser:self parseErrorOccurred:error];
}

static void failWithCode(NSXMLParser *self, NSXMLParserError code,
                         const char *message) {
  fail(self,
       [NSError errorWithDomain:NSXMLParserErrorDomain
                           code:code
                       userInfo:@{
                         @"NSXMLParserErrorMessage" : @(message),
                         @"NSXMLParserErrorLineNumber" : @(self->_lineNumber),
                         @"NSXMLParserErrorColumn" : @(self->_columnNumber),
                         NSLocalizedDescriptionKey : [NSString
                             stringWithFormat:@"Line %ld: %s",
                                              self->_lineNumber, message]
                       }]);
}

static NSData *contentsOf(NSInputStream *stream) {
  NSMutableData *data = [NSMutableData data];
  uint8_t buffer[16384];
  NSInteger length;
  [stream open];
  while ((length = [stream read:buffer maxLength:sizeof buffer]) > 0)
    [data appendBytes:buffer length:NSUInteger(length)];
  [stream close];
  return length < 0 ? nil : data;
}

- (BOOL)parse {
  _parserError = nil;
  _text.clear();
  _namespaces = [NSMutableDictionary dictionary];
  _scopes = [NSMutableArray array];
  NSData *data = _stream ? contentsOf(_stream) : _data;
  if (!data.length) {
    if (_stream.streamError)
      fail(self, _stream.streamError);
    else
      failWithCode(self, NSXMLParserEmptyDocumentError, "there is no text");
    return NO;
  }
  [listener(self, @selector(parserDidStartDocument:))
      parserDidStartDocument:self];
  XML_Error code = runExpat(self, data, __isUTF8 ? "UTF-8" : nullptr);
  // Expat knows four encodings, and stops at the declaration of another.
  if (code == XML_ERROR_UNKNOWN_ENCODING)
    if (NSStringEncoding encoding = encodingNamed(__declaredEncoding))
      if (NSString *text = [[NSString alloc] initWithData:data
                                                 encoding:encoding])
        code = runExpat(self, [text dataUsingEncoding:NSUTF8StringEncoding],
                        "UTF-8");
  if (code != XML_ERROR_NONE)
    failWithCode(self, appleCodeOf(code), EXPAT(ErrorString)(code));
  [listener(self, @selector(parserDidEndDocument:)) parserDidEndDocument:self];
  return !_parserError;
}

- (void)abortParsing {
  failWithCode(self, NSXMLParserDelegateAbortedParseError,
               "the delegate stopped the parser");
}

@end
