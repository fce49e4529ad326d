#import <MapKit/MapKit.h>
