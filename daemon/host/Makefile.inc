libdaemon_a_SOURCES += \
	daemon/host/add_ons.c daemon/host/add_ons.h \
	daemon/host/core_upgrade.c daemon/host/core_upgrade.h \
	daemon/host/descriptors.c daemon/host/descriptors.h \
	daemon/host/host.c daemon/host/host.h \
	daemon/host/host_compiled.c \
	daemon/host/host_layers.c \
	daemon/host/host_lore.c \
	daemon/host/host_play.c \
	daemon/host/host_records.c \
	daemon/host/host_tracks.c \
	daemon/host/host_words.c \
	daemon/host/loader.c daemon/host/loader.h \
	daemon/host/rule_set.h \
	daemon/host/translate.c daemon/host/translate.h \
	daemon/host/upgrade.c daemon/host/upgrade.h
