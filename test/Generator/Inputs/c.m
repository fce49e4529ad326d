static unsigned oldStyle(small, real) signed char small; float real; { return small + (unsigned)real; }
