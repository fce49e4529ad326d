// Keyed message digests.
#pragma once

#include <CommonCrypto/CommonDigest.h>
#include <stddef.h>

enum {
  kCCHmacAlgSHA1,
  kCCHmacAlgMD5,
  kCCHmacAlgSHA256,
  kCCHmacAlgSHA384,
  kCCHmacAlgSHA512,
  kCCHmacAlgSHA224
};
typedef uint32_t CCHmacAlgorithm;

typedef struct {
  CCHmacAlgorithm _algorithm;
  _CC_DIGEST_CTX _outer, _inner, _current;
} CCHmacContext;

OS_EXPORT void CCHmac(CCHmacAlgorithm algorithm, const void *key,
                      size_t keySize, const void *data, size_t size,
                      void *digest);
OS_EXPORT void CCHmacInit(CCHmacContext *context, CCHmacAlgorithm algorithm,
                          const void *key, size_t keySize);
OS_EXPORT void CCHmacUpdate(CCHmacContext *context, const void *data,
                            size_t size);
OS_EXPORT void CCHmacFinal(CCHmacContext *context, void *digest);
