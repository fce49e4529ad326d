#import <UIKit/UICollectionView.h>
