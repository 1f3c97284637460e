libdaemon_a_SOURCES += \
	daemon/home/backups.c daemon/home/backups.h \
	daemon/home/home.c daemon/home/home.h \
	daemon/home/keeping.c \
	daemon/home/locks.c daemon/home/locks.h \
	daemon/home/moving.c \
	daemon/home/notes.c daemon/home/notes.h \
	daemon/home/opening.c \
	daemon/home/role.h \
	daemon/home/side_file.c daemon/home/side_file.h \
	daemon/home/state.h
