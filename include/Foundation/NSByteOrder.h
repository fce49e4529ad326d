// Conversions between the host's byte order, which is little-endian on every
// supported processor, and a fixed one.

#import <Foundation/NSObjCRuntime.h>

enum { NS_UnknownByteOrder, NS_LittleEndian, NS_BigEndian };

NS_INLINE long NSHostByteOrder(void) { return NS_LittleEndian; }

/// The bits of a real number, in a form that no processor will try to
/// normalise.
typedef struct {
  unsigned int v;
} NSSwappedFloat;
typedef struct {
  unsigned long long v;
} NSSwappedDouble;

NS_INLINE unsigned short NSSwapShort(unsigned short x) {
  return __builtin_bswap16(x);
}
NS_INLINE unsigned short NSSwapBigShortToHost(unsigned short x) {
  return NSSwapShort(x);
}
NS_INLINE unsigned short NSSwapHostShortToBig(unsigned short x) {
  return NSSwapShort(x);
}
NS_INLINE unsigned short NSSwapLittleShortToHost(unsigned short x) { return x; }
NS_INLINE unsigned short NSSwapHostShortToLittle(unsigned short x) { return x; }

NS_INLINE unsigned int NSSwapInt(unsigned int x) {
  return __builtin_bswap32(x);
}
NS_INLINE unsigned int NSSwapBigIntToHost(unsigned int x) {
  return NSSwapInt(x);
}
NS_INLINE unsigned int NSSwapHostIntToBig(unsigned int x) {
  return NSSwapInt(x);
}
NS_INLINE unsigned int NSSwapLittleIntToHost(unsigned int x) { return x; }
NS_INLINE unsigned int NSSwapHostIntToLittle(unsigned int x) { return x; }

NS_INLINE unsigned long NSSwapLong(unsigned long x) {
  return __builtin_bswap64(x);
}
NS_INLINE unsigned long NSSwapBigLongToHost(unsigned long x) {
  return NSSwapLong(x);
}
NS_INLINE unsigned long NSSwapHostLongToBig(unsigned long x) {
  return NSSwapLong(x);
}
NS_INLINE unsigned long NSSwapLittleLongToHost(unsigned long x) { return x; }
NS_INLINE unsigned long NSSwapHostLongToLittle(unsigned long x) { return x; }

NS_INLINE unsigned long long NSSwapLongLong(unsigned long long x) {
  return __builtin_bswap64(x);
}
NS_INLINE unsigned long long NSSwapBigLongLongToHost(unsigned long long x) {
  return NSSwapLongLong(x);
}
NS_INLINE unsigned long long NSSwapHostLongLongToBig(unsigned long long x) {
  return NSSwapLongLong(x);
}
NS_INLINE unsigned long long NSSwapLittleLongLongToHost(unsigned long long x) {
  return x;
}
NS_INLINE unsigned long long NSSwapHostLongLongToLittle(unsigned long long x) {
  return x;
}

NS_INLINE NSSwappedFloat NSConvertHostFloatToSwapped(float x) {
  NSSwappedFloat bits;
  __builtin_memcpy(&bits, &x, sizeof x);
  return bits;
}
NS_INLINE float NSConvertSwappedFloatToHost(NSSwappedFloat bits) {
  float x;
  __builtin_memcpy(&x, &bits, sizeof x);
  return x;
}
NS_INLINE NSSwappedFloat NSSwapFloat(NSSwappedFloat x) {
  x.v = NSSwapInt(x.v);
  return x;
}
NS_INLINE float NSSwapBigFloatToHost(NSSwappedFloat x) {
  return NSConvertSwappedFloatToHost(NSSwapFloat(x));
}
NS_INLINE NSSwappedFloat NSSwapHostFloatToBig(float x) {
  return NSSwapFloat(NSConvertHostFloatToSwapped(x));
}
NS_INLINE float NSSwapLittleFloatToHost(NSSwappedFloat x) {
  return NSConvertSwappedFloatToHost(x);
}
NS_INLINE NSSwappedFloat NSSwapHostFloatToLittle(float x) {
  return NSConvertHostFloatToSwapped(x);
}

NS_INLINE NSSwappedDouble NSConvertHostDoubleToSwapped(double x) {
  NSSwappedDouble bits;
  __builtin_memcpy(&bits, &x, sizeof x);
  return bits;
}
NS_INLINE double NSConvertSwappedDoubleToHost(NSSwappedDouble bits) {
  double x;
  __builtin_memcpy(&x, &bits, sizeof x);
  return x;
}
NS_INLINE NSSwappedDouble NSSwapDouble(NSSwappedDouble x) {
  x.v = NSSwapLongLong(x.v);
  return x;
}
NS_INLINE double NSSwapBigDoubleToHost(NSSwappedDouble x) {
  return NSConvertSwappedDoubleToHost(NSSwapDouble(x));
}
NS_INLINE NSSwappedDouble NSSwapHostDoubleToBig(double x) {
  return NSSwapDouble(NSConvertHostDoubleToSwapped(x));
}
NS_INLINE double NSSwapLittleDoubleToHost(NSSwappedDouble x) {
  return NSConvertSwappedDoubleToHost(x);
}
NS_INLINE NSSwappedDouble NSSwapHostDoubleToLittle(double x) {
  return NSConvertHostDoubleToSwapped(x);
}
