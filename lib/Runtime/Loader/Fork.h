#pragma once

/// Lets the child of a threaded program go on using the runtime.
void installForkHandlers();
