// Message digests. Each has a function for a whole message, which gives
// `digest`, and three for a message in parts, which give 1.
#pragma once

#include <os/base.h>
#include <stdint.h>

typedef uint32_t CC_LONG;
typedef uint64_t CC_LONG64;

/// A digest under way. It may be copied, and needs no freeing.
typedef struct {
  CC_LONG64 _state[28];
} _CC_DIGEST_CTX;

#define CC_MD2_DIGEST_LENGTH 16
#define CC_MD2_BLOCK_BYTES 64
typedef _CC_DIGEST_CTX CC_MD2_CTX;
OS_EXPORT unsigned char *CC_MD2(const void *data, CC_LONG size,
                                unsigned char *digest);
OS_EXPORT int CC_MD2_Init(CC_MD2_CTX *context);
OS_EXPORT int CC_MD2_Update(CC_MD2_CTX *context, const void *data,
                            CC_LONG size);
OS_EXPORT int CC_MD2_Final(unsigned char *digest, CC_MD2_CTX *context);

#define CC_MD4_DIGEST_LENGTH 16
#define CC_MD4_BLOCK_BYTES 64
typedef _CC_DIGEST_CTX CC_MD4_CTX;
OS_EXPORT unsigned char *CC_MD4(const void *data, CC_LONG size,
                                unsigned char *digest);
OS_EXPORT int CC_MD4_Init(CC_MD4_CTX *context);
OS_EXPORT int CC_MD4_Update(CC_MD4_CTX *context, const void *data,
                            CC_LONG size);
OS_EXPORT int CC_MD4_Final(unsigned char *digest, CC_MD4_CTX *context);

#define CC_MD5_DIGEST_LENGTH 16
#define CC_MD5_BLOCK_BYTES 64
typedef _CC_DIGEST_CTX CC_MD5_CTX;
OS_EXPORT unsigned char *CC_MD5(const void *data, CC_LONG size,
                                unsigned char *digest);
OS_EXPORT int CC_MD5_Init(CC_MD5_CTX *context);
OS_EXPORT int CC_MD5_Update(CC_MD5_CTX *context, const void *data,
                            CC_LONG size);
OS_EXPORT int CC_MD5_Final(unsigned char *digest, CC_MD5_CTX *context);

#define CC_SHA1_DIGEST_LENGTH 20
#define CC_SHA1_BLOCK_BYTES 64
typedef _CC_DIGEST_CTX CC_SHA1_CTX;
OS_EXPORT unsigned char *CC_SHA1(const void *data, CC_LONG size,
                                 unsigned char *digest);
OS_EXPORT int CC_SHA1_Init(CC_SHA1_CTX *context);
OS_EXPORT int CC_SHA1_Update(CC_SHA1_CTX *context, const void *data,
                             CC_LONG size);
OS_EXPORT int CC_SHA1_Final(unsigned char *digest, CC_SHA1_CTX *context);

#define CC_SHA224_DIGEST_LENGTH 28
#define CC_SHA224_BLOCK_BYTES 64
typedef _CC_DIGEST_CTX CC_SHA256_CTX;
OS_EXPORT unsigned char *CC_SHA224(const void *data, CC_LONG size,
                                   unsigned char *digest);
OS_EXPORT int CC_SHA224_Init(CC_SHA256_CTX *context);
OS_EXPORT int CC_SHA224_Update(CC_SHA256_CTX *context, const void *data,
                               CC_LONG size);
OS_EXPORT int CC_SHA224_Final(unsigned char *digest, CC_SHA256_CTX *context);

#define CC_SHA256_DIGEST_LENGTH 32
#define CC_SHA256_BLOCK_BYTES 64
OS_EXPORT unsigned char *CC_SHA256(const void *data, CC_LONG size,
                                   unsigned char *digest);
OS_EXPORT int CC_SHA256_Init(CC_SHA256_CTX *context);
OS_EXPORT int CC_SHA256_Update(CC_SHA256_CTX *context, const void *data,
                               CC_LONG size);
OS_EXPORT int CC_SHA256_Final(unsigned char *digest, CC_SHA256_CTX *context);

#define CC_SHA384_DIGEST_LENGTH 48
#define CC_SHA384_BLOCK_BYTES 128
typedef _CC_DIGEST_CTX CC_SHA512_CTX;
OS_EXPORT unsigned char *CC_SHA384(const void *data, CC_LONG size,
                                   unsigned char *digest);
OS_EXPORT int CC_SHA384_Init(CC_SHA512_CTX *context);
OS_EXPORT int CC_SHA384_Update(CC_SHA512_CTX *context, const void *data,
                               CC_LONG size);
OS_EXPORT int CC_SHA384_Final(unsigned char *digest, CC_SHA512_CTX *context);

#define CC_SHA512_DIGEST_LENGTH 64
#define CC_SHA512_BLOCK_BYTES 128
OS_EXPORT unsigned char *CC_SHA512(const void *data, CC_LONG size,
                                   unsigned char *digest);
OS_EXPORT int CC_SHA512_Init(CC_SHA512_CTX *context);
OS_EXPORT int CC_SHA512_Update(CC_SHA512_CTX *context, const void *data,
                               CC_LONG size);
OS_EXPORT int CC_SHA512_Final(unsigned char *digest, CC_SHA512_CTX *context);
