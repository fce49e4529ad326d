add_foundation_component(Loading
  ARC Load.m NSURLConnection.m NSURLProtocol.m NSURLRequest.m NSURLResponse.m
      NSURLSession.m)
