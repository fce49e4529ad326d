#import <Foundation/NSData.h>
#import <Foundation/NSHFSFileTypes.h>
#import <Foundation/NSString.h>

NSString *NSFileTypeForHFSTypeCode(OSType code) {
  const uint8_t bytes[] = {'\'', code >> 24, code >> 16, code >> 8, code, '\''};
  return [[NSString alloc] initWithBytes:bytes
                                  length:sizeof bytes
                                encoding:NSMacOSRomanStringEncoding];
}

OSType NSHFSTypeCodeFromFileType(NSString *fileType) {
  NSData *data NS_VALID_UNTIL_END_OF_SCOPE =
      [fileType dataUsingEncoding:NSMacOSRomanStringEncoding];
  const uint8_t *bytes = data.bytes;
  if (data.length != 6 || bytes[0] != '\'' || bytes[5] != '\'')
    return 0;
  return (OSType)bytes[1] << 24 | bytes[2] << 16 | bytes[3] << 8 | bytes[4];
}
