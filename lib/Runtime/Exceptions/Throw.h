#pragma once

/// Stops a program whose exceptions go to another C++ library than ours do.
void checkCxxLibrary();

/// Makes std::terminate report an Objective-C exception that nothing caught.
void installTerminateHandler();
