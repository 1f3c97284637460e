libdaemon_a_SOURCES += \
	daemon/rules/core_field.h \
	daemon/rules/field.c daemon/rules/field.h \
	daemon/rules/layer.c daemon/rules/layer.h \
	daemon/rules/own_fields.c daemon/rules/own_fields.h \
	daemon/rules/presets.c daemon/rules/presets.h \
	daemon/rules/rulebook.c daemon/rules/rulebook.h daemon/rules/rulebook_read.c
