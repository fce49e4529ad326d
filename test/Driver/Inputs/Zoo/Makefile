# make OBJC=objc-rewrite-cc CC=objc-rewrite-cc
CPPFLAGS = -MMD -MP -DMEALS=3
CFLAGS = -std=gnu11 -Wall -Werror
OBJCFLAGS = -fobjc-arc -fmodules -Wall -Werror
LDLIBS = -framework Foundation -lobjc
objects = main.o Animal.o Animal+Sound.o Letters.o meals.o keepers.o

zoo: $(objects)
	$(OBJC) $^ $(LDLIBS) -o $@

%.o: %.mm
	$(OBJC) $(OBJCFLAGS) $(CPPFLAGS) -c $< -o $@

-include $(objects:.o=.d)
