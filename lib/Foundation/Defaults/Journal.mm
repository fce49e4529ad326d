#import "Defaults/Journal.h"

#import "Data/DataView.h"
#import <Foundation/NSPropertyList.h>
#import <Foundation/NSString.h>
#include <endian.h>
#include <string.h>

namespace foundation {

namespace {
struct Header {
  uint32_t length, inverse;
};
} // namespace

std::string recordOf(NSArray *change) {
  NSData *list = [NSPropertyListSerialization
      dataWithPropertyList:change
                    format:NSPropertyListBinaryFormat_v1_0
                   options:0
                     error:nullptr];
  if (!list || list.length > UINT32_MAX)
    return {};
  Header header = {htole32(list.length), ~htole32(list.length)};
  return std::string(reinterpret_cast<char *>(&header), sizeof header)
      .append(bytesOf(list));
}

static bool apply(std::string_view list, NSMutableDictionary *values) {
  NSArray *change =
      [NSPropertyListSerialization propertyListWithData:newData(list)
                                                options:0
                                                 format:nullptr
                                                  error:nullptr];
  if (![change isKindOfClass:NSArray.class] || change.count > 2)
    return false;
  if ([change.firstObject isKindOfClass:NSString.class])
    values[change[0]] = change.count == 2 ? change[1] : nil;
  else if ([change.firstObject isKindOfClass:NSDictionary.class])
    [values setDictionary:change[0]];
  else
    return false;
  return true;
}

Replay replay(std::string_view journal, NSMutableDictionary *values) {
  Replay result;
  for (Header header; journal.size() - result.length >= sizeof header;) {
    memcpy(&header, &journal[result.length], sizeof header);
    std::string_view list =
        journal.substr(result.length + sizeof header, le32toh(header.length));
    result.damaged = header.length != ~header.inverse;
    if (result.damaged || list.size() < le32toh(header.length))
      break;
    @autoreleasepool {
      result.damaged = !apply(list, values);
    }
    if (result.damaged)
      break;
    result.length += sizeof header + list.size();
  }
  return result;
}

} // namespace foundation
