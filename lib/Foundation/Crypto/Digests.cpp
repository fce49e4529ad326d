// Digests, HMAC, PBKDF2 and random bytes.

#include "Crypto/Nettle.h"
#include <CommonCrypto/CommonCrypto.h>
#include <Security/SecRandom.h>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <nettle/hmac.h>
#include <nettle/pbkdf2.h>

static_assert(sizeof(sha512_ctx) <= sizeof(_CC_DIGEST_CTX), "the largest");

static const uint8_t *bytes(const void *data) {
  // Apple's functions take NULL for no data.
  return static_cast<const uint8_t *>(data ?: "");
}

#define DEFINE_DIGEST(name, hash)                                              \
  int CC_##name##_Init(_CC_DIGEST_CTX *context) {                              \
    NETTLE(hash).init(context);                                                \
    return 1;                                                                  \
  }                                                                            \
  int CC_##name##_Update(_CC_DIGEST_CTX *context, const void *data,            \
                         CC_LONG size) {                                       \
    NETTLE(hash).update(context, size, bytes(data));                           \
    return 1;                                                                  \
  }                                                                            \
  int CC_##name##_Final(unsigned char *digest, _CC_DIGEST_CTX *context) {      \
    NETTLE(hash).digest(context, CC_##name##_DIGEST_LENGTH, digest);           \
    return 1;                                                                  \
  }                                                                            \
  unsigned char *CC_##name(const void *data, CC_LONG size,                     \
                           unsigned char *digest) {                            \
    _CC_DIGEST_CTX context;                                                    \
    CC_##name##_Init(&context);                                                \
    CC_##name##_Update(&context, data, size);                                  \
    CC_##name##_Final(digest, &context);                                       \
    return digest;                                                             \
  }

DEFINE_DIGEST(MD2, nettle_md2)
DEFINE_DIGEST(MD4, nettle_md4)
DEFINE_DIGEST(MD5, nettle_md5)
DEFINE_DIGEST(SHA1, nettle_sha1)
DEFINE_DIGEST(SHA224, nettle_sha224)
DEFINE_DIGEST(SHA256, nettle_sha256)
DEFINE_DIGEST(SHA384, nettle_sha384)
DEFINE_DIGEST(SHA512, nettle_sha512)

static const nettle_hash &hashOf(const CCHmacContext *context) {
  switch (context->_algorithm) {
  case kCCHmacAlgMD5:
    return NETTLE(nettle_md5);
  case kCCHmacAlgSHA1:
    return NETTLE(nettle_sha1);
  case kCCHmacAlgSHA224:
    return NETTLE(nettle_sha224);
  case kCCHmacAlgSHA256:
    return NETTLE(nettle_sha256);
  case kCCHmacAlgSHA384:
    return NETTLE(nettle_sha384);
  case kCCHmacAlgSHA512:
    return NETTLE(nettle_sha512);
  default:
    // These functions have no result by which to refuse.
    std::fprintf(stderr, "CCHmac: there is no algorithm %u\n",
                 context->_algorithm);
    std::abort();
  }
}

void CCHmacInit(CCHmacContext *context, CCHmacAlgorithm algorithm,
                const void *key, size_t keySize) {
  context->_algorithm = algorithm;
  NETTLE(hmac_set_key)(&context->_outer, &context->_inner, &context->_current,
                       &hashOf(context), keySize, bytes(key));
}

void CCHmacUpdate(CCHmacContext *context, const void *data, size_t size) {
  hashOf(context).update(&context->_current, size, bytes(data));
}

/// Leaves the context ready for another message with the same key.
static void finishHmac(void *state, size_t size, uint8_t *digest) {
  auto *context = static_cast<CCHmacContext *>(state);
  NETTLE(hmac_digest)(&context->_outer, &context->_inner, &context->_current,
                      &hashOf(context), size, digest);
}

void CCHmacFinal(CCHmacContext *context, void *digest) {
  finishHmac(context, hashOf(context).digest_size,
             static_cast<uint8_t *>(digest));
}

void CCHmac(CCHmacAlgorithm algorithm, const void *key, size_t keySize,
            const void *data, size_t size, void *digest) {
  CCHmacContext context;
  CCHmacInit(&context, algorithm, key, keySize);
  CCHmacUpdate(&context, data, size);
  CCHmacFinal(&context, digest);
  explicit_bzero(&context, sizeof context);
}

int CCKeyDerivationPBKDF(CCPBKDFAlgorithm algorithm, const char *password,
                         size_t passwordSize, const uint8_t *salt,
                         size_t saltSize, CCPseudoRandomAlgorithm function,
                         unsigned rounds, uint8_t *key, size_t keySize) {
  if (algorithm != kCCPBKDF2 || function < kCCPRFHmacAlgSHA1 ||
      function > kCCPRFHmacAlgSHA512 || rounds == 0 || !password ||
      (!salt && saltSize) || !key || keySize == 0)
    return kCCParamError;
  constexpr CCHmacAlgorithm Hashes[] = {kCCHmacAlgSHA1, kCCHmacAlgSHA224,
                                        kCCHmacAlgSHA256, kCCHmacAlgSHA384,
                                        kCCHmacAlgSHA512};
  CCHmacContext context;
  CCHmacInit(&context, Hashes[function - kCCPRFHmacAlgSHA1], password,
             passwordSize);
  auto update = [](void *state, size_t size, const uint8_t *data) {
    CCHmacUpdate(static_cast<CCHmacContext *>(state), data, size);
  };
  NETTLE(pbkdf2)(&context, update, finishHmac, hashOf(&context).digest_size,
                 rounds, saltSize, bytes(salt), keySize, key);
  explicit_bzero(&context, sizeof context);
  return kCCSuccess;
}

CCRNGStatus CCRandomGenerateBytes(void *bytes, size_t size) {
  if (!bytes && size)
    return kCCParamError;
  arc4random_buf(bytes, size);
  return kCCSuccess;
}

int SecRandomCopyBytes(SecRandomRef, size_t count, void *bytes) {
  return CCRandomGenerateBytes(bytes, count);
}
