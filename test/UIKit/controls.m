// Controls, text, bars and the older alerts answer a script.
// RUN: objc-rewrite-cc -fobjc-arc -Wall -Werror %s -framework UIKit -o %t
// RUN: env OBJC_APP_SCRIPT='tap Off; slide 7; drag 310 215 15 215; tap +; tap -; tap -; tap Two; tap Two; tap 300 350; select 1 2; \
// RUN:   tap Name; type ab; backspace; return; tap Notes; type !; tap Search; type q; return; \
// RUN:   tap Trash; type secret; tap Yes; tap Action; tap Erase; tap Camera; tap Cancel; tree; quit' %t | FileCheck %s --match-full-lines
#import "Inputs/App.h"
#import <UIKit/UISwitch.h>

@interface Screen : UIViewController <UIPickerViewDataSource, UIPickerViewDelegate, UITextFieldDelegate, UITextViewDelegate, UISearchBarDelegate,
                                      UIActionSheetDelegate>
@end
@implementation Screen
- (id)add:(UIView *)view {
  view.frame = CGRectMake(0, 150 + 50 * self.view.subviews.count, 325, 30);
  [self.view addSubview:view];
  if ([view isKindOfClass:UIControl.class])
    [(UIControl *)view addTarget:self action:@selector(changed:) forControlEvents:UIControlEventValueChanged];
  return view;
}
- (UIBarButtonItem *)item:(UIBarButtonSystemItem)item action:(SEL)action {
  return [[UIBarButtonItem alloc] initWithBarButtonSystemItem:item target:self action:action];
}

- (void)viewDidLoad {
  [self add:[UISwitch new]];
  UISlider *slider = [self add:[UISlider new]];
  slider.maximumValue = 5;
  slider.continuous = NO;
  [[self add:[UIStepper new]] setWraps:YES];
  [self add:[[UISegmentedControl alloc] initWithItems:@[ @"One", @"Two" ]]];
  [[self add:[UIPageControl new]] setNumberOfPages:3];
  UIPickerView *picker = [self add:[UIPickerView new]];
  picker.dataSource = self;
  picker.delegate = self;
  UITextField *field = [self add:[UITextField new]];
  field.placeholder = @"Name";
  field.delegate = self;
  UITextView *notes = [self add:[UITextView new]];
  notes.text = @"Notes";
  notes.delegate = self;
  UISearchBar *search = [UISearchBar new];
  search.placeholder = @"Search";
  search.delegate = self;
  self.navigationItem.titleView = search;
  [[self add:[UIProgressView new]] setProgress:3 animated:YES];
  [[self add:[UIActivityIndicatorView new]] stopAnimating];
  self.toolbarItems = @[
    [self item:UIBarButtonSystemItemTrash action:@selector(alert)], [self item:UIBarButtonSystemItemAction action:@selector(sheet)],
    [self item:UIBarButtonSystemItemCamera action:@selector(photo)]
  ];
  self.navigationController.toolbarHidden = NO;
  for (NSString *name in @[ UIKeyboardWillShowNotification, UIKeyboardDidHideNotification ])
    [NSNotificationCenter.defaultCenter addObserver:self selector:@selector(keyboard:) name:name object:nil];
}

- (void)changed:(id)control {
  NSString *key = @{@"UISwitch" : @"on", @"UISegmentedControl" : @"selectedSegmentIndex", @"UIPageControl" : @"currentPage"}[[control class].description];
  SHOW(@"%@ %@", [control class], [control valueForKey:key ?: @"value"]);
}
// CHECK: UISwitch 1
// CHECK-NEXT: UISlider 5
// CHECK-NEXT: UISlider 0
// CHECK-NEXT: UIStepper 1
// CHECK-NEXT: UIStepper 0
// CHECK-NEXT: UIStepper 100
// CHECK-NEXT: UISegmentedControl 1
// CHECK-NEXT: UIPageControl 1

- (NSInteger)numberOfComponentsInPickerView:(UIPickerView *)picker { return 2; }
- (NSInteger)pickerView:(UIPickerView *)picker numberOfRowsInComponent:(NSInteger)component { return 3; }
- (NSString *)pickerView:(UIPickerView *)picker titleForRow:(NSInteger)row forComponent:(NSInteger)component { return @(component * 10 + row).stringValue; }
- (void)pickerView:(UIPickerView *)picker didSelectRow:(NSInteger)row inComponent:(NSInteger)component {
  SHOW(@"picked %ld", [picker selectedRowInComponent:component]); // CHECK-NEXT: picked 2
}

- (void)keyboard:(NSNotification *)note { SHOW(@"keyboard at %g", [note.userInfo[UIKeyboardFrameEndUserInfoKey] CGRectValue].origin.y); }
// CHECK-NEXT: keyboard at 407
- (BOOL)textFieldShouldReturn:(UITextField *)field { SHOW(@"field %@", field.text); return [field resignFirstResponder]; } // CHECK-NEXT: field a
// CHECK-NEXT: keyboard at 667
// CHECK-NEXT: keyboard at 407
- (void)textViewDidChange:(UITextView *)view { SHOW(@"%@", view.text); } // CHECK-NEXT: Notes!
- (void)searchBarSearchButtonClicked:(UISearchBar *)bar { SHOW(@"search %@", bar.text); } // CHECK-NEXT: search q

- (void)alert {
  UIAlertView *alert = [[UIAlertView alloc] initWithTitle:@"Sure?" message:nil delegate:self cancelButtonTitle:@"No" otherButtonTitles:@"Maybe", @"Yes", nil];
  alert.alertViewStyle = UIAlertViewStyleSecureTextInput;
  [alert show];
}
- (void)alertView:(UIAlertView *)alert didDismissWithButtonIndex:(NSInteger)index {
  SHOW(@"alert %ld %@", index, [alert textFieldAtIndex:0].text); // CHECK-NEXT: alert 2 secret
}
// CHECK-NEXT: keyboard at 667
- (void)sheet {
  [[[UIActionSheet alloc] initWithTitle:nil delegate:self cancelButtonTitle:@"Keep" destructiveButtonTitle:@"Erase" otherButtonTitles:nil] showInView:self.view];
}
- (void)actionSheet:(UIActionSheet *)sheet clickedButtonAtIndex:(NSInteger)index {
  SHOW(@"sheet %d %ld", index == sheet.destructiveButtonIndex, sheet.cancelButtonIndex); // CHECK-NEXT: sheet 1 1
}
- (void)photo { [self presentViewController:[UIImagePickerController new] animated:YES completion:nil]; }
@end

// CHECK: UISwitch (0 150; 51 31) "On"
// CHECK: UILabel (162.5 -1; 162.5 32) "12"
// CHECK: UIProgressView (0 550; 325 30) "1"
// CHECK-NEXT: UIActivityIndicatorView (0 600; 325 30) hidden
// CHECK: UIToolbar (0 623; 375 44)
// CHECK-NOT: {{.}}
