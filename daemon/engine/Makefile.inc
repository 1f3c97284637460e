libdaemon_a_SOURCES += \
	daemon/engine/audience.c daemon/engine/audience.h \
	daemon/engine/call.c daemon/engine/call.h \
	daemon/engine/campaign.c daemon/engine/campaign.h \
	daemon/engine/column.h \
	daemon/engine/dice.c daemon/engine/dice.h \
	daemon/engine/display.c daemon/engine/display.h \
	daemon/engine/frame.c daemon/engine/frame.h \
	daemon/engine/input.c daemon/engine/input.h \
	daemon/engine/journal/events.c daemon/engine/journal/events.h \
	daemon/engine/journal/journal.c daemon/engine/journal/journal.h \
	daemon/engine/journal/movements.c daemon/engine/journal/movements.h \
	daemon/engine/journal/rehearsal.c daemon/engine/journal/rehearsal.h \
	daemon/engine/journal/replay.c daemon/engine/journal/replay.h \
	daemon/engine/journal/secrecy.c daemon/engine/journal/secrecy.h \
	daemon/engine/journal/series.c daemon/engine/journal/series.h \
	daemon/engine/journal/soundness.c daemon/engine/journal/soundness.h \
	daemon/engine/journal/story.c daemon/engine/journal/story.h \
	daemon/engine/journal/undo.c daemon/engine/journal/undo.h \
	daemon/engine/journal/validate.c daemon/engine/journal/validate.h \
	daemon/engine/keys.h \
	daemon/engine/kind.c daemon/engine/kind.h \
	daemon/engine/layers.c daemon/engine/layers.h \
	daemon/engine/links.c daemon/engine/links.h \
	daemon/engine/mentions.c daemon/engine/mentions.h \
	daemon/engine/names.c daemon/engine/names.h \
	daemon/engine/records.c daemon/engine/records.h \
	daemon/engine/subjects.c daemon/engine/subjects.h \
	daemon/engine/time/clock.c daemon/engine/time/clock.h \
	daemon/engine/time/game_time.c daemon/engine/time/game_time.h \
	daemon/engine/time/pace.c daemon/engine/time/pace.h \
	daemon/engine/time/timers.c daemon/engine/time/timers.h \
	daemon/engine/values.c daemon/engine/values.h \
	daemon/engine/view.c daemon/engine/view.h
