# A game in YAML and Lua alone. There is nothing to compile.
if HAVE_LUA
GAMES += blades
bladesdir = $(plugindir)/blades
dist_blades_DATA = plugins/blades/game.lua plugins/blades/game.yaml
endif
