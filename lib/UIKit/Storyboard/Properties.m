// Interface Builder's attributes and value elements, as properties.

#import "Storyboard.h"

BOOL isAmong(NSString *word, NSString *words) {
  return [[words componentsSeparatedByString:@" "] containsObject:word];
}

/// What only Interface Builder, the loader itself or drawing has a use for.
static BOOL isNoProperty(NSString *key) {
  return isAmong(
      key,
      @"id key customClass customModule customModuleProvider userLabel "
      @"sceneMemberID storyboardIdentifier fixedFrame misplaced ambiguous "
      @"freeformSize dataMode value currentPage selectedSegmentIndex textLabel "
      @"detailTextLabel imageView "
      @"horizontalHuggingPriority verticalHuggingPriority "
      @"horizontalCompressionResistancePriority "
      @"verticalCompressionResistancePriority "
      @"baselineAdjustment adjustsLetterSpacingToFitWidth minimumFontSize "
      @"insetsLayoutMarginsFromSafeArea segmentControlStyle "
      @"useStoryboardIdentifierAsRestorationIdentifier restorationIdentifier "
      @"sectionIndexMinimumDisplayRowCount simulatedAppContext "
      @"estimatedItemSize automaticEstimatedItemSize tableViewCell customSize");
}

NSNumber *enumeratorNamed(NSString *name, NSString *attribute) {
  // In the order of their values, from 0.
  NSString *names = @{
    @"contentMode" :
        @"scaleToFill scaleAspectFit scaleAspectFill redraw center top bottom "
        @"left right topLeft topRight bottomLeft bottomRight",
    @"textAlignment" : @"left center right justified natural",
    @"lineBreakMode" : @"wordWrap characterWrap clip headTruncation "
                       @"tailTruncation middleTruncation",
    @"buttonType" :
        @"custom system detailDisclosure infoLight infoDark contactAdd",
    @"borderStyle" : @"none line bezel roundedRect",
    @"clearButtonMode" : @"never whileEditing unlessEditing always",
    @"style" : @"plain grouped insetGrouped",
    @"barButtonStyle" : @"plain bordered done",
    @"activityIndicatorViewStyle" : @"whiteLarge white gray",
    @"contentHorizontalAlignment" : @"center left right fill leading trailing",
    @"contentVerticalAlignment" : @"center top bottom fill",
    @"contentInsetAdjustmentBehavior" :
        @"automatic scrollableAxes never always",
    @"keyboardDismissMode" : @"none onDrag interactive",
    @"keyboardType" : @"default alphabet numbersAndPunctuation URL numberPad "
                      @"phonePad namePhonePad emailAddress decimalPad",
    @"returnKeyType" :
        @"default go google join next route search send yahoo done",
    @"autocapitalizationType" : @"none words sentences allCharacters",
    @"autocorrectionType" : @"default no yes",
    @"datePickerMode" : @"time date dateAndTime countDownTimer",
    @"barStyle" : @"default black blackTranslucent",
    @"axis" : @"horizontal vertical",
    @"alignment" : @"fill leading - center trailing",
    @"distribution" :
        @"fill fillEqually fillProportionally equalSpacing equalCentering",
    @"direction" : @"- right left - up - - - down",
    @"modalTransitionStyle" :
        @"coverVertical flipHorizontal crossDissolve partialCurl",
    @"separatorStyle" : @"none default",
    @"selectionStyle" : @"none blue gray default",
    @"accessoryType" : @"none disclosureIndicator detailDisclosureButton "
                       @"checkmark detailButton",
    @"scrollDirection" : @"vertical horizontal",
    @"modalPresentationStyle" :
        @"fullScreen pageSheet formSheet currentContext custom overFullScreen "
        @"overCurrentContext",
    @"state" : @"normal highlighted disabled - selected",
    @"relation" : @"lessThanOrEqual equal greaterThanOrEqual",
    @"attribute" :
        @"- left right top bottom leading trailing width height centerX "
        @"centerY baseline firstBaseline leftMargin rightMargin topMargin "
        @"bottomMargin leadingMargin trailingMargin",
    // By their bits.
    @"eventType" :
        @"touchDown touchDownRepeat touchDragInside touchDragOutside "
        @"touchDragEnter touchDragExit touchUpInside touchUpOutside "
        @"touchCancel - - - valueChanged primaryActionTriggered - - "
        @"editingDidBegin editingChanged editingDidEnd editingDidEndOnExit",
  }[attribute];
  NSString *whole = [NSString stringWithFormat:@"%@=%@", attribute, name];
  NSNumber *irregular = @{
    @"buttonType=roundedRect" : @(UIButtonTypeSystem),
    @"alignment=top" : @(UIStackViewAlignmentTop),
    @"alignment=bottom" : @(UIStackViewAlignmentBottom),
    @"activityIndicatorViewStyle=medium" :
        @(UIActivityIndicatorViewStyleMedium),
    @"activityIndicatorViewStyle=large" : @(UIActivityIndicatorViewStyleLarge),
  }[whole];
  if (irregular)
    return irregular;
  NSUInteger index = names && name ? [[names componentsSeparatedByString:@" "]
                                         indexOfObject:name]
                                   : NSNotFound;
  return index == NSNotFound ? nil : @(index);
}

static NSMethodSignature *setterOf(id object, NSString *key) {
  if (!key.length)
    return nil;
  SEL setter = NSSelectorFromString([NSString
      stringWithFormat:@"set%@%@:", [key substringToIndex:1].uppercaseString,
                       [key substringFromIndex:1]]);
  return [object respondsToSelector:setter]
             ? [object methodSignatureForSelector:setter]
             : nil;
}

void applyProperty(id object, NSString *key, id value, _UIElement *element) {
  if (setterOf(object, key))
    [object setValue:value forKey:key];
  else if (!isNoProperty(key))
    [element warnOfLacking:[NSString stringWithFormat:@"%@'s %@",
                                                      [object class], key]];
}

static id valueOfAttribute(NSString *key, NSString *text, id object) {
  if ([key.lowercaseString hasSuffix:@"image"])
    return [UIImage imageNamed:text];
  NSMethodSignature *setter = setterOf(object, key);
  if (!setter || *[setter getArgumentTypeAtIndex:2] == '@')
    return text;
  if (isAmong(text, @"YES NO"))
    return @(text.boolValue);
  double number;
  return [[NSScanner scannerWithString:text] scanDouble:&number]
             ? @(number)
             : enumeratorNamed(text, key);
}

/// The property that an attribute stands for.
static NSString *keyOf(NSString *attribute, id object) {
  if ([attribute isEqual:@"style"] &&
      [object isKindOfClass:UIActivityIndicatorView.class])
    return @"activityIndicatorViewStyle";
  return @{
    @"clipsSubviews" : @"clipsToBounds",
    @"adjustsFontSizeToFit" : @"adjustsFontSizeToFitWidth",
    @"minValue" : @"minimumValue",
    @"maxValue" : @"maximumValue",

  }[attribute]
             ?: attribute;
}

/// NO for an attribute that is a plain property.
static BOOL applySpecialAttribute(NSString *name, NSString *text, id object) {
  if ([name isEqual:@"systemItem"])
    [object
        set_systemName:
            [text stringByReplacingOccurrencesOfString:@"(?=[A-Z])"
                                            withString:@" "
                                               options:NSRegularExpressionSearch
                                                 range:NSMakeRange(0,
                                                                   text.length)]
                .capitalizedString];
  else if ([name isEqual:@"lineBreakMode"] &&
           [object isKindOfClass:UIButton.class])
    [object titleLabel].lineBreakMode =
        enumeratorNamed(text, name).integerValue;
  else if ([name isEqual:@"style"] &&
           [object isKindOfClass:UIBarButtonItem.class])
    ((UIBarButtonItem *)object).style =
        enumeratorNamed(text, @"barButtonStyle").integerValue;
  else if ([name isEqual:@"style"] && [object isKindOfClass:UITableView.class])
    [object setValue:enumeratorNamed(text, name) ?: @0 forKey:name];
  else if ([name isEqual:@"animating"] &&
           [object isKindOfClass:UIActivityIndicatorView.class])
    [object startAnimating];
  else
    // A cell's style has done its work, in the labels that the cell lists.
    return
        [name isEqual:@"style"] && [object isKindOfClass:UITableViewCell.class];
  return YES;
}

void applyAttributes(_UIElement *element, id object) {
  for (NSString *name in [element.attributes.allKeys
           sortedArrayUsingSelector:@selector(compare:)]) {
    NSString *text = element[name], *key = keyOf(name, object);
    if (isNoProperty(key) || applySpecialAttribute(name, text, object))
      continue;
    id value = valueOfAttribute(key, text, object);
    if (value)
      applyProperty(object, key, value, element);
    else
      [element
          warnOfLacking:[NSString stringWithFormat:@"%@=\"%@\"", name, text]];
  }
}

static UIColor *colorOf(_UIElement *color) {
  CGFloat alpha = color[@"alpha"].doubleValue;
  if (color[@"white"])
    return [UIColor colorWithWhite:color[@"white"].doubleValue alpha:alpha];
  if (color[@"red"])
    return [UIColor colorWithRed:color[@"red"].doubleValue
                           green:color[@"green"].doubleValue
                            blue:color[@"blue"].doubleValue
                           alpha:alpha];
  NSString *name = color[@"systemColor"] ?: color[@"cocoaTouchSystemColor"] ?: color[@"name"];
  if ([name hasSuffix:@"Color"] &&
      [UIColor respondsToSelector:NSSelectorFromString(name)])
    return [UIColor valueForKey:name];
  [color warnOfLacking:[NSString stringWithFormat:@"the colour %@", name]];
  return nil;
}

static UIFont *fontOf(_UIElement *font) {
  CGFloat size = font[@"pointSize"].doubleValue ?: 17;
  if (font[@"name"])
    return [UIFont fontWithName:font[@"name"] size:size];
  return [font[@"type"] isEqual:@"boldSystem"]
             ? [UIFont boldSystemFontOfSize:size]
             : [UIFont systemFontOfSize:size];
}

static NSNumber *autoresizingMaskOf(_UIElement *element) {
  NSUInteger mask = 0, bit = 0;
  for (NSString *name in @[
         @"flexibleMinX", @"widthSizable", @"flexibleMaxX", @"flexibleMinY",
         @"heightSizable", @"flexibleMaxY"
       ])
    mask |= (NSUInteger)element[name].boolValue << bit++;
  return @(mask);
}

static void applyButtonState(_UIElement *element, UIButton *button) {
  UIControlState state =
      enumeratorNamed(element[@"key"], @"state").integerValue;
  if (element[@"title"])
    [button setTitle:element[@"title"] forState:state];
  if (element[@"image"])
    [button setImage:[UIImage imageNamed:element[@"image"]] forState:state];
  if (element[@"backgroundImage"])
    [button setBackgroundImage:[UIImage imageNamed:element[@"backgroundImage"]]
                      forState:state];
  for (_UIElement *child in element.children)
    if ([child[@"key"] isEqual:@"titleColor"])
      [button setTitleColor:colorOf(child) forState:state];
}

/// What a <color>, <rect> or the like holds. Nil for other elements.
static id valueOf(_UIElement *element) {
  NSString *name = element.name;
  CGPoint point = {element[@"x"].doubleValue, element[@"y"].doubleValue};
  CGSize size = {element[@"width"].doubleValue, element[@"height"].doubleValue};
  if ([name isEqual:@"rect"])
    return [NSValue valueWithCGRect:(CGRect){point, size}];
  if ([name isEqual:@"point"])
    return [NSValue valueWithCGPoint:point];
  if ([name isEqual:@"size"])
    return [NSValue valueWithCGSize:size];
  if ([name isEqual:@"inset"])
    return [NSValue
        valueWithUIEdgeInsets:UIEdgeInsetsMake(element[@"minY"].doubleValue,
                                               element[@"minX"].doubleValue,
                                               element[@"maxY"].doubleValue,
                                               element[@"maxX"].doubleValue)];
  if (isAmong(name, @"integer real"))
    return @(element[@"value"].doubleValue);
  if (isAmong(name, @"string mutableString"))
    return [element.text copy];
  if ([name isEqual:@"date"])
    return [NSDate dateWithTimeIntervalSinceReferenceDate:
                       element[@"timeIntervalSinceReferenceDate"].doubleValue];
  if ([name isEqual:@"autoresizingMask"])
    return autoresizingMaskOf(element);
  return [name isEqual:@"color"] ? colorOf(element) : nil;
}

static void applyRuntimeAttribute(_UIElement *element, id object) {
  NSString *type = element[@"type"], *text = element[@"value"];
  id value = element.children.count      ? valueOf(element.children[0])
             : [type isEqual:@"boolean"] ? @(text.boolValue)
             : [type isEqual:@"image"]   ? [UIImage imageNamed:text]
                                         : text;
  @try {
    [object setValue:value forKeyPath:element[@"keyPath"]];
  } @catch (NSException *exception) {
    warnOnce(
        @"%@: Failed to set (%@) user defined inspected property on (%@): %@",
        element.fileName, element[@"keyPath"], [object class],
        exception.reason);
  }
}

BOOL applyValue(_UIElement *element, id object) {
  NSString *name = element.name;
  BOOL isButton = [object isKindOfClass:UIButton.class];
  id value =
      [element[@"key"] isEqual:@"canvasLocation"] ? nil : valueOf(element);
  if (value) {
    if (!isNoProperty(element[@"key"]))
      applyProperty(object, element[@"key"], value, element);
  } else if ([name isEqual:@"frame"] && element[@"width"] &&
             element[@"height"] && !element[@"maxX"] && !element[@"maxY"]) {
    // Xcode 8 wrote a frame so.
    [object setFrame:CGRectMake(element[@"minX"].doubleValue,
                                element[@"minY"].doubleValue,
                                element[@"width"].doubleValue,
                                element[@"height"].doubleValue)];
  } else if ([name isEqual:@"fontDescription"]) {
    applyProperty(isButton ? [object titleLabel] : object, @"font",
                  fontOf(element), element);
  } else if (isButton && isAmong(name, @"state buttonConfiguration")) {
    applyButtonState(element, object);
  } else if ([name isEqual:@"textInputTraits"]) {
    applyAttributes(element, object);
  } else if ([name isEqual:@"accessibility"]) {
    applyProperty(object, @"accessibilityLabel", element[@"label"], element);
    applyProperty(object, @"accessibilityIdentifier", element[@"identifier"],
                  element);
  } else if ([name isEqual:@"segments"]) {
    for (_UIElement *segment in element.children)
      [object insertSegmentWithTitle:segment[@"title"]
                             atIndex:NSNotFound
                            animated:NO];
  } else if ([name isEqual:@"userDefinedRuntimeAttributes"]) {
    for (_UIElement *attribute in element.children)
      applyRuntimeAttribute(attribute, object);
  } else {
    return isAmong(
               name,
               @"nil color point layoutGuides freeformSimulatedSizeMetrics") ||
           [name hasPrefix:@"simulated"];
  }
  return YES;
}
