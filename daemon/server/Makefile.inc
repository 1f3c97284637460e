libdaemon_a_SOURCES += \
	daemon/server/admission.c daemon/server/admission.h \
	daemon/server/client.c daemon/server/client.h \
	daemon/server/connection.c daemon/server/connection.h \
	daemon/server/detach.c daemon/server/detach.h \
	daemon/server/listener.c daemon/server/listener.h \
	daemon/server/lock.c daemon/server/lock.h \
	daemon/server/pool.c daemon/server/pool.h \
	daemon/server/process.c daemon/server/process.h \
	daemon/server/rpc.c daemon/server/rpc.h \
	daemon/server/server.c daemon/server/server.h \
	daemon/server/settings.c daemon/server/settings.h \
	daemon/server/signals.c daemon/server/signals.h \
	daemon/server/supervisor.c daemon/server/supervisor.h \
	daemon/server/watch.c daemon/server/watch.h

bin_PROGRAMS += campaignd
campaignd_SOURCES = daemon/server/main.c
campaignd_LDADD = $(DAEMON_LIBS)
