#import <Foundation/NSDictionary.h>
#import <Foundation/NSXMLNode.h>

@class NSError;

NS_ASSUME_NONNULL_BEGIN

@interface NSXMLElement : NSXMLNode
- (instancetype)initWithName:(NSString *)name;
- (instancetype)initWithName:(NSString *)name
                 stringValue:(nullable NSString *)string;
- (nullable instancetype)initWithXMLString:(NSString *)string
                                     error:(NSError **)error;

- (NSArray<NSXMLElement *> *)elementsForName:(NSString *)name;

@property(nonatomic, nullable, copy) NSArray<NSXMLNode *> *attributes;
- (nullable NSXMLNode *)attributeForName:(NSString *)name;
/// Replaces one of the same name.
- (void)addAttribute:(NSXMLNode *)attribute;
- (void)removeAttributeForName:(NSString *)name;
- (void)setAttributesWithDictionary:
    (NSDictionary<NSString *, NSString *> *)attributes;

@property(nonatomic, nullable, readonly, copy) NSArray<NSXMLNode *> *namespaces;
- (nullable NSXMLNode *)namespaceForPrefix:(NSString *)prefix;
- (void)addNamespace:(NSXMLNode *)namespaceNode;

- (void)addChild:(NSXMLNode *)child;
- (void)insertChild:(NSXMLNode *)child atIndex:(NSUInteger)index;
- (void)removeChildAtIndex:(NSUInteger)index;
- (void)setChildren:(nullable NSArray<NSXMLNode *> *)children;
@end

NS_ASSUME_NONNULL_END
