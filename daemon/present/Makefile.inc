libdaemon_a_SOURCES += \
	daemon/present/agenda.c daemon/present/agenda.h \
	daemon/present/almanac.c daemon/present/almanac.h \
	daemon/present/briefing.c daemon/present/briefing.h \
	daemon/present/character_list.c daemon/present/character_list.h \
	daemon/present/character_sheet.c daemon/present/character_sheet.h \
	daemon/present/letter.c daemon/present/letter.h \
	daemon/present/list.c daemon/present/list.h \
	daemon/present/lore_sheet.c daemon/present/lore_sheet.h \
	daemon/present/markup.c daemon/present/markup.h \
	daemon/present/odds.c daemon/present/odds.h \
	daemon/present/openrpc.c daemon/present/openrpc.h \
	daemon/present/outlook.c daemon/present/outlook.h \
	daemon/present/pager.c daemon/present/pager.h \
	daemon/present/prose.c daemon/present/prose.h \
	daemon/present/schedule.c daemon/present/schedule.h \
	daemon/present/svg_chart.c daemon/present/svg_chart.h
