RULE_SETS += srd5
srd5dir = $(plugindir)/srd5
srd5_LTLIBRARIES = plugins/srd5/srd5.la
dist_srd5_DATA = plugins/srd5/rules.yaml
plugins_srd5_srd5_la_SOURCES = \
	plugins/srd5/classes.c \
	plugins/srd5/downtime.c \
	plugins/srd5/exhaustion.c \
	plugins/srd5/expenses.c \
	plugins/srd5/foundry/actor.c \
	plugins/srd5/foundry/effects.c \
	plugins/srd5/foundry/foundry.h \
	plugins/srd5/foundry/nodes.c \
	plugins/srd5/hit_dice.c \
	plugins/srd5/hit_points.c \
	plugins/srd5/levels.c \
	plugins/srd5/plans.c \
	plugins/srd5/projects.c \
	plugins/srd5/resting.c \
	plugins/srd5/spell_slots.c \
	plugins/srd5/srd5.c \
	plugins/srd5/srd5.h
plugins_srd5_srd5_la_LDFLAGS = $(MODULE_FLAGS)
