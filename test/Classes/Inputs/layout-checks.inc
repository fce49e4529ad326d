
#define CHECK(Class, field, ivar)                                              \
  static_assert(__builtin_offsetof(Class##_IMPL, field) ==                     \
                OBJC_IVAR_$_##Class##$##ivar);                                 \
  static_assert(__builtin_offsetof(Class, field) ==                            \
                OBJC_IVAR_$_##Class##$##ivar)
#define CHECK_SAME(Class, ivar) CHECK(Class, ivar, ivar)

static_assert(OBJC_IVAR_$_Student$year == 10);
static_assert(sizeof(Person_IMPL) == 16 && sizeof(Student_IMPL) == 16);
CHECK_SAME(Person, initial);
CHECK_SAME(Student, year);
CHECK_SAME(Graduate, grade);
CHECK_SAME(Graduate, id);
CHECK_SAME(Graduate, Date);
CHECK_SAME(Graduate, loose);
CHECK_SAME(Graduate, spaced);
CHECK_SAME(Graduate, tight);
CHECK_SAME(Graduate, done);
CHECK_SAME(Graduate, _number);
CHECK_SAME(Graduate, _friend);
CHECK_SAME(Buffer, before);
CHECK_SAME(Buffer, data);
