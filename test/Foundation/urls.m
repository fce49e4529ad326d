// NSURL, NSURLComponents, NSURLQueryItem and percent-encoding.
// FLAGS: -fobjc-arc -fobjc-arc-exceptions
// RUN: rm -rf %t.files && mkdir %t.files
// RUN: %run %s --args=%t.files
#import "Inputs/CheckFiles.h"

static NSURL *URL(NSString *text) { return [NSURL URLWithString:text]; }
static NSURLQueryItem *item(NSString *name, NSString *value) { return [NSURLQueryItem queryItemWithName:name value:value]; }

static void testParts(void) {
  NSURL *url = URL(@"Http://a%20b:p%20w@ex%61mple.org:8080/x%20y/z.tar.gz;v=1/?q=%20&r#top%20");
  CHECK_EQUAL(@[ url.scheme, url.user, url.password, url.host, url.port, url.path, url.query, url.fragment ],
              @[ @"Http", @"a b", @"p%20w", @"example.org", @8080, @"/x y/z.tar.gz;v=1", @"q=%20&r", @"top%20" ]);
  CHECK(url.hasDirectoryPath && !url.fileURL && !url.baseURL && !url.parameterString && url.absoluteURL == url);
  CHECK_EQUAL(URL(@"http://[::1]:80").host, @"::1");
  CHECK_EQUAL(URL(@"http://h").path, @"");
  CHECK(!URL(@"http://h:/").port && !URL(@"file:///a").host && !URL(@"").path && URL(@"FILE:/a").fileURL);
  CHECK(!URL(@"mailto:a@b?c").path && !URL(@"mailto:a@b").host && !URL(@"http://h/%FF").path);
  CHECK_EQUAL(URL(@"mailto:a@b?c").resourceSpecifier, @"a@b?c");
  CHECK_EQUAL(URL(@"http://h/a").resourceSpecifier, @"//h/a");
  CHECK_EQUAL(URL(@"http://h/a%2Fb/c").pathComponents, @[ @"/", @"a/b", @"c" ]);
  CHECK_EQUAL(URL(@"http://h/?a[]=1").query, @"a%5B%5D=1");
  CHECK_EQUAL([[NSURL alloc] initWithScheme:@"http" host:@"h:1" path:@"/a b?c"], URL(@"http://h:1/a%20b?c"));

  for (NSString *text in @[ @"a b", @"http://h/é", @"%", @"%4", @"%zz", @"a#b#c", @"a|b", @"a\0b" ])
    CHECK_EQUAL(URL(text), nil);
  NSString *none = nil;
  CHECK_EQUAL(URL(none), nil);
  CHECK_RAISES(NSInvalidArgumentException, [[NSURL alloc] initWithString:none]);
  CHECK_EQUAL([NSURL URLWithString:@"http://bücher.example/é %20%#a#" encodingInvalidCharacters:YES],
              URL(@"http://xn--bcher-kva.example/%C3%A9%20%20%25#a%23"));
  CHECK_EQUAL([NSURL URLWithString:@"a b" encodingInvalidCharacters:NO], nil);
  CHECK_EQUAL([NSURL absoluteURLWithDataRepresentation:dataOf(@"a b") relativeToURL:URL(@"x://h/c")].dataRepresentation,
              dataOf(@"x://h/a%20b"));
}

static void testResolving(void) {
  NSURL *base = URL(@"http://h/one/two/three?q#f");
  NSDictionary *targets = @{
    @"" : @"http://h/one/two/three?q",
    @"x" : @"http://h/one/two/x",
    @"./x/" : @"http://h/one/two/x/",
    @"/x/../y" : @"http://h/y",
    @"//other" : @"http://other",
    @"?r" : @"http://h/one/two/three?r",
    @"#g" : @"http://h/one/two/three?q#g",
    @".." : @"http://h/one/",
    @"../../../x" : @"http://h/x",
    @"..x?a/../b" : @"http://h/one/two/..x?a/../b",
    @"ftp:x" : @"ftp:x",
  };
  for (NSString *reference in targets)
    CHECK_EQUAL([NSURL URLWithString:reference relativeToURL:base].absoluteString, targets[reference]);
  NSURL *relative = [NSURL URLWithString:@"x/y" relativeToURL:base];
  CHECK_EQUAL(@[ relative.relativePath, relative.path, relative.host ], @[ @"x/y", @"/one/two/x/y", @"h" ]);
  CHECK_EQUAL(relative.description, @"x/y -- http://h/one/two/three?q#f");
  CHECK(![relative isEqual:relative.absoluteURL] && ![relative isEqual:URL(@"x/y")]);
  CHECK([[NSSet setWithObject:relative] containsObject:[NSURL URLWithString:@"x/y" relativeToURL:base]]);
  CHECK_EQUAL([NSURL URLWithString:@"x" relativeToURL:URL(@"http://h")].absoluteString, @"http://h/x");
  CHECK_EQUAL([relative URLByAppendingPathComponent:@"z"], [NSURL URLWithString:@"x/y/z" relativeToURL:base]);
}

static void testEditingPaths(void) {
  NSURL *url = URL(@"http://h/a/b.tar.gz?q");
  CHECK_EQUAL(@[ url.lastPathComponent, url.pathExtension ], @[ @"b.tar.gz", @"gz" ]);
  CHECK_EQUAL(url.URLByDeletingLastPathComponent, URL(@"http://h/a/?q"));
  CHECK_EQUAL(url.URLByDeletingPathExtension, URL(@"http://h/a/b.tar?q"));
  CHECK_EQUAL([url URLByAppendingPathComponent:@"/c?#%" isDirectory:YES], URL(@"http://h/a/b.tar.gz/c%3F%23%25/?q"));
  CHECK_EQUAL([URL(@"http://h") URLByAppendingPathComponent:@"a"], URL(@"http://h/a"));
  CHECK_EQUAL([URL(@"") URLByAppendingPathComponent:@"a:b"], URL(@"./a:b"));
  CHECK_EQUAL([URL(@"http://h/a/") URLByAppendingPathExtension:@"d"], URL(@"http://h/a.d/"));
  CHECK_EQUAL(URL(@"http://h/.hidden").URLByDeletingPathExtension, URL(@"http://h/.hidden"));
  CHECK_EQUAL(URL(@"file:///").URLByDeletingLastPathComponent, URL(@"file:///../"));
  CHECK_EQUAL(URL(@"a").URLByDeletingLastPathComponent, URL(@"./"));
  CHECK_EQUAL(URL(@"http://h/a/./b/../c").standardizedURL, URL(@"http://h/a/c"));
}

static void testFileURLs(void) {
  NSURL *file = [[NSURL fileURLWithPath:@"/a b#;" isDirectory:YES] URLByAppendingPathComponent:@"深.txt"];
  CHECK_EQUAL(file.description, @"file:///a%20b%23%3B/%E6%B7%B1.txt");
  CHECK_EQUAL(file.path, @"/a b#;/深.txt");
  CHECK_EQUAL(file, [NSURL fileURLWithPathComponents:file.pathComponents]);
  CHECK_EQUAL([NSURL fileURLWithPath:@"/"], URL(@"file:///"));
  CHECK_EQUAL([NSURL fileURLWithPath:@""], nil);
  CHECK_EQUAL(URL(@"file:///a/..%2Fb%00").path, @"/a/..%2Fb%00");

  makeFolder(@"tree/inner");
  makeFile(@"tree/a:b");
  CHECK(symlink("tree/inner", "link") == 0);
  NSString *here = files.currentDirectoryPath;
  NSURL *tree = [NSURL fileURLWithPath:@"tree"];
  CHECK_EQUAL(@[ tree.relativeString, tree.baseURL.path ], @[ @"tree/", here ]);
  CHECK([tree URLByAppendingPathComponent:@"inner"].hasDirectoryPath && tree.fileURL);
  NSURL *colon = [NSURL fileURLWithPath:@"a:b" relativeToURL:tree];
  CHECK_EQUAL(colon.path, [here stringByAppendingString:@"/tree/a:b"]);
  CHECK([colon checkResourceIsReachableAndReturnError:NULL]);
  CHECK_FAILS(NSFileReadNoSuchFileError, file.path, [file checkResourceIsReachableAndReturnError:&error]);
  // `..` is the parent of what the link leads to.
  CHECK_EQUAL([NSURL fileURLWithPath:@"link/../a:b"].URLByStandardizingPath, colon.absoluteURL);
  CHECK_EQUAL([NSURL fileURLWithPath:@"link"].URLByResolvingSymlinksInPath.lastPathComponent, @"inner");

  NSURL *latin = [NSURL fileURLWithFileSystemRepresentation:"/caf\xE9" isDirectory:NO relativeToURL:nil];
  char buffer[6];
  CHECK_EQUAL(latin, URL(@"file:///caf%E9"));
  CHECK([latin getFileSystemRepresentation:buffer maxLength:6] && !strcmp(buffer, "/caf\xE9"));
  CHECK(![latin getFileSystemRepresentation:buffer maxLength:5]);
}

static void testContents(void) {
  NSURL *file = [NSURL fileURLWithPath:@"text"];
  NSStringEncoding encoding = 0;
  CHECK([@"é" writeToURL:file atomically:YES encoding:NSUTF16StringEncoding error:NULL]);
  CHECK_EQUAL([NSString stringWithContentsOfURL:file usedEncoding:&encoding error:NULL], @"é");
  CHECK(encoding == NSUTF16StringEncoding && [dataOf(@"new") writeToURL:file atomically:NO]);
  CHECK_EQUAL([NSString stringWithContentsOfFile:@"text"], @"new");
  CHECK_EQUAL([NSData dataWithContentsOfURL:URL(@"data:,a%20b?c")], dataOf(@"a b?c"));
  CHECK_EQUAL([NSString stringWithContentsOfURL:URL(@"data:text/plain;base64,aGk=")], @"hi");

  // Another scheme never names a local file.
  NSURL *other = URL([@"other://" stringByAppendingString:file.path]);
  NSError *error = nil;
  CHECK(![NSData dataWithContentsOfURL:other options:0 error:&error] && error.code == NSFileReadUnsupportedSchemeError);
  CHECK(![NSData.data writeToURL:other options:0 error:&error] && error.code == NSFileWriteUnsupportedSchemeError);
  CHECK_EQUAL(error.userInfo[NSURLErrorKey], other);
}

static void testComponents(void) {
  NSURLComponents *parts = [NSURLComponents new];
  CHECK_EQUAL(parts.string, @"");
  parts.scheme = @"x";
  parts.user = @"a@b";
  parts.password = @"c:d";
  parts.host = @"[::1]";
  parts.port = @1;
  parts.path = @"/é?";
  parts.queryItems = @[ item(@"k&", @"v=+ "), item(@"bare", nil), item(@"", @"") ];
  parts.fragment = @"#";
  NSString *text = @"x://a%40b:c%3Ad@[::1]:1/%C3%A9%3F?k%26=v%3D+%20&bare&=#%23";
  CHECK_EQUAL(parts.URL, URL(text));
  NSURLComponents *read = [NSURLComponents componentsWithString:text];
  CHECK([read isEqual:parts] && read.hash == parts.hash && [[read copy] isEqual:read]);
  CHECK_EQUAL(@[ read.user, read.password, read.host, read.path, read.fragment ], @[ @"a@b", @"c:d", @"[::1]", @"/é?", @"#" ]);
  CHECK_EQUAL(read.queryItems, @[ item(@"k&", @"v=+ "), item(@"bare", nil), item(@"", @"") ]);
  CHECK_EQUAL(read.percentEncodedQueryItems[0], item(@"k%26", @"v%3D+%20"));
  CHECK_RANGE(read.rangeOfScheme, 0, 1);
  CHECK_RANGE(read.rangeOfHost, 16, 5);
  CHECK_RANGE(read.rangeOfPath, 23, 10);
  CHECK_RANGE(read.rangeOfFragment, text.length - 3, 3);

  read.queryItems = @[];
  CHECK_EQUAL(read.query, @"");
  read.queryItems = nil;
  CHECK(!read.query && read.rangeOfQuery.location == NSNotFound);
  read.path = @"relative";
  CHECK(!read.string && !read.URL);
  CHECK_RAISES(NSInvalidArgumentException, read.scheme = @"1x");
  CHECK_RAISES(NSInvalidArgumentException, read.port = @-1);
  CHECK_RAISES(NSInvalidArgumentException, read.percentEncodedQuery = @"a b");
  CHECK_RAISES(NSInvalidArgumentException, read.percentEncodedQueryItems = @[ item(@"a=", nil) ]);
  CHECK(![NSURLComponents componentsWithString:@"http://h:port"] && ![NSURLComponents componentsWithString:@"a b"]);

  NSURL *relative = [NSURL URLWithString:@"b" relativeToURL:URL(@"x://h/a")];
  CHECK_EQUAL([NSURLComponents componentsWithURL:relative resolvingAgainstBaseURL:YES].string, @"x://h/b");
  read = [NSURLComponents componentsWithURL:relative resolvingAgainstBaseURL:NO];
  read.path = @"c:d/e:f";
  CHECK_EQUAL([read URLRelativeToURL:relative].absoluteString, @"x://h/c%3Ad/e:f");
}

static void testEscapes(void) {
  CHECK_EQUAL([@"a é%#/?" stringByAddingPercentEscapesUsingEncoding:NSUTF8StringEncoding], @"a%20%C3%A9%25%23/?");
  CHECK_EQUAL([@"é" stringByAddingPercentEscapesUsingEncoding:NSISOLatin1StringEncoding], @"%E9");
  CHECK_EQUAL([@"%E9é" stringByReplacingPercentEscapesUsingEncoding:NSISOLatin1StringEncoding], @"éé");
  CHECK_EQUAL([@"%E9" stringByReplacingPercentEscapesUsingEncoding:NSUTF8StringEncoding], nil);
}

static void testPathCharacters(void) {
  CHECK_EQUAL([@"a:b/c:d;e" stringByAddingPercentEncodingWithAllowedCharacters:NSCharacterSet.URLPathAllowedCharacterSet], @"a%3Ab/c:d;e");
}

int main(int argc, char **argv) {
  @autoreleasepool {
    enterNewFolder(argv[1]);
    testParts();
    testResolving();
    testEditingPaths();
    testFileURLs();
    testContents();
    testComponents();
    testEscapes();
    testPathCharacters();
  }
  return finishChecks();
}
