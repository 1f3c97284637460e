libdaemon_a_SOURCES += \
	daemon/store/amendments.h \
	daemon/store/append.c \
	daemon/store/copy.c daemon/store/copy.h \
	daemon/store/history.c \
	daemon/store/journal.c daemon/store/journal.h \
	daemon/store/marks.c daemon/store/marks.h \
	daemon/store/overlay.c daemon/store/overlay.h \
	daemon/store/references.c daemon/store/references.h \
	daemon/store/rows.c daemon/store/rows.h \
	daemon/store/seal.c daemon/store/seal.h \
	daemon/store/seen.c daemon/store/seen.h \
	daemon/store/sql.c daemon/store/sql.h \
	daemon/store/steps.c daemon/store/steps.h \
	daemon/store/store.c daemon/store/store.h \
	daemon/store/types.c daemon/store/types.h \
	daemon/store/values.c daemon/store/values.h \
	daemon/store/verify.c daemon/store/verify.h
