RULE_SETS += forged
forgeddir = $(plugindir)/forged
forged_LTLIBRARIES = plugins/forged/forged.la
dist_forged_DATA = plugins/forged/rules.yaml
plugins_forged_forged_la_LDFLAGS = $(MODULE_FLAGS)
plugins_forged_forged_la_SOURCES = \
	plugins/forged/advancement.c \
	plugins/forged/character.c \
	plugins/forged/check.c \
	plugins/forged/combat/bleeding.c \
	plugins/forged/combat/blow.c \
	plugins/forged/combat/combat.h \
	plugins/forged/combat/declaration.c \
	plugins/forged/combat/fight.c \
	plugins/forged/combat/gear.c \
	plugins/forged/combat/round.c \
	plugins/forged/combat/stance.c \
	plugins/forged/downtime.c \
	plugins/forged/experience.c \
	plugins/forged/forged.h \
	plugins/forged/hero_points.c \
	plugins/forged/plugin.c \
	plugins/forged/rest.c \
	plugins/forged/story.c
