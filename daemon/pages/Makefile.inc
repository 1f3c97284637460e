libdaemon_a_SOURCES += \
	daemon/pages/arcs.c \
	daemon/pages/calendar.c \
	daemon/pages/characters.c \
	daemon/pages/chronicle.c daemon/pages/chronicle.h \
	daemon/pages/growth.c \
	daemon/pages/layouts.c daemon/pages/layouts.h \
	daemon/pages/lore.c \
	daemon/pages/notes.c \
	daemon/pages/page.c daemon/pages/page.h \
	daemon/pages/part.c daemon/pages/part.h \
	daemon/pages/parts.h \
	daemon/pages/passes.h \
	daemon/pages/sessions.c \
	daemon/pages/site.c \
	daemon/pages/tale.c daemon/pages/tale.h \
	daemon/pages/ties.c \
	daemon/pages/vault.c

nodist_libdaemon_a_SOURCES += daemon/pages/chronicle_style.c
EXTRA_DIST += daemon/pages/chronicle.css
CLEANFILES += daemon/pages/chronicle_style.c

daemon/pages/chronicle_style.c: daemon/pages/chronicle.css build-aux/embed
	$(AM_V_GEN)$(MKDIR_P) daemon/pages && \
		$(srcdir)/build-aux/embed chronicle_style $(srcdir)/daemon/pages/chronicle.css >$@.tmp && mv $@.tmp $@
