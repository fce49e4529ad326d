#import <Foundation/NSError.h>

@class NSData, NSInputStream, NSURL, NSXMLParser;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSErrorDomain const NSXMLParserErrorDomain;

typedef NS_ENUM(NSInteger, NSXMLParserError) {
  NSXMLParserInternalError = 1,
  NSXMLParserOutOfMemoryError = 2,
  NSXMLParserDocumentStartError = 3,
  NSXMLParserEmptyDocumentError = 4,
  NSXMLParserPrematureDocumentEndError = 5,
  NSXMLParserInvalidCharacterRefError = 8,
  NSXMLParserInvalidCharacterError = 9,
  NSXMLParserUndeclaredEntityError = 26,
  NSXMLParserUnknownEncodingError = 31,
  NSXMLParserAttributeRedefinedError = 42,
  NSXMLParserXMLDeclNotFinishedError = 57,
  NSXMLParserCDATANotFinishedError = 63,
  NSXMLParserMisplacedXMLDeclarationError = 64,
  NSXMLParserGTRequiredError = 73,
  NSXMLParserTagNameMismatchError = 76,
  NSXMLParserInvalidEncodingError = 81,
  NSXMLParserNotWellBalancedError = 85,
  NSXMLParserExtraContentError = 86,
  NSXMLParserEntityRefLoopError = 89,
  NSXMLParserDelegateAbortedParseError = 512,
};

@protocol NSXMLParserDelegate <NSObject>
@optional
- (void)parserDidStartDocument:(NSXMLParser *)parser;
- (void)parserDidEndDocument:(NSXMLParser *)parser;
- (void)parser:(NSXMLParser *)parser
    didStartElement:(NSString *)elementName
       namespaceURI:(nullable NSString *)namespaceURI
      qualifiedName:(nullable NSString *)qualifiedName
         attributes:(NSDictionary<NSString *, NSString *> *)attributes;
- (void)parser:(NSXMLParser *)parser
    didEndElement:(NSString *)elementName
     namespaceURI:(nullable NSString *)namespaceURI
    qualifiedName:(nullable NSString *)qualifiedName;
- (void)parser:(NSXMLParser *)parser
    didStartMappingPrefix:(NSString *)prefix
                    toURI:(NSString *)namespaceURI;
- (void)parser:(NSXMLParser *)parser didEndMappingPrefix:(NSString *)prefix;
- (void)parser:(NSXMLParser *)parser foundCharacters:(NSString *)string;
/// Without this method, such a block is reported as characters.
- (void)parser:(NSXMLParser *)parser foundCDATA:(NSData *)block;
- (void)parser:(NSXMLParser *)parser foundComment:(NSString *)comment;
- (void)parser:(NSXMLParser *)parser
    foundProcessingInstructionWithTarget:(NSString *)target
                                    data:(nullable NSString *)data;
- (void)parser:(NSXMLParser *)parser parseErrorOccurred:(NSError *)error;
@end

@interface NSXMLParser : NSObject
- (instancetype)initWithData:(NSData *)data;
- (nullable instancetype)initWithContentsOfURL:(NSURL *)url;
/// -parse reads the stream to its end before it reports anything.
- (instancetype)initWithStream:(NSInputStream *)stream;

@property(nullable, assign) id<NSXMLParserDelegate> delegate;
@property BOOL shouldProcessNamespaces;
@property BOOL shouldReportNamespacePrefixes;
/// No external entity is ever loaded, as under Apple's default policy.
@property BOOL shouldResolveExternalEntities;

- (BOOL)parse;
- (void)abortParsing;
@property(nullable, readonly, copy) NSError *parserError;
@property(readonly) NSInteger lineNumber, columnNumber;
@end

NS_ASSUME_NONNULL_END
