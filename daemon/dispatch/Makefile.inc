libdaemon_a_SOURCES += \
	daemon/dispatch/approval.c daemon/dispatch/approval.h \
	daemon/dispatch/arguments.c daemon/dispatch/arguments.h \
	daemon/dispatch/caller.c daemon/dispatch/caller.h \
	daemon/dispatch/catalog.c daemon/dispatch/catalog.h \
	daemon/dispatch/command.h \
	daemon/dispatch/completion.c daemon/dispatch/completion.h \
	daemon/dispatch/entering.c daemon/dispatch/entering.h \
	daemon/dispatch/request.c daemon/dispatch/request.h \
	daemon/dispatch/rights.c daemon/dispatch/rights.h \
	daemon/dispatch/route.c \
	daemon/dispatch/safeguards.c daemon/dispatch/safeguards.h \
	daemon/dispatch/seats.c daemon/dispatch/seats.h \
	daemon/dispatch/service.c daemon/dispatch/service.h \
	daemon/dispatch/suggestions.c daemon/dispatch/suggestions.h \
	daemon/dispatch/table.c daemon/dispatch/table.h \
	daemon/dispatch/transaction.c daemon/dispatch/transaction.h \
	daemon/dispatch/uploads.c daemon/dispatch/uploads.h
