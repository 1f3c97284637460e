libdaemon_a_SOURCES += \
	daemon/kinds/absence.c daemon/kinds/absence.h \
	daemon/kinds/activity.c daemon/kinds/activity.h \
	daemon/kinds/arc.c daemon/kinds/arc.h \
	daemon/kinds/character.c daemon/kinds/character.h \
	daemon/kinds/counter.c daemon/kinds/counter.h \
	daemon/kinds/group.c daemon/kinds/group.h \
	daemon/kinds/holder.c daemon/kinds/holder.h \
	daemon/kinds/item.c daemon/kinds/item.h \
	daemon/kinds/note.c daemon/kinds/note.h \
	daemon/kinds/payment.c daemon/kinds/payment.h \
	daemon/kinds/player.c daemon/kinds/player.h \
	daemon/kinds/purse.c daemon/kinds/purse.h \
	daemon/kinds/reminder.c daemon/kinds/reminder.h \
	daemon/kinds/reveal.c daemon/kinds/reveal.h \
	daemon/kinds/session.c daemon/kinds/session.h \
	daemon/kinds/todo.c daemon/kinds/todo.h \
	daemon/kinds/world.c daemon/kinds/world.h
