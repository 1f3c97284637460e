# The parts that need no web library, and so are tested and fuzzed in any build.
noinst_LIBRARIES += libweb.a
libweb_a_SOURCES = \
	web/http/form.c web/http/form.h \
	web/http/rates.c web/http/rates.h \
	web/http/site.c web/http/site.h \
	web/rpc.c web/rpc.h

if HAVE_WEB
bin_PROGRAMS += campaign-web
dist_man_MANS += docs/man/campaign-web.8
endif
WEBHOOK_FILES = \
	web/notify/parts.c web/notify/parts.h \
	web/notify/post.c web/notify/post.h \
	web/notify/services.c web/notify/services.h
campaign_web_LDADD = libweb.a libcli.a libcommon.a $(WEB_LIBS) $(GLIB_LIBS) $(JANSSON_LIBS)
campaign_web_SOURCES = \
	web/http/body.c web/http/body.h \
	web/http/cookies.c web/http/cookies.h \
	web/http/events.c web/http/events.h \
	web/http/followers.c web/http/followers.h \
	web/http/links.c web/http/links.h \
	web/http/pages.c web/http/pages.h \
	web/http/peers.c web/http/peers.h \
	web/http/reply.c web/http/reply.h \
	web/http/server.c web/http/server.h \
	web/http/visit.h \
	web/notify/notifier.c web/notify/notify.h web/notify/once.c \
	web/notify/sender.c web/notify/sender.h \
	$(WEBHOOK_FILES) \
	web/main.c
