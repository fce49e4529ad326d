#import "Support/Support.h"

static unsigned bigEndian16(const uint8_t *bytes) {
  return bytes[0] << 8 | bytes[1];
}
static CGFloat bigEndian32(const uint8_t *bytes) {
  return bigEndian16(bytes) * 65536.0 + bigEndian16(bytes + 2);
}

static CGSize sizeOfJPEG(const uint8_t *bytes, NSUInteger length) {
  for (NSUInteger at = 2; at + 9 <= length && bytes[at] == 0xFF;) {
    uint8_t marker = bytes[at + 1];
    BOOL startsFrame = marker >> 4 == 0xC && marker != 0xC4 && marker != 0xC8 &&
                       marker != 0xCC;
    if (startsFrame)
      return CGSizeMake(bigEndian16(bytes + at + 7),
                        bigEndian16(bytes + at + 5));
    at += marker == 0xFF ? 1 : 2 + bigEndian16(bytes + at + 2);
  }
  return CGSizeZero;
}

/// Zero for what is no image.
static CGSize sizeInPixels(NSData *data) {
  const uint8_t *bytes = data.bytes;
  if (data.length < 24)
    return CGSizeZero;
  if (!memcmp(bytes, "\x89PNG", 4)) {
    // Xcode's optimised files have one more chunk before the header.
    NSUInteger at = memcmp(bytes + 12, "CgBI", 4) ? 16 : 32;
    return data.length < at + 8 ? CGSizeZero
                                : CGSizeMake(bigEndian32(bytes + at),
                                             bigEndian32(bytes + at + 4));
  }
  if (!memcmp(bytes, "GIF8", 4))
    return CGSizeMake(bytes[6] | bytes[7] << 8, bytes[8] | bytes[9] << 8);
  return bigEndian16(bytes) == 0xFFD8 ? sizeOfJPEG(bytes, data.length)
                                      : CGSizeZero;
}

/// The sharpest image of an asset catalog's image set.
static UIImage *imageInSet(NSString *folder) {
  NSData *json =
      [NSData dataWithContentsOfFile:
                  [folder stringByAppendingPathComponent:@"Contents.json"]];
  NSDictionary *contents = json ? [NSJSONSerialization JSONObjectWithData:json
                                                                  options:0
                                                                    error:NULL]
                                : nil;
  UIImage *best;
  for (NSDictionary *entry in contents[@"images"]) {
    if (!entry[@"filename"])
      continue;
    NSData *data =
        [NSData dataWithContentsOfFile:
                    [folder stringByAppendingPathComponent:entry[@"filename"]]];
    UIImage *image =
        [[UIImage alloc] initWithData:data
                                scale:MAX(1, [entry[@"scale"] intValue])];
    if (image.scale > best.scale)
      best = image;
  }
  return best;
}

@implementation UIImage
- (instancetype)initWithData:(NSData *)data scale:(CGFloat)scale {
  CGSize pixels = sizeInPixels(data);
  if (!pixels.width || !(self = [super init]))
    return nil;
  _scale = scale;
  _size = CGSizeMake(pixels.width / scale, pixels.height / scale);
  return self;
}

- (instancetype)initWithData:(NSData *)data {
  return [self initWithData:data scale:1];
}

- (instancetype)initWithContentsOfFile:(NSString *)path {
  NSString *stem = path.stringByDeletingPathExtension;
  return [self initWithData:path ? [NSData dataWithContentsOfFile:path] : nil
                      scale:[stem hasSuffix:@"@3x"]   ? 3
                            : [stem hasSuffix:@"@2x"] ? 2
                                                      : 1];
}

+ (UIImage *)imageWithData:(NSData *)data {
  return [[self alloc] initWithData:data];
}
+ (UIImage *)imageWithContentsOfFile:(NSString *)path {
  return [[self alloc] initWithContentsOfFile:path];
}

+ (UIImage *)imageNamed:(NSString *)name {
  if (!name.length)
    return nil;
  NSBundle *bundle = NSBundle.mainBundle;
  NSString *stem = name.stringByDeletingPathExtension;
  NSString *set = [stem stringByAppendingString:@".imageset"];
  for (NSString *catalog in [bundle pathsForResourcesOfType:@"xcassets"
                                                inDirectory:nil])
    for (NSString *path in
         [NSFileManager.defaultManager enumeratorAtPath:catalog])
      if ([path.lastPathComponent isEqual:set])
        return imageInSet([catalog stringByAppendingPathComponent:path]);
  for (NSString *scale in @[ @"@3x", @"@2x", @"" ]) {
    NSString *path =
        [bundle pathForResource:[stem stringByAppendingString:scale]
                         ofType:name.pathExtension.length ? name.pathExtension
                                                          : @"png"];
    if (path)
      return [self imageWithContentsOfFile:path];
  }
  return nil;
}
@end
