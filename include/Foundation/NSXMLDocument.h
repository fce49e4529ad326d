#import <Foundation/NSXMLNode.h>

@class NSData, NSError, NSURL;

NS_ASSUME_NONNULL_BEGIN

@interface NSXMLDocument : NSXMLNode
- (instancetype)initWithRootElement:(nullable NSXMLElement *)element;
- (nullable instancetype)initWithData:(NSData *)data
                              options:(NSXMLNodeOptions)options
                                error:(NSError **)error;
- (nullable instancetype)initWithXMLString:(NSString *)string
                                   options:(NSXMLNodeOptions)options
                                     error:(NSError **)error;
- (nullable instancetype)initWithContentsOfURL:(NSURL *)url
                                       options:(NSXMLNodeOptions)options
                                         error:(NSError **)error;

/// With either of these, the document's text starts with a declaration.
@property(nonatomic, nullable, copy) NSString *version, *characterEncoding;
@property(nonatomic, nullable, strong) NSXMLElement *rootElement;

- (void)addChild:(NSXMLNode *)child;
- (void)insertChild:(NSXMLNode *)child atIndex:(NSUInteger)index;
- (void)removeChildAtIndex:(NSUInteger)index;
- (void)setChildren:(nullable NSArray<NSXMLNode *> *)children;

@property(nonatomic, readonly, copy) NSData *XMLData;
- (NSData *)XMLDataWithOptions:(NSXMLNodeOptions)options;
@end

NS_ASSUME_NONNULL_END
