libdaemon_a_SOURCES += \
	daemon/pages/calendar.c \
	daemon/pages/characters.c \
	daemon/pages/chronicle.c daemon/pages/chronicle.h \
	daemon/pages/growth.c \
	daemon/pages/lore.c \
	daemon/pages/page.c \
	daemon/pages/private.h \
	daemon/pages/sessions.c \
	daemon/pages/story.c \
	daemon/pages/ties.c \
	daemon/pages/vault.c

nodist_libdaemon_a_SOURCES += daemon/pages/chronicle_style.c
EXTRA_DIST += daemon/pages/chronicle.css
CLEANFILES += daemon/pages/chronicle_style.c

daemon/pages/chronicle_style.c: daemon/pages/chronicle.css build-aux/embed
	$(AM_V_GEN)$(MKDIR_P) daemon/pages && \
		$(srcdir)/build-aux/embed chronicle_style $(srcdir)/daemon/pages/chronicle.css >$@.tmp && mv $@.tmp $@
