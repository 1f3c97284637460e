libdaemon_a_SOURCES += \
	daemon/base/arithmetic.h \
	daemon/base/calendar/calendar.c daemon/base/calendar/calendar.h \
	daemon/base/calendar/dates.c daemon/base/calendar/dates.h \
	daemon/base/calendar/dates_parse.c \
	daemon/base/calendar/definition.h \
	daemon/base/calendar/duration.c \
	daemon/base/calendar/leap.c daemon/base/calendar/leap.h \
	daemon/base/calendar/read.c \
	daemon/base/calendar/read_parts.c daemon/base/calendar/read_parts.h \
	daemon/base/calendar/sky.c daemon/base/calendar/sky.h \
	daemon/base/calendar/types.h \
	daemon/base/document/document.c daemon/base/document/document.h \
	daemon/base/document/yaml.c \
	daemon/base/files.c daemon/base/files.h \
	daemon/base/formula/dice.c daemon/base/formula/dice.h \
	daemon/base/formula/formula.c daemon/base/formula/formula.h \
	daemon/base/formula/inputs.h \
	daemon/base/formula/parse.c \
	daemon/base/formula/steps.h \
	daemon/base/guard.c daemon/base/guard.h \
	daemon/base/linux.c daemon/base/linux.h \
	daemon/base/log.c daemon/base/log.h \
	daemon/base/markdown/lines.c \
	daemon/base/markdown/markdown.c daemon/base/markdown/markdown.h \
	daemon/base/random.c daemon/base/random.h \
	daemon/base/vault_format.h \
	daemon/base/wikilink.c daemon/base/wikilink.h
