#import "Controller/Controller.h"

/// An element of Interface Builder's XML.
@interface _UIElement : NSObject
/// Finds and parses a file of a bundle, or raises.
+ (instancetype)documentNamed:(NSString *)name
                         type:(NSString *)type
                       bundle:(NSBundle *)bundle;
@property(nonatomic, readonly) NSString *name, *fileName;
@property(nonatomic, readonly) NSDictionary<NSString *, NSString *> *attributes;
@property(nonatomic, readonly) NSMutableArray<_UIElement *> *children;
@property(nonatomic, readonly) NSMutableString *text;
- (NSString *)objectForKeyedSubscript:(NSString *)attribute;
- (_UIElement *)child:(NSString *)name;
/// Warns that something in this element's file is left out.
- (void)warnOfLacking:(NSString *)what;
@end

/// Whether it is one of the words, which are parted by spaces.
BOOL isAmong(NSString *word, NSString *words);
/// The value of an enumerator, by the attribute that holds it. Nil if unknown.
NSNumber *enumeratorNamed(NSString *name, NSString *attribute);
/// Sets the properties that an element's attributes give.
void applyAttributes(_UIElement *element, id object);
/// Sets the property for a <color>, <rect> or the like. NO for other elements.
BOOL applyValue(_UIElement *element, id object);
/// Sets a property, or warns that it is lacking.
void applyProperty(id object, NSString *key, id value, _UIElement *element);

/// The class that an element names, or else `usual`.
Class customClassOf(_UIElement *element, Class usual);

/// Makes the objects of one scene, nib or prototype cell, and connects them.
@interface _UINibLoader : NSObject
@property(nonatomic) UIStoryboard *storyboard;
/// The scene's controller, from which its segues start.
@property(nonatomic, weak) UIViewController *controller;
/// Gives the objects that the elements stand for, less the placeholders.
- (NSArray *)load:(NSArray<_UIElement *> *)elements owner:(id)owner;
@end

@interface UIStoryboard ()
- (UIViewController *)_instantiateObjectWithID:(NSString *)objectID;
@end

/// A segue that has yet to be performed.
@interface _UISegueTemplate : NSObject
@property(nonatomic) _UIElement *element;
@property(nonatomic, weak) UIViewController *source;
/// What an embedded controller's view is put in.
@property(nonatomic, weak) UIView *container;
- (void)trigger:(id)sender;
@end
