RULE_SETS += pf2
pf2dir = $(plugindir)/pf2
pf2_LTLIBRARIES = plugins/pf2/pf2.la
dist_pf2_DATA = plugins/pf2/rules.yaml
plugins_pf2_pf2_la_SOURCES = \
	plugins/pf2/bulk.c \
	plugins/pf2/checks.c \
	plugins/pf2/commands.c \
	plugins/pf2/downtime/craft.c \
	plugins/pf2/downtime/downtime.c \
	plugins/pf2/downtime/downtime.h \
	plugins/pf2/downtime/earn.c \
	plugins/pf2/downtime/retrain.c \
	plugins/pf2/downtime/subsist.c \
	plugins/pf2/dying.c \
	plugins/pf2/encounters.c \
	plugins/pf2/hero_points.c \
	plugins/pf2/hit_points.c \
	plugins/pf2/import/build.c \
	plugins/pf2/import/build.h \
	plugins/pf2/import/foundry.c \
	plugins/pf2/import/foundry.h \
	plugins/pf2/import/foundry_attributes.c \
	plugins/pf2/import/foundry_items.c \
	plugins/pf2/import/pathbuilder.c \
	plugins/pf2/levels.c \
	plugins/pf2/living.c \
	plugins/pf2/money.c \
	plugins/pf2/party.c \
	plugins/pf2/pf2.h \
	plugins/pf2/plugin.c \
	plugins/pf2/resting.c \
	plugins/pf2/sheet.c \
	plugins/pf2/treasure.c \
	plugins/pf2/treat_wounds.c
plugins_pf2_pf2_la_LDFLAGS = $(MODULE_FLAGS)
