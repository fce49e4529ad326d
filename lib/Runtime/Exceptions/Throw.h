#pragma once

/// Makes std::terminate report an Objective-C exception that nothing caught.
void installTerminateHandler();
