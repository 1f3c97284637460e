libdaemon_a_SOURCES += \
	daemon/worker/channel.c daemon/worker/channel.h \
	daemon/worker/message.c daemon/worker/message.h \
	daemon/worker/worker.c daemon/worker/worker.h
