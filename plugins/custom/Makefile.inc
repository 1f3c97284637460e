RULE_SETS += custom
customdir = $(plugindir)/custom
custom_LTLIBRARIES = plugins/custom/custom.la
dist_custom_DATA = plugins/custom/rules.yaml
plugins_custom_custom_la_SOURCES = \
	plugins/custom/activities.c \
	plugins/custom/advancement.c \
	plugins/custom/beneath.c \
	plugins/custom/buying.c \
	plugins/custom/custom.c \
	plugins/custom/custom.h \
	plugins/custom/declare.c \
	plugins/custom/effects.c \
	plugins/custom/game.h \
	plugins/custom/order.c \
	plugins/custom/pass_on.c \
	plugins/custom/progress.c \
	plugins/custom/read.c \
	plugins/custom/read.h \
	plugins/custom/read_play.c \
	plugins/custom/read_rules.c \
	plugins/custom/read_values.c \
	plugins/custom/rests.c \
	plugins/custom/values.c
plugins_custom_custom_la_LDFLAGS = $(MODULE_FLAGS)
