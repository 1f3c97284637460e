libdaemon_a_SOURCES += \
	daemon/pages/live/assets.c daemon/pages/live/assets.h \
	daemon/pages/live/form.c daemon/pages/live/form.h \
	daemon/pages/live/frame.c daemon/pages/live/frame.h \
	daemon/pages/live/outcome.c daemon/pages/live/outcome.h \
	daemon/pages/live/post.c daemon/pages/live/post.h \
	daemon/pages/live/router.c daemon/pages/live/router.h \
	daemon/pages/live/screen.c daemon/pages/live/screen.h \
	daemon/pages/live/player/belongings.c \
	daemon/pages/live/player/downtime.c \
	daemon/pages/live/player/news.c \
	daemon/pages/live/player/notes.c \
	daemon/pages/live/player/reading.c \
	daemon/pages/live/player/requests.c \
	daemon/pages/live/player/screens.h \
	daemon/pages/live/player/search.c \
	daemon/pages/live/player/sheet.c \
	daemon/pages/live/player/vitals.c

# assets.c serves these by their places in this list: the script, the icon, and then style sheets.
LIVE_FILES = \
	daemon/pages/live/live.js \
	daemon/pages/live/icon.svg \
	daemon/pages/live/live.css

nodist_libdaemon_a_SOURCES += daemon/pages/live/live_files.c
EXTRA_DIST += $(LIVE_FILES)
CLEANFILES += daemon/pages/live/live_files.c

daemon/pages/live/live_files.c: $(LIVE_FILES) build-aux/embed Makefile
	$(AM_V_GEN)$(MKDIR_P) daemon/pages/live && \
		(cd $(srcdir) && build-aux/embed live_files $(LIVE_FILES)) >$@.tmp && mv $@.tmp $@
