#import "Storyboard.h"
#include <expat.h>

enum { MaximumDepth = 256 };

typedef struct {
  XML_Parser parser;
  __unsafe_unretained NSMutableArray<_UIElement *> *open;
} Reader;

@implementation _UIElement

static void startElement(void *context, const char *name, const char **pairs) {
  Reader *reader = context;
  _UIElement *element = [_UIElement new], *parent = reader->open.lastObject;
  NSMutableDictionary *attributes = [NSMutableDictionary new];
  for (; *pairs; pairs += 2)
    attributes[@(pairs[0])] = @(pairs[1]);
  element->_name = @(name);
  element->_fileName = parent.fileName;
  element->_attributes = attributes;
  [parent.children addObject:element];
  [reader->open addObject:element];
  if (reader->open.count > MaximumDepth)
    XML_StopParser(reader->parser, XML_FALSE);
}

static void endElement(void *context, __unused const char *name) {
  [((Reader *)context)->open removeLastObject];
}

static void addText(void *context, const char *text, int length) {
  [((Reader *)context)->open.lastObject.text
      appendString:[[NSString alloc] initWithBytes:text
                                            length:length
                                          encoding:NSUTF8StringEncoding]];
}

- (instancetype)init {
  if ((self = [super init])) {
    _children = [NSMutableArray new];
    _text = [NSMutableString new];
  }
  return self;
}

+ (instancetype)documentNamed:(NSString *)name
                         type:(NSString *)type
                       bundle:(NSBundle *)bundle {
  bundle = bundle ?: NSBundle.mainBundle;
  NSString *path = [bundle pathForResource:name ofType:type];
  NSData *data = path ? [NSData dataWithContentsOfFile:path] : nil;
  if (!data)
    raiseException(NSInvalidArgumentException, @"Could not find %@.%@ in %@",
                   name, type, bundle.bundlePath);
  _UIElement *top = [self new];
  top->_fileName = path.lastPathComponent;
  NS_VALID_UNTIL_END_OF_SCOPE NSMutableArray *open =
      [NSMutableArray arrayWithObject:top];
  Reader reader = {XML_ParserCreate(NULL), open};
  XML_SetUserData(reader.parser, &reader);
  XML_SetElementHandler(reader.parser, startElement, endElement);
  XML_SetCharacterDataHandler(reader.parser, addText);
  XML_Parse(reader.parser, data.bytes,
            (int)MIN(data.length, (NSUInteger)INT_MAX), XML_TRUE);
  enum XML_Error error = XML_GetErrorCode(reader.parser);
  unsigned long line = XML_GetCurrentLineNumber(reader.parser);
  XML_ParserFree(reader.parser);
  if (error)
    raiseException(NSInvalidArgumentException, @"%@:%lu: %s", path, line,
                   error == XML_ERROR_ABORTED ? "elements nest too deeply"
                                              : XML_ErrorString(error));
  _UIElement *document = [top child:@"document"];
  if (!document)
    raiseException(NSInvalidArgumentException,
                   @"%@ is not in the format of Xcode 5 or later", path);
  return document;
}

- (NSString *)objectForKeyedSubscript:(NSString *)attribute {
  return _attributes[attribute];
}

- (_UIElement *)child:(NSString *)name {
  for (_UIElement *each in _children)
    if ([each.name isEqual:name])
      return each;
  return nil;
}

- (void)warnOfLacking:(NSString *)what {
  warnOnce(@"%@: %@ is not supported, and is left out", _fileName, what);
}
@end
