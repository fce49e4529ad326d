// What the parser and the classes of the tree share.
#pragma once

#import <Foundation/Foundation.h>

/// Gives 0 for a name that is not known.
FOUNDATION_EXTERN NSStringEncoding encodingNamed(NSString *name);
/// For `xmlns:p` it is "p", for `xmlns` it is empty, and otherwise nil.
FOUNDATION_EXTERN NSString *prefixDeclaredBy(NSString *attribute);

/// An ampersand must be the first of the `characters`.
FOUNDATION_EXTERN NSString *escapingForXML(NSString *text,
                                           NSString *characters);

@interface NSXMLParser ()
/// Whether the bytes are UTF-8, whatever the document declares.
@property(nonatomic) BOOL _isUTF8;
@property(nonatomic, readonly) NSString *_declaredVersion, *_declaredEncoding;
@end

@interface NSXMLNode ()
@property(nonatomic, weak) NSXMLNode *parent;
/// An element's namespaces and attributes, by their names as written.
@property(nonatomic, readonly)
    NSMutableDictionary<NSString *, NSXMLNode *> *_marks;
- (void)_addMark:(NSXMLNode *)mark;
- (void)_insertChild:(NSXMLNode *)child atIndex:(NSUInteger)index;
- (void)_setChildren:(NSArray<NSXMLNode *> *)children;
@end
