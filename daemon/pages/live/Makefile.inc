libdaemon_a_SOURCES += \
	daemon/pages/live/assets.c daemon/pages/live/assets.h \
	daemon/pages/live/form.c daemon/pages/live/form.h \
	daemon/pages/live/frame.c daemon/pages/live/frame.h \
	daemon/pages/live/outcome.c daemon/pages/live/outcome.h \
	daemon/pages/live/post.c daemon/pages/live/post.h \
	daemon/pages/live/router.c daemon/pages/live/router.h \
	daemon/pages/live/screen.c daemon/pages/live/screen.h \
	daemon/pages/live/generated/answer.c daemon/pages/live/generated/answer.h \
	daemon/pages/live/generated/command_form.c daemon/pages/live/generated/command_form.h \
	daemon/pages/live/generated/index.c \
	daemon/pages/live/generated/inputs.c daemon/pages/live/generated/inputs.h \
	daemon/pages/live/generated/order.c daemon/pages/live/generated/order.h \
	daemon/pages/live/generated/wording.c daemon/pages/live/generated/wording.h \
	daemon/pages/live/gm/decide.c \
	daemon/pages/live/gm/deeds.c \
	daemon/pages/live/gm/journal.c \
	daemon/pages/live/gm/more.c \
	daemon/pages/live/gm/panels.c daemon/pages/live/gm/panels.h \
	daemon/pages/live/gm/party.c \
	daemon/pages/live/gm/players.c \
	daemon/pages/live/gm/prep.c \
	daemon/pages/live/gm/reveal.c \
	daemon/pages/live/gm/screens.h \
	daemon/pages/live/gm/table.c \
	daemon/pages/live/gm/tracks.c \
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
	daemon/pages/live/live.css \
	daemon/pages/live/gm/gm.css

nodist_libdaemon_a_SOURCES += daemon/pages/live/live_files.c
EXTRA_DIST += $(LIVE_FILES)
CLEANFILES += daemon/pages/live/live_files.c

daemon/pages/live/live_files.c: $(LIVE_FILES) build-aux/embed Makefile
	$(AM_V_GEN)$(MKDIR_P) daemon/pages/live && \
		(cd $(srcdir) && build-aux/embed live_files $(LIVE_FILES)) >$@.tmp && mv $@.tmp $@
