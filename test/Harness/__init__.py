"""Builds Objective-C programs through the rewriter and natively, and runs them."""
