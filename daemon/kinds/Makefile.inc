libdaemon_a_SOURCES += \
	daemon/kinds/activity.c daemon/kinds/activity.h \
	daemon/kinds/arc.c daemon/kinds/arc.h \
	daemon/kinds/character.c daemon/kinds/character.h \
	daemon/kinds/fit.c daemon/kinds/fit.h \
	daemon/kinds/note.c daemon/kinds/note.h \
	daemon/kinds/payment.c daemon/kinds/payment.h \
	daemon/kinds/purse.c daemon/kinds/purse.h \
	daemon/kinds/reminder.c daemon/kinds/reminder.h \
	daemon/kinds/session.c daemon/kinds/session.h \
	daemon/kinds/todo.c daemon/kinds/todo.h
