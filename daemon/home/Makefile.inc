libdaemon_a_SOURCES += \
	daemon/home/backups.c daemon/home/backups.h \
	daemon/home/files.c daemon/home/files.h \
	daemon/home/home.c daemon/home/home.h
