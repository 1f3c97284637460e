# One build for the whole tree. Each folder's Makefile.inc adds to the lists below.
ACLOCAL_AMFLAGS = -I m4

plugindir = $(pkglibdir)

AM_CPPFLAGS = -include config.h -I$(srcdir) -I$(srcdir)/include \
	$(GLIB_CFLAGS:-I%=-isystem %) $(JANSSON_CFLAGS) $(SQLITE_CFLAGS) $(YAML_CFLAGS) \
	$(XML_CFLAGS:-I%=-isystem %) $(LUA_CFLAGS:-I%=-isystem %) $(CMARK_CFLAGS) \
	$(WEB_CFLAGS:-I%=-isystem %) \
	-DBINDIR='"$(bindir)"' -DPLUGINDIR='"$(plugindir)"' -DPKGDATADIR='"$(pkgdatadir)"' \
	-DSYSCONFDIR='"$(sysconfdir)"'
AM_CFLAGS = -std=gnu11 -fvisibility=hidden $(WARN_CFLAGS)

MODULE_FLAGS = -module -avoid-version -shared
DAEMON_LIBS = libdaemon.a libcli.a libcommon.a $(CMARK_LIBS) \
	$(GLIB_LIBS) $(JANSSON_LIBS) $(SQLITE_LIBS) $(YAML_LIBS) $(CSV_LIBS) $(XML_LIBS) $(DL_LIBS) -lm
UNIT_LIBS = $(DAEMON_LIBS) $(CMOCKA_LIBS)

bin_PROGRAMS =
check_PROGRAMS =
EXTRA_PROGRAMS =
noinst_LIBRARIES = libcommon.a libdaemon.a
libcommon_a_SOURCES =
libdaemon_a_SOURCES =
nodist_libdaemon_a_SOURCES =
pkginclude_HEADERS = include/campaignd/plugin.h
RULE_SETS =
PLAIN_PLUGINS =
GAMES =
TESTS =
BUILT_SOURCES =
CLEANFILES =
EXTRA_DIST = autogen.sh CONTRIBUTING.md LICENSE README.md docs

include include/Makefile.inc
include common/Makefile.inc
include cli/Makefile.inc
include schema/Makefile.inc
include daemon/base/Makefile.inc
include daemon/store/Makefile.inc
include daemon/rules/Makefile.inc
include daemon/engine/Makefile.inc
include daemon/kinds/Makefile.inc
include daemon/host/Makefile.inc
include daemon/present/Makefile.inc
include daemon/pages/Makefile.inc
include daemon/pages/live/Makefile.inc
include daemon/export/Makefile.inc
include daemon/import/Makefile.inc
include daemon/home/Makefile.inc
include daemon/dispatch/Makefile.inc
include daemon/commands/Makefile.inc
include daemon/worker/Makefile.inc
include daemon/server/Makefile.inc
include web/Makefile.inc
include plugins/forged/Makefile.inc
include plugins/sword-and-swarm/Makefile.inc
include plugins/song-of-swords/Makefile.inc
include plugins/srd5/Makefile.inc
include plugins/pf2/Makefile.inc
include plugins/custom/Makefile.inc
include plugins/lua/Makefile.inc
include plugins/blades/Makefile.inc
include etc/Makefile.inc
include examples/Makefile.inc
include scripts/Makefile.inc
include tests/Makefile.inc

# stage/ is laid out like an install, and both programs find their parts relative to themselves, so
# the tests never meet an installed copy.
all-local: check-keys $(bin_PROGRAMS) $(foreach id,$(RULE_SETS) $(PLAIN_PLUGINS),plugins/$(id)/$(id).la)
	@$(MKDIR_P) stage/bin stage/share
	@for program in $(bin_PROGRAMS); do cp -uf $$program stage/bin/; done
	@for id in $(RULE_SETS); do \
		$(MKDIR_P) stage/lib/campaignd/$$id && for file in plugins/$$id/.libs/$$id.so \
			$(srcdir)/plugins/$$id/rules.yaml; do \
			$(INSTALL) -C -m 644 $$file stage/lib/campaignd/$$id/ || exit; done; done
	@for id in $(PLAIN_PLUGINS); do $(MKDIR_P) stage/lib/campaignd/$$id && \
		$(INSTALL) -C -m 644 plugins/$$id/.libs/$$id.so stage/lib/campaignd/$$id/ || exit; done
	@for id in $(GAMES); do $(MKDIR_P) stage/lib/campaignd/$$id && \
		$(INSTALL) -C -m 644 $(srcdir)/plugins/$$id/game.* stage/lib/campaignd/$$id/ || exit; done
	@$(MKDIR_P) stage/share/campaignd && ln -sfn $(abs_srcdir)/examples stage/share/campaignd/examples
	@$(MKDIR_P) tests && ln -sfn ../stage/lib tests/lib

clean-local:
	rm -rf stage tests/lib
