libdaemon_a_SOURCES += \
	daemon/export/export.h \
	daemon/export/read.c \
	daemon/export/write.c
