// NSBundle: layouts, resources, localisations and loading.
// FLAGS: -fobjc-arc -fobjc-arc-exceptions
// It expects Foundation to be a file of its own.
// UNSUPPORTED: static
// RUN: rm -rf %t.files && mkdir %t.files
// RUN: %run %s --args='%t.files -AppleLanguages (sv,de-AT)'
#import "Inputs/CheckFiles.h"
#import <objc/runtime.h>

@interface Local : NSObject
@end
@implementation Local
@end

static void put(NSString *path, NSString *text, NSStringEncoding encoding) {
  makeFolder(path.stringByDeletingLastPathComponent);
  CHECK([text writeToFile:path atomically:NO encoding:encoding error:NULL]);
}

static void putText(NSString *path, NSString *text) { put(path, text, NSUTF8StringEncoding); }
static NSString *here(NSString *path) { return [files.currentDirectoryPath stringByAppendingPathComponent:path]; }

static void testMainBundle(NSString *program) {
  NSBundle *main = NSBundle.mainBundle;
  CHECK_EQUAL([main pathForResource:program.lastPathComponent ofType:nil], main.executablePath);
  CHECK([NSBundle bundleForClass:Local.class] == main && [NSBundle bundleWithURL:main.bundleURL] == main);
  CHECK(main.loaded && !main.bundleIdentifier && main.principalClass == Local.class && ![main classNamed:@"NSString"]);
  Class made = objc_allocateClassPair(Local.class, "Made", 0);
  objc_registerClassPair(made);
  CHECK([NSBundle bundleForClass:made] == main && [NSBundle.allBundles containsObject:main]);
  CHECK([[NSBundle bundleForClass:NSString.class] pathForResource:@"libobjc-rewrite-xctest" ofType:@"so"]);
  CHECK(![NSBundle bundleWithPath:@"absent"] && ![NSBundle bundleWithPath:main.executablePath]);
  CHECK_EQUAL(NSLocalizedString(@"key", nil), @"key");
}

static void testLayouts(void) {
  NSDictionary<NSString *, NSArray *> *layouts = @{
    @"Flat.app" : @[ @"Info.plist", @"a.txt", @"Run", @"Resources/other" ],
    @"Mac.app" : @[ @"Contents/Info.plist", @"Contents/Resources/a.txt", @"Contents/MacOS/Run" ],
    @"Mac.framework" : @[ @"Resources/Info.plist", @"Resources/a.txt", @"Run" ],
  };
  for (NSString *name in layouts) {
    NSArray<NSString *> *paths = [here(name) stringsByAppendingPaths:layouts[name]];
    for (NSString *path in paths)
      putText(path, [NSString stringWithFormat:@"{CFBundleIdentifier = %@; CFBundleExecutable = Run;}", name]);
    CHECK(![NSBundle bundleWithIdentifier:name]);
    NSBundle *bundle = [NSBundle bundleWithPath:name];
    CHECK([NSBundle bundleWithIdentifier:name] == bundle);
    CHECK_EQUAL(@[ [bundle pathForResource:@"a" ofType:@"txt"], [bundle pathForResource:@"a.txt" ofType:nil], [bundle pathForResource:nil ofType:@".txt"],
                   [bundle URLForResource:@"a" withExtension:@"txt"].path, bundle.executablePath ],
                @[ paths[1], paths[1], paths[1], paths[1], paths[2] ]);
    CHECK(![bundle pathForResource:@"b" ofType:@"txt"] && ![bundle pathForResource:nil ofType:nil]);
    CHECK_FAILS(NSExecutableLoadError, bundle.bundlePath, [bundle loadAndReturnError:&error]);
  }
}

static void testLocalizations(void) {
  putText(@"kit/Info.plist", @"{CFBundleDevelopmentRegion = English; CFBundleName = Kit; CFBundleVersion = 1;}");
  for (NSString *path in @[ @"all.txt", @"de.lproj/all.txt", @"de.lproj/sub/a.txt", @"en.lproj/sub/a.txt", @"en.lproj/sub/b.txt", @"fr.lproj/sub/c.txt" ])
    putText([@"kit" stringByAppendingPathComponent:path], @"");
  put(@"kit/de.lproj/Localizable.strings", @"/* A greeting */\r\n\"hi\" = \"Grüß\\n\";\r\n", NSUTF16StringEncoding);
  putText(@"kit/de.lproj/InfoPlist.strings", @"\uFEFFCFBundleName = \"Satz\";");
  putText(@"kit/en.lproj/More.strings", @"hi = Hello;");
  putText(@"kit/de.lproj/Broken.strings", @"hi = \"");
  NSBundle *kit = [NSBundle bundleWithPath:@"kit"];
  CHECK_EQUAL(@[ kit.localizations, kit.preferredLocalizations ], @[ @[ @"de", @"en", @"fr" ], @[ @"de" ] ]);
  CHECK_EQUAL([kit pathForResource:@"all" ofType:@"txt"], here(@"kit/all.txt"));
  CHECK_EQUAL([kit pathsForResourcesOfType:@"txt" inDirectory:@"sub"], @[ here(@"kit/de.lproj/sub/a.txt"), here(@"kit/en.lproj/sub/b.txt") ]);
  CHECK_EQUAL([kit pathForResource:@"c" ofType:@"txt" inDirectory:@"sub" forLocalization:@"French"], here(@"kit/fr.lproj/sub/c.txt"));
  CHECK_EQUAL(@[ [kit objectForInfoDictionaryKey:@"CFBundleName"], [kit objectForInfoDictionaryKey:@"CFBundleVersion"] ], @[ @"Satz", @"1" ]);
  CHECK_EQUAL(NSLocalizedStringFromTableInBundle(@"hi", nil, kit, nil), @"Grüß\n");
  CHECK_EQUAL(NSLocalizedStringFromTableInBundle(@"hi", @"More", kit, nil), @"Hello");
  CHECK_EQUAL(NSLocalizedStringWithDefaultValue(@"hi", @"Broken", kit, @"default", nil), @"default");
  CHECK_EQUAL([[NSBundle bundleWithPath:[kit pathForResource:@"en" ofType:@"lproj"]] localizedStringForKey:@"hi" value:nil table:@"More"], @"Hello");

  NSArray *offered = @[ @"pt-PT", @"en", @"en_GB", @"zh-Hans", @"zh-Hant" ];
  NSDictionary *choices = @{@"en-GB" : @[ @"en_GB", @"en" ], @"zh-TW" : @[ @"zh-Hant" ], @"pt-BR" : @[ @"pt-PT" ], @"sv" : @[ @"en" ]};
  for (NSString *language in choices)
    CHECK_EQUAL([NSBundle preferredLocalizationsFromArray:offered forPreferences:@[ language ]], choices[language]);
}

static void testPlurals(void) {
  NSDictionary * (^plural)(NSString *, NSDictionary *) = ^(NSString *type, NSDictionary *variants) {
    NSMutableDictionary *variable = [variants mutableCopy];
    variable[@"NSStringFormatSpecTypeKey"] = @"NSStringPluralRuleType";
    variable[@"NSStringFormatValueTypeKey"] = type;
    return variable;
  };
  putText(@"Plurals.bundle/ru.lproj/Localizable.strings", @"files = plain; other = kept;");
  CHECK([@{
    @"files" : @{@"NSStringLocalizedFormatKey" : @"%@: %#@n@ 100%%",
                 @"n" : plural(@"lu", @{@"zero" : @"нет", @"one" : @"%lu файл", @"few" : @"%lu файла", @"other" : @"%lu файлов"})},
    @"swapped" : @{@"NSStringLocalizedFormatKey" : @"%2$@ %1$#@x@", @"x" : plural(@"f", @{@"one" : @"one", @"other" : @"%.1f"})},
    @"nested" : @{@"NSStringLocalizedFormatKey" : @"%#@a@", @"a" : plural(@"d", @{@"other" : @"%d of %#@b@"}),
                  @"b" : plural(@"d", @{@"one" : @"it", @"other" : @"%d"})},
    @"endless" : @{@"NSStringLocalizedFormatKey" : @"%#@a@.", @"a" : plural(@"d", @{@"other" : @"%1$#@a@%1$#@a@"})},
    @"other" : @"no entry",
  } writeToFile:@"Plurals.bundle/ru.lproj/Localizable.stringsdict" atomically:NO]);
  NSBundle *bundle = [NSBundle bundleWithPath:here(@"Plurals.bundle")];
#define TEXT(key, ...) [NSString stringWithFormat:[NSLocalizedStringFromTableInBundle(key, nil, bundle, nil) copy], __VA_ARGS__]
  CHECK_EQUAL(TEXT(@"files", @"a", 0ul), @"a: нет 100%");
  CHECK_EQUAL(TEXT(@"files", @"a", 21ul), @"a: 21 файл 100%");
  CHECK_EQUAL(TEXT(@"files", @"a", 3ul), @"a: 3 файла 100%");
  CHECK_EQUAL(TEXT(@"files", @"a", 11ul), @"a: 11 файлов 100%");
  CHECK_EQUAL(TEXT(@"swapped", 1.0, @"b"), @"b one");
  CHECK_EQUAL(TEXT(@"swapped", 1.5, @"b"), @"b 1.5");
  CHECK_EQUAL(TEXT(@"nested", 5, 1), @"5 of it");
  CHECK_EQUAL(TEXT(@"endless", 5), @".");
  CHECK_EQUAL(NSLocalizedStringFromTableInBundle(@"other", nil, bundle, nil), @"kept");
}

int main(int argc, char **argv) {
  @autoreleasepool {
    enterNewFolder(argv[1]);
    testMainBundle(@(argv[0]));
    testLayouts();
    testLocalizations();
    testPlurals();
  }
  return finishChecks();
}
