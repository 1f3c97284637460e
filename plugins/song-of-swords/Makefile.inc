RULE_SETS += song-of-swords
swordsdir = $(plugindir)/song-of-swords
swords_LTLIBRARIES = plugins/song-of-swords/song-of-swords.la
dist_swords_DATA = plugins/song-of-swords/rules.yaml
plugins_song_of_swords_song_of_swords_la_LDFLAGS = $(MODULE_FLAGS)
plugins_song_of_swords_song_of_swords_la_SOURCES = \
	plugins/song-of-swords/die_table.c \
	plugins/song-of-swords/die_table.h \
	plugins/song-of-swords/plugin.c \
	plugins/song-of-swords/sheet/body.c \
	plugins/song-of-swords/sheet/body.h \
	plugins/song-of-swords/sheet/character.c \
	plugins/song-of-swords/sheet/character.h \
	plugins/song-of-swords/sheet/fatigue.c \
	plugins/song-of-swords/sheet/schools.c \
	plugins/song-of-swords/sheet/wounds.c \
	plugins/song-of-swords/shooting/attack.c \
	plugins/song-of-swords/shooting/attack.h \
	plugins/song-of-swords/shooting/landing.c \
	plugins/song-of-swords/shooting/landing.h \
	plugins/song-of-swords/shooting/melee_shot.c \
	plugins/song-of-swords/shooting/odds.c \
	plugins/song-of-swords/shooting/ranged.c \
	plugins/song-of-swords/shooting/shoot.c \
	plugins/song-of-swords/shooting/weapon.c \
	plugins/song-of-swords/shooting/weapon.h \
	plugins/song-of-swords/skirmish/actions.c \
	plugins/song-of-swords/skirmish/aim.c \
	plugins/song-of-swords/skirmish/bouts.c \
	plugins/song-of-swords/skirmish/cover.c \
	plugins/song-of-swords/skirmish/initiative.c \
	plugins/song-of-swords/skirmish/movement.c \
	plugins/song-of-swords/skirmish/pairs.c \
	plugins/song-of-swords/skirmish/show.c \
	plugins/song-of-swords/skirmish/skirmish.c \
	plugins/song-of-swords/skirmish/skirmish.h \
	plugins/song-of-swords/skirmish/turns.c \
	plugins/song-of-swords/swords.c \
	plugins/song-of-swords/swords.h
