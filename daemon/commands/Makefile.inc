libdaemon_a_SOURCES += \
	daemon/commands/belongings/coins.c \
	daemon/commands/belongings/debt.c \
	daemon/commands/belongings/item.c \
	daemon/commands/campaigns/campaign.c \
	daemon/commands/campaigns/export.c daemon/commands/campaigns/export.h \
	daemon/commands/campaigns/import.c \
	daemon/commands/campaigns/lifecycle.c \
	daemon/commands/campaigns/prep.c \
	daemon/commands/campaigns/restore.c \
	daemon/commands/campaigns/status.c daemon/commands/campaigns/status.h \
	daemon/commands/campaigns/todo.c daemon/commands/campaigns/todo.h \
	daemon/commands/catalog.c \
	daemon/commands/characters/character.c \
	daemon/commands/characters/group.c \
	daemon/commands/characters/value.c daemon/commands/characters/value.h \
	daemon/commands/characters/value_reading.c \
	daemon/commands/daemon/completion.c \
	daemon/commands/daemon/daemon.c \
	daemon/commands/daemon/page.c \
	daemon/commands/journal/amend.c \
	daemon/commands/journal/chart.c \
	daemon/commands/journal/dated.c \
	daemon/commands/journal/follow.c daemon/commands/journal/follow.h \
	daemon/commands/journal/log.c \
	daemon/commands/journal/recap.c \
	daemon/commands/journal/report.c \
	daemon/commands/journal/search.c \
	daemon/commands/journal/undo.c \
	daemon/commands/journal/verify.c \
	daemon/commands/notify/notify.c \
	daemon/commands/notify/outbox.c \
	daemon/commands/notify/targets.c daemon/commands/notify/targets.h \
	daemon/commands/play/condition.c \
	daemon/commands/play/counter.c \
	daemon/commands/play/play.c \
	daemon/commands/play/run.c \
	daemon/commands/players/gateway.c \
	daemon/commands/players/invite.c \
	daemon/commands/players/only.c \
	daemon/commands/players/player.c \
	daemon/commands/players/request.c \
	daemon/commands/players/reveal.c \
	daemon/commands/questions/attendance.c \
	daemon/commands/questions/find.c \
	daemon/commands/questions/forecast.c \
	daemon/commands/questions/total.c \
	daemon/commands/rules/add_on.c \
	daemon/commands/rules/files.c daemon/commands/rules/files.h \
	daemon/commands/rules/rules.c daemon/commands/rules/rules.h \
	daemon/commands/story/arc.c \
	daemon/commands/story/arc_reading.c \
	daemon/commands/story/note.c \
	daemon/commands/story/session.c \
	daemon/commands/time/downtime.c \
	daemon/commands/time/pace.c \
	daemon/commands/time/remind.c \
	daemon/commands/time/rest.c \
	daemon/commands/time/routine.c \
	daemon/commands/time/time.c \
	daemon/commands/world/field.c \
	daemon/commands/world/lore.c \
	daemon/commands/world/place.c \
	daemon/commands/world/relation.c \
	daemon/commands/world/table.c \
	daemon/commands/world/table_roll.c \
	daemon/commands/world/track.c
