// The XML parser's events, the tree, and entities.
// FLAGS: -fobjc-arc -fobjc-arc-exceptions
// RUN: %run %s
#import "Inputs/Check.h"

@interface Log : NSObject <NSXMLParserDelegate>
@property NSMutableString *text;
@end
@implementation Log
- (void)parserDidEndDocument:(NSXMLParser *)parser { [_text appendString:@"."]; }
- (void)parser:(NSXMLParser *)parser didStartElement:(NSString *)name namespaceURI:(NSString *)uri
    qualifiedName:(NSString *)whole attributes:(NSDictionary *)attributes {
  [_text appendFormat:@"<%@%@%@>", uri ? [NSString stringWithFormat:@"{%@}", uri] : @"", name,
                      [attributes.allValues componentsJoinedByString:@","]];
  if ([name isEqual:@"stop"])
    [parser abortParsing];
}
- (void)parser:(NSXMLParser *)parser didEndElement:(NSString *)name namespaceURI:(NSString *)uri
    qualifiedName:(NSString *)whole { [_text appendFormat:@"</%@>", whole ?: name]; }
- (void)parser:(NSXMLParser *)parser foundCharacters:(NSString *)text { [_text appendFormat:@"[%@]", text]; }
- (void)parser:(NSXMLParser *)parser foundCDATA:(NSData *)data { [_text appendFormat:@"(%lu)", data.length]; }
- (void)parser:(NSXMLParser *)parser foundComment:(NSString *)text { [_text appendFormat:@"#%@", text]; }
- (void)parser:(NSXMLParser *)parser parseErrorOccurred:(NSError *)error {
  [_text appendFormat:@"!%ld@%ld", error.code, parser.lineNumber];
}
@end

static NSString *events(const char *xml, BOOL hasNamespaces) {
  NSXMLParser *parser = [[NSXMLParser alloc] initWithData:[NSData dataWithBytes:xml length:strlen(xml)]];
  Log *log = [Log new];
  log.text = [NSMutableString string];
  parser.delegate = log;
  parser.shouldProcessNamespaces = hasNamespaces;
  CHECK([parser parse] == !parser.parserError);
  return log.text;
}

static void testParser(void) {
  CHECK_EQUAL(events("\xEF\xBB\xBF<a k='1'>x &amp;\r\ny<![CDATA[<>]]><!--c--><b/></a>", NO), @"<a1>[x &\ny](2)#c<b></b></a>.");
  CHECK_EQUAL(events("<p:a xmlns:p='u'><b/></p:a>", NO), @"<p:au><b></b></p:a>.");
  CHECK_EQUAL(events("<p:a xmlns:p='u'><b xmlns='v'/><c/></p:a>", YES), @"<{u}a><{v}b></b><{}c></c></p:a>.");
  CHECK_EQUAL(events("<?xml version='1.0' encoding='windows-1252'?><a>\x80</a>", NO), @"<a>[€]</a>.");
  CHECK_EQUAL(events("<!DOCTYPE a [<!ENTITY e SYSTEM 'other.xml'><!ENTITY i 'in'>]><a>&e;&i;</a>", NO), @"<a>[in]</a>.");
  CHECK_EQUAL(events("<a>\n</b>", NO), @"<a>!76@2");
  CHECK_EQUAL(events("<a><stop/><b/></a>", NO), @"<a><stop>!512@1");
  CHECK_EQUAL(events("", NO), @"!4@0");
}

static NSXMLDocument *parsed(NSString *text) { return [[NSXMLDocument alloc] initWithXMLString:text options:0 error:NULL]; }

static void testTree(void) {
  NSXMLDocument *document = parsed(@"<?xml version='1.0'?><a xmlns:p='u' k='\"'>\n <p:b>1 &lt; 2</p:b> <c/></a>");
  NSXMLElement *root = document.rootElement, *first = [root elementsForName:@"p:b"][0];
  CHECK_EQUAL(document.XMLString, @"<?xml version=\"1.0\"?><a xmlns:p=\"u\" k=\"&quot;\"><p:b>1 &lt; 2</p:b><c></c></a>");
  CHECK_EQUAL(@[ first.localName, first.prefix, first.URI, root.stringValue ], @[ @"b", @"p", @"u", @"1 < 2" ]);
  CHECK(first.level == 2 && first.nextSibling.index == 1 && first.rootDocument == document && root.attributes.count == 1);
  CHECK_EQUAL([document copy], [[NSXMLDocument alloc] initWithData:document.XMLData options:0 error:NULL]);
  CHECK_EQUAL(parsed(@"<a x='1' y='2'/>"), parsed(@"<a y='2' x='1'></a>"));
  CHECK(![parsed(@"<a x='1'/>") isEqual:parsed(@"<a x='2'/>")] && ![parsed(@"<a>x</a>") isEqual:parsed(@"<a>y</a>")]);

  CHECK_RAISES(NSInternalInconsistencyException, [root addChild:first]);
  [first detach];
  [root removeAttributeForName:@"k"];
  [root insertChild:[NSXMLNode elementWithName:@"d" stringValue:@"&"] atIndex:0];
  CHECK_EQUAL([root XMLStringWithOptions:NSXMLNodePrettyPrint | NSXMLNodeCompactEmptyElement],
              @"<a xmlns:p=\"u\">\n    <d>&amp;</d>\n    <c/>\n</a>");

  NSError *error;
  NSString *deep = [@"" stringByPaddingToLength:30000 withString:@"<a>" startingAtIndex:0];
  CHECK(![[NSXMLDocument alloc] initWithXMLString:deep options:0 error:&error]);
  CHECK_EQUAL(error.localizedDescription, @"Elements are nested too deeply");
}

int main(void) {
  @autoreleasepool {
    testParser();
    testTree();
    CHECK_EQUAL(CFBridgingRelease(CFXMLCreateStringByEscapingEntities(NULL, CFSTR("<'&"), NULL)), @"&lt;&apos;&amp;");
    CHECK_EQUAL(CFBridgingRelease(CFXMLCreateStringByUnescapingEntities(NULL, CFSTR("&amp;lt;&#65;&#x1F600;&no; &"), NULL)),
                @"&lt;A😀&no; &");
  }
  return finishChecks();
}
