libdaemon_a_SOURCES += \
	daemon/import/calendar/calendar_file.c daemon/import/calendar/calendar_file.h \
	daemon/import/calendar/donjon.c daemon/import/calendar/donjon.h \
	daemon/import/calendar/fantasy_calendar.c daemon/import/calendar/fantasy_calendar.h \
	daemon/import/calendar/fantasy_events.c daemon/import/calendar/fantasy_events.h \
	daemon/import/calendar/fantasy_secrets.c daemon/import/calendar/fantasy_secrets.h \
	daemon/import/calendar/foreign.c daemon/import/calendar/foreign.h \
	daemon/import/calendar/formats.c daemon/import/calendar/formats.h \
	daemon/import/calendar/notes.c daemon/import/calendar/notes.h \
	daemon/import/calendar/simple_calendar.c daemon/import/calendar/simple_calendar.h \
	daemon/import/character_file.c \
	daemon/import/characters.c \
	daemon/import/columns.c \
	daemon/import/import.c daemon/import/import.h \
	daemon/import/ledger.c daemon/import/ledger.h \
	daemon/import/ledger_posting.c \
	daemon/import/ledger_repeats.c \
	daemon/import/private.h \
	daemon/import/spreadsheet/spreadsheet.c daemon/import/spreadsheet/spreadsheet.h \
	daemon/import/spreadsheet/values.c \
	daemon/import/text/encoding.c daemon/import/text/encoding.h \
	daemon/import/text/html_text.c daemon/import/text/html_text.h
