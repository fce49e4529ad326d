// stored.m, rewritten by objc-rewrite.
#define OBJC_REWRITE_NEEDS 1
#define OBJC_REWRITE_INLINE
#define OBJC_REWRITE_FROM_C
#include <objc/rewrite.h>
extern "C" {

// Where ivars are in an object. The loader corrects any offset that is not const.
OBJC_HIDDEN_SYMBOL extern const long OBJC_IVAR_$_Keeper$_name __asm__("OBJC_IVAR_$_Keeper._name") = 8;
OBJC_HIDDEN_SYMBOL extern const long OBJC_IVAR_$_Keeper$_mentor __asm__("OBJC_IVAR_$_Keeper._mentor") = 16;

// Selectors. The runtime makes each unique when the file is loaded.
OBJC_SELECTOR_REF SEL SEL_UTF8String = (SEL)"UTF8String";
OBJC_SELECTOR_REF SEL SEL_dealloc = (SEL)"dealloc";
OBJC_SELECTOR_REF SEL SEL_setName_ = (SEL)"setName:";
OBJC_SELECTOR_REF SEL SEL_setMentor_ = (SEL)"setMentor:";
OBJC_SELECTOR_REF SEL SEL_numberWithInt_ = (SEL)"numberWithInt:";
OBJC_SELECTOR_REF SEL SEL_arrayWithObjects_count_ = (SEL)"arrayWithObjects:count:";
OBJC_SELECTOR_REF SEL SEL_countByEnumeratingWithState_objects_count_ = (SEL)"countByEnumeratingWithState:objects:count:";
OBJC_SELECTOR_REF SEL SEL_intValue = (SEL)"intValue";
OBJC_SELECTOR_REF SEL SEL_mentor = (SEL)"mentor";
OBJC_SELECTOR_REF SEL SEL_name = (SEL)"name";

// Classes, and their metaclasses
extern struct _class_t OBJC_CLASS_$_Keeper;
extern struct _class_t OBJC_CLASS_$_NSConstantString;
extern struct _class_t OBJC_CLASS_$_NSNumber;
extern struct _class_t OBJC_CLASS_$_NSArray;
extern struct _class_t OBJC_METACLASS_$_Keeper;
extern struct _class_t OBJC_CLASS_$_NSObject;
extern struct _class_t OBJC_METACLASS_$_NSObject;

// The classes that get messages.
OBJC_CLASS_REF Class CLASS_Keeper = (Class)&OBJC_CLASS_$_Keeper;
OBJC_CLASS_REF Class CLASS_NSNumber = (Class)&OBJC_CLASS_$_NSNumber;
OBJC_CLASS_REF Class CLASS_NSArray = (Class)&OBJC_CLASS_$_NSArray;

// Constant strings.
static __NSConstantStringImpl STR_Ada = {&OBJC_CLASS_$_NSConstantString, "Ada", 3};

// #import <Foundation/Foundation.h>
#include <stdio.h>

typedef unsigned long NSUInteger;
struct NSObject : objc_object {};

// The memory of an instance of NSObject
struct NSObject_IMPL {
  Class isa;
};
struct NSValue : NSObject {};
struct NSNumber : NSValue {};
struct NSArray : NSObject {};
struct NSString : NSObject {};

// @interface Keeper : NSObject
// @property(copy) NSString *name;
// @property(weak) Keeper *mentor;
// @end
struct Keeper : NSObject {};

// The memory of an instance of Keeper
struct Keeper_IMPL {
  struct NSObject_IMPL NSObject_IVARS;
  objc::Strong<NSString *> _name;
  objc::Weak<Keeper *> _mentor;
};
// @implementation Keeper
// - (void)dealloc
static void _I_Keeper_dealloc(Keeper *self, SEL _cmd) { objc::SuperDealloc super_dealloc(self, CLASS_Keeper, SEL_dealloc); printf("%s leaves\n", objc::send<const char *(id, SEL)>((*(objc::Strong<NSString *> *)((char *)self + OBJC_IVAR_$_Keeper$_name)), SEL_UTF8String)); }
// @end

// -[Keeper name], synthesized
static NSString *_I_Keeper_name(Keeper *self, SEL _cmd) {
  return (NSString *)objc::pass_on(objc_getProperty(self, _cmd, OBJC_IVAR_$_Keeper$_name, true));
}

// -[Keeper setName:], synthesized
static void _I_Keeper_setName_(Keeper *self, SEL _cmd, NSString *name) {
  objc_setProperty_atomic_copy(self, _cmd, (id)name, OBJC_IVAR_$_Keeper$_name);
}

// -[Keeper mentor], synthesized
static Keeper *_I_Keeper_mentor(Keeper *self, SEL _cmd) {
  return objc::autorelease_return(objc::load(*(objc::Weak<Keeper *> *)((char *)self + OBJC_IVAR_$_Keeper$_mentor)));
}

// -[Keeper setMentor:], synthesized
static void _I_Keeper_setMentor_(Keeper *self, SEL _cmd, Keeper *mentor) {
  *(objc::Weak<Keeper *> *)((char *)self + OBJC_IVAR_$_Keeper$_mentor) = mentor;
}

// -[Keeper .cxx_destruct], which runs after -dealloc
static void _I_Keeper__cxx_destruct(Keeper *self, SEL _cmd) {
  objc::destroy(*(objc::Weak<Keeper *> *)((char *)self + OBJC_IVAR_$_Keeper$_mentor));
  objc::destroy(*(objc::Strong<NSString *> *)((char *)self + OBJC_IVAR_$_Keeper$_name));
}

int main(void) {
  /* @autoreleasepool */ {
    __AtAutoreleasePool __autoreleasepool;
    // Keeper *keeper = [[Keeper alloc] init];
    objc::Strong<Keeper *> keeper = objc::consume((Keeper *)objc_alloc_init(CLASS_Keeper));
    // keeper.name = @"Ada";
    objc::send<void (id, SEL, NSString *)>(keeper, SEL_setName_, (NSString *)&STR_Ada);
    // keeper.mentor = keeper;
    objc::send<void (id, SEL, Keeper *)>(keeper, SEL_setMentor_, keeper);
    // __block int meals = 0;
    struct __Block_byref_meals_0 {
      void *__isa;
      __Block_byref_meals_0 *__forwarding; // this, or the copy on the heap
      int __flags;
      int __size;
      int meals;

      ~__Block_byref_meals_0() { _Block_object_dispose(this, objc::BLOCK_FIELD_IS_BYREF); }
    };
    __Block_byref_meals_0 meals = {nullptr, &meals, 0, sizeof meals, 0};
    struct __main_block_impl_0 {
      __block_impl impl;
      const objc::BlockDescriptorWithHelpers<__main_block_impl_0> *Desc;
      __Block_byref_meals_0 *meals;

      __main_block_impl_0(__Block_byref_meals_0 *meals) : meals(meals) {
        static const objc::BlockDescriptorWithHelpers<__main_block_impl_0> __main_block_desc_0 = {
          0, sizeof(__main_block_impl_0), __main_block_copy_0, __main_block_dispose_0, "v12@?0i8", (void *)0x010};
        impl = {_NSConcreteStackBlock, objc::BLOCK_HAS_COPY_DISPOSE | objc::BLOCK_HAS_SIGNATURE | objc::BLOCK_HAS_EXTENDED_LAYOUT, 0, (void *)__main_block_func_0};
        Desc = &__main_block_desc_0;
      }

      static void __main_block_func_0(const __main_block_impl_0 *__cself, int count) {
        __Block_byref_meals_0 *meals = __cself->meals; // bound by ref
        meals->__forwarding->meals += count;
      }

      static void __main_block_copy_0(__main_block_impl_0 *dst, const __main_block_impl_0 *src) {
        _Block_object_assign(&dst->meals, src->meals, objc::BLOCK_FIELD_IS_BYREF);
      }
      static void __main_block_dispose_0(const __main_block_impl_0 *src) {
        _Block_object_dispose(src->meals, objc::BLOCK_FIELD_IS_BYREF);
      }
    };
    objc::StackBlock<__main_block_impl_0, void (int)> __main_block_0;
    objc::Strong<objc::Block<void (int)> *> feed = __main_block_0.capture(&meals);
    for (NSNumber *count : objc::fast_enumeration<NSNumber *, objc::Strong<id>>(objc::claim(objc::send<NSArray *(id, SEL, const id *, NSUInteger)>((id)CLASS_NSArray, SEL_arrayWithObjects_count_, objc::Objects<2>{objc::claim(objc::send<NSNumber *(id, SEL, int)>((id)CLASS_NSNumber, SEL_numberWithInt_, 1)), objc::claim(objc::send<NSNumber *(id, SEL, int)>((id)CLASS_NSNumber, SEL_numberWithInt_, 2))}, 2)), SEL_countByEnumeratingWithState_objects_count_))
      // feed(count.intValue);
      feed->FuncPtr(feed, objc::send<int (id, SEL)>(count, SEL_intValue));
    try {
      /* @synchronized */ { objc::Synchronized<objc::Strong<id>> __synchronized{keeper.get()}; objc_exception_throw(objc_retainAutorelease(objc::claim(objc::send<Keeper *(id, SEL)>(keeper, SEL_mentor)))); }
    } catch (Keeper *__caught) {
      objc::Strong<Keeper *> caught = __caught;
      // printf("%s served %d meals\n", caught.name.UTF8String, meals);
      const char *tmp_UTF8String;
      tmp_UTF8String = objc::send<const char *(id, SEL)>(objc_retainAutorelease(objc::claim(objc::send<NSString *(id, SEL)>(caught, SEL_name))), SEL_UTF8String), printf("%s served %d meals\n", tmp_UTF8String, meals.__forwarding->meals);
    }
  }
}

// The class Keeper, which describes its instances
static _method_list_t<6> _OBJC_$_INSTANCE_METHODS_Keeper = {sizeof(_objc_method), 6, {
  {"dealloc", "v16@0:8", (void *)_I_Keeper_dealloc},
  {"name", "@16@0:8", (void *)_I_Keeper_name},
  {"setName:", "v24@0:8@16", (void *)_I_Keeper_setName_},
  {"mentor", "@16@0:8", (void *)_I_Keeper_mentor},
  {"setMentor:", "v24@0:8@16", (void *)_I_Keeper_setMentor_},
  {".cxx_destruct", "v16@0:8", (void *)_I_Keeper__cxx_destruct},
}};
static _ivar_list_t<2> _OBJC_$_INSTANCE_VARIABLES_Keeper = {sizeof(_ivar_t), 2, {
  {&OBJC_IVAR_$_Keeper$_name, "_name", "@\"NSString\"", 3, 8},
  {&OBJC_IVAR_$_Keeper$_mentor, "_mentor", "@\"Keeper\"", 3, 8},
}};
static _prop_list_t<2> _OBJC_$_PROP_LIST_Keeper = {sizeof(_prop_t), 2, {
  {"name", "T@\"NSString\",C,V_name"},
  {"mentor", "T@\"Keeper\",W,V_mentor"},
}};
static struct _class_ro_t _OBJC_CLASS_RO_$_Keeper = {
  .flags = objc::RO_HAS_CXX_STRUCTORS | objc::RO_IS_ARC | objc::RO_HAS_CXX_DTOR_ONLY,
  .instanceStart = 8,
  .instanceSize = 24,
  .ivarLayout = "\x01",
  .name = "Keeper",
  .baseMethods = &_OBJC_$_INSTANCE_METHODS_Keeper,
  .ivars = &_OBJC_$_INSTANCE_VARIABLES_Keeper,
  .weakIvarLayout = "\x11",
  .baseProperties = &_OBJC_$_PROP_LIST_Keeper,
};
struct _class_t OBJC_CLASS_$_Keeper = {
  .isa = &OBJC_METACLASS_$_Keeper,
  .superclass = &OBJC_CLASS_$_NSObject,
  .ro = &_OBJC_CLASS_RO_$_Keeper,
};

// Its metaclass, which holds the class methods
static struct _class_ro_t _OBJC_METACLASS_RO_$_Keeper = {
  .flags = objc::RO_META | objc::RO_HAS_CXX_STRUCTORS | objc::RO_IS_ARC | objc::RO_HAS_CXX_DTOR_ONLY,
  .instanceStart = sizeof(_class_t),
  .instanceSize = sizeof(_class_t),
  .name = "Keeper",
};
struct _class_t OBJC_METACLASS_$_Keeper = {
  .isa = &OBJC_METACLASS_$_NSObject,
  .superclass = &OBJC_METACLASS_$_NSObject,
  .ro = &_OBJC_METACLASS_RO_$_Keeper,
};

// The loader finds these lists by their sections.
OBJC_LIST_IN("objc_classlist") struct _class_t *L_OBJC_LABEL_CLASS_$[] = {&OBJC_CLASS_$_Keeper};

} // extern "C"
