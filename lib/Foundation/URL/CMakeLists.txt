add_foundation_component(URL
  ARC Contents.mm FilePath.mm FileURLs.mm NSURL.mm NSURLComponents.mm Parts.mm
      PercentEncoding.mm URLPaths.mm
  CXX Reference.cpp)
