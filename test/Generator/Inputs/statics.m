static const struct Big firstBig = {{1, 2, 3, 4}};
static const char *const firstText = "text";
static void (*const firstShow)(unsigned *) = showAtExit;

static struct Big earlyBig = firstBig;
static const char *earlyText = firstText + 1;
static void (*earlyShow)(unsigned *) = firstShow;
static unsigned long earlyWord = firstBig.words[2];

@interface Early : NSObject
@end
@implementation Early
+ (void)load {
unsigned all = digestBig(earlyBig) + hashText(earlyText) + earlyWord;
earlyShow(&all);
earlyBig.words[0] = earlyWord = 9;
}
@end
