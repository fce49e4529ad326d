#import <Foundation/NSArray.h>

@class NSXMLDocument, NSXMLElement;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSXMLNodeKind) {
  NSXMLInvalidKind,
  NSXMLDocumentKind,
  NSXMLElementKind,
  NSXMLAttributeKind,
  NSXMLNamespaceKind,
  NSXMLProcessingInstructionKind,
  NSXMLCommentKind,
  NSXMLTextKind,
};

typedef NS_OPTIONS(NSUInteger, NSXMLNodeOptions) {
  NSXMLNodeOptionsNone = 0,
  NSXMLNodeExpandEmptyElement = 1UL << 1,
  NSXMLNodeCompactEmptyElement = 1UL << 2,
  NSXMLNodePrettyPrint = 1UL << 17,
  NSXMLNodePreserveWhitespace = 1UL << 25,
};

/// Nodes are equal if their kinds, names, values, attributes and children are.
@interface NSXMLNode : NSObject <NSCopying>
- (instancetype)initWithKind:(NSXMLNodeKind)kind;
+ (id)document;
+ (id)documentWithRootElement:(NSXMLElement *)element;
+ (id)elementWithName:(NSString *)name;
+ (id)elementWithName:(NSString *)name stringValue:(NSString *)string;
+ (id)elementWithName:(NSString *)name
             children:(nullable NSArray<NSXMLNode *> *)children
           attributes:(nullable NSArray<NSXMLNode *> *)attributes;
+ (id)attributeWithName:(NSString *)name stringValue:(NSString *)string;
+ (id)namespaceWithName:(NSString *)name stringValue:(NSString *)string;
+ (id)processingInstructionWithName:(NSString *)name
                        stringValue:(NSString *)string;
+ (id)commentWithStringValue:(NSString *)string;
+ (id)textWithStringValue:(NSString *)string;

@property(nonatomic, readonly) NSXMLNodeKind kind;
@property(nonatomic, nullable, copy) NSString *name, *stringValue;
@property(nonatomic, nullable, readonly, copy) NSString *localName, *prefix,
    *URI;

@property(nonatomic, nullable, readonly, weak) NSXMLNode *parent;
@property(nonatomic, nullable, readonly) NSXMLDocument *rootDocument;
@property(nonatomic, nullable, readonly, copy) NSArray<NSXMLNode *> *children;
@property(nonatomic, readonly) NSUInteger childCount, index, level;
@property(nonatomic, nullable, readonly) NSXMLNode *previousSibling,
    *nextSibling;
- (nullable NSXMLNode *)childAtIndex:(NSUInteger)index;
- (void)detach;

@property(nonatomic, readonly, copy) NSString *XMLString;
- (NSString *)XMLStringWithOptions:(NSXMLNodeOptions)options;
@end

NS_ASSUME_NONNULL_END
