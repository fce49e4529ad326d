// <asl.h>.

#include <algorithm>
#include <asl.h>
#include <cstdio>
#include <ctime>
#include <darwin/stdlib.h>
#include <deque>
#include <map>
#include <notify.h>
#include <notify_keys.h>
#include <os/lock.h>
#include <os/log.h>
#include <string>
#include <unistd.h>
#include <vector>

/// A client is the template of its messages.
struct __asl_object_s {
  struct Condition {
    std::string key, value;
    uint32_t operation;
  };

  std::map<std::string, std::string> fields;
  std::vector<Condition> conditions;
  std::vector<__asl_object_s> matches;
  size_t nextMatch = 0;
};

namespace {

using Object = __asl_object_s;

constexpr size_t KeptMessages = 1000;
constinit os_unfair_lock storeLock = OS_UNFAIR_LOCK_INIT;

std::deque<Object> &store() {
  static auto *const messages = new std::deque<Object>;
  return *messages;
}

bool meets(Object &message, const Object::Condition &condition) {
  uint32_t comparison = condition.operation & ~ASL_QUERY_OP_NUMERIC;
  const char *value = asl_get(&message, condition.key.c_str());
  if (!value)
    return comparison == ASL_QUERY_OP_NOT_EQUAL;
  auto order = condition.operation & ASL_QUERY_OP_NUMERIC
                   ? atoll(value) <=> atoll(condition.value.c_str())
                   : value <=> condition.value;
  switch (comparison) {
  case ASL_QUERY_OP_EQUAL:
    return order == 0;
  case ASL_QUERY_OP_GREATER:
    return order > 0;
  case ASL_QUERY_OP_GREATER_EQUAL:
    return order >= 0;
  case ASL_QUERY_OP_LESS:
    return order < 0;
  case ASL_QUERY_OP_LESS_EQUAL:
    return order <= 0;
  default:
    return order != 0;
  }
}

os_log_type_t typeOfLevel(int level) {
  if (level <= ASL_LEVEL_NOTICE)
    return OS_LOG_TYPE_DEFAULT;
  return level == ASL_LEVEL_INFO ? OS_LOG_TYPE_INFO : OS_LOG_TYPE_DEBUG;
}

} // namespace

asl_object_t asl_new(uint32_t type) {
  return type <= ASL_TYPE_QUERY ? new Object : nullptr;
}
void asl_release(asl_object_t object) { delete object; }

aslclient asl_open(const char *sender, const char *facility, uint32_t) {
  auto *client = new Object;
  asl_set(client, ASL_KEY_SENDER, sender);
  asl_set(client, ASL_KEY_FACILITY, facility);
  return client;
}

int asl_set(aslmsg message, const char *key, const char *value) {
  if (!message || !key || !value)
    return -1;
  message->fields[key] = value;
  return 0;
}

const char *asl_get(aslmsg message, const char *key) {
  if (!message || !key)
    return nullptr;
  auto found = message->fields.find(key);
  return found == message->fields.end() ? nullptr : found->second.c_str();
}

int asl_send(aslclient client, aslmsg message) {
  if (!message)
    return -1;
  Object sent = *message;
  if (client)
    sent.fields.insert(client->fields.begin(), client->fields.end());
  timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  sent.fields.insert({{ASL_KEY_TIME, std::to_string(now.tv_sec)},
                      {ASL_KEY_TIME_NSEC, std::to_string(now.tv_nsec)},
                      {ASL_KEY_PID, std::to_string(getpid())},
                      {ASL_KEY_SENDER, getprogname()},
                      {ASL_KEY_LEVEL, OS_STRINGIFY(ASL_LEVEL_NOTICE)}});
  if (const char *text = asl_get(&sent, ASL_KEY_MSG))
    os_log_with_type(OS_LOG_DEFAULT,
                     typeOfLevel(atoi(asl_get(&sent, ASL_KEY_LEVEL))), "%s",
                     text);

  os_unfair_lock_lock(&storeLock);
  static uint64_t lastNumber;
  sent.fields[ASL_KEY_MSG_ID] = std::to_string(++lastNumber);
  store().push_back(std::move(sent));
  if (store().size() > KeptMessages)
    store().pop_front();
  os_unfair_lock_unlock(&storeLock);
  return int(notify_post(kNotifyASLDBUpdate));
}

int asl_vlog(aslclient client, aslmsg base, int level, const char *format,
             va_list arguments) {
  char *text;
  if (vasprintf(&text, format, arguments) < 0)
    return -1;
  Object message = base ? *base : Object();
  message.fields[ASL_KEY_MSG] = text;
  message.fields[ASL_KEY_LEVEL] = std::to_string(level);
  free(text);
  return asl_send(client, &message);
}

int asl_log(aslclient client, aslmsg base, int level, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  int status = asl_vlog(client, base, level, format, arguments);
  va_end(arguments);
  return status;
}

int asl_set_query(asl_object_t query, const char *key, const char *value,
                  uint32_t operation) {
  uint32_t comparison = operation & ~ASL_QUERY_OP_NUMERIC;
  if (!query || !key || !value || comparison < ASL_QUERY_OP_EQUAL ||
      comparison > ASL_QUERY_OP_NOT_EQUAL)
    return -1;
  query->conditions.push_back({key, value, operation});
  return 0;
}

aslresponse asl_search(aslclient, asl_object_t query) {
  auto *response = new Object;
  os_unfair_lock_lock(&storeLock);
  for (Object &message : store())
    if (!query ||
        std::all_of(query->conditions.begin(), query->conditions.end(),
                    [&](const auto &each) { return meets(message, each); }))
      response->matches.push_back(message);
  os_unfair_lock_unlock(&storeLock);
  return response;
}

aslmsg asl_next(aslresponse response) {
  return response && response->nextMatch < response->matches.size()
             ? &response->matches[response->nextMatch++]
             : nullptr;
}
