if HAVE_LUA
PLAIN_PLUGINS += lua
luadir = $(plugindir)/lua
lua_LTLIBRARIES = plugins/lua/lua.la
endif
plugins_lua_lua_la_SOURCES = \
	plugins/lua/budget.c \
	plugins/lua/commands.c \
	plugins/lua/declare.c \
	plugins/lua/hooks.c \
	plugins/lua/lore.c \
	plugins/lua/order.c \
	plugins/lua/patterns.c \
	plugins/lua/play.c \
	plugins/lua/records.c \
	plugins/lua/run.c \
	plugins/lua/sandbox.c \
	plugins/lua/script.h \
	plugins/lua/values.c \
	plugins/lua/words.c \
	plugins/lua/world.c
plugins_lua_lua_la_LDFLAGS = $(MODULE_FLAGS)
plugins_lua_lua_la_LIBADD = $(LUA_LIBS)
scriptkitdir = $(pkgdatadir)/lua
dist_scriptkit_DATA = plugins/lua/campaignd.lua plugins/lua/luacheckrc
