// One request on its way through a protocol, for a connection or a task.
#pragma once

#import <Foundation/Foundation.h>

/// It gets one event at a time, and none until it has answered the last.
@protocol _NSURLLoadOwner
/// Runs a block where the owner's delegate is called. The others are called
/// only from such a block.
- (void)_schedule:(void (^)(void))block;
/// An answer of nil goes on with the response that redirects.
- (void)_redirectTo:(NSURLRequest *)request
              after:(NSURLResponse *)response
             answer:(void (^)(NSURLRequest *))answer;
- (void)_receiveResponse:(NSURLResponse *)response then:(void (^)(void))proceed;
- (void)_receiveData:(NSData *)data;
- (void)_completeWithError:(NSError *)error;
@end

@interface _NSURLLoad : NSObject <NSURLProtocolClient>
/// It keeps its owner until it is complete, and starts when it is resumed.
- (instancetype)initWithRequest:(NSURLRequest *)request
                      protocols:(NSArray<Class> *)protocols
                          owner:(id<_NSURLLoadOwner>)owner;
@property(readonly) NSURLRequest *currentRequest;
- (void)resume;
- (void)suspend;
/// Drops the events that wait, and completes with NSURLErrorCancelled.
- (void)cancel;
@end

@interface NSURLProtocol ()
/// In the order in which they are asked.
@property(class, readonly) NSArray<Class> *_registeredClasses, *_builtinClasses;
+ (Class)_classForRequest:(NSURLRequest *)request among:(NSArray<Class> *)all;
@end

@interface NSURLRequest ()
@property(copy) NSDictionary *_protocolProperties;
@end

NSError *errorOfURL(NSInteger code, NSURL *url, NSString *description);
/// The dictionary's own spelling of a field's name, or nil.
NSString *headerNamed(NSDictionary *fields, NSString *name);
/// Splits one such as `text/html; charset=utf-8`.
NSString *mediaTypeOf(NSString *contentType);
NSString *parameterOf(NSString *field, NSString *name);
