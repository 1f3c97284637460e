RULE_SETS += sword-and-swarm
swordandswarmdir = $(plugindir)/sword-and-swarm
swordandswarm_LTLIBRARIES = plugins/sword-and-swarm/sword-and-swarm.la
dist_swordandswarm_DATA = plugins/sword-and-swarm/rules.yaml
plugins_sword_and_swarm_sword_and_swarm_la_LDFLAGS = $(MODULE_FLAGS)
plugins_sword_and_swarm_sword_and_swarm_la_SOURCES = \
	plugins/sword-and-swarm/character.c \
	plugins/sword-and-swarm/climbing.c \
	plugins/sword-and-swarm/experience.c \
	plugins/sword-and-swarm/languages.c \
	plugins/sword-and-swarm/load.c \
	plugins/sword-and-swarm/periods.c \
	plugins/sword-and-swarm/plugin.c \
	plugins/sword-and-swarm/proficiencies.c \
	plugins/sword-and-swarm/resting.c \
	plugins/sword-and-swarm/swarm.h \
	plugins/sword-and-swarm/treasure.c \
	plugins/sword-and-swarm/trials.c
