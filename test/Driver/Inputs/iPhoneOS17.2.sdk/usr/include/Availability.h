#pragma once
#define __API_ios(version) ios, introduced = version
#define API_AVAILABLE(platform) __attribute__((availability(__API_##platform)))
#define API_DEPRECATED(why, from, to) \
  __attribute__((availability(ios, introduced = from, deprecated = to, message = why)))
