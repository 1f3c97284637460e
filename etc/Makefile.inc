
sampledir = $(docdir)/examples
dist_sample_DATA = etc/config.yaml etc/crontab

# systemd looks for user units here under /usr, /usr/local and ~/.local alike.
userunitdir = $(datadir)/systemd/user
dist_userunit_DATA = etc/systemd/user/campaignd.socket etc/systemd/user/campaign-tick.timer
userunit_DATA = etc/systemd/user/campaignd.service etc/systemd/user/campaign-tick.service

systemunitdir = $(prefix)/lib/systemd/system
dist_systemunit_DATA = etc/systemd/system/campaignd.socket
systemunit_DATA = etc/systemd/system/campaignd.service

if HAVE_WEB
userunit_DATA += etc/systemd/user/campaign-web.service
systemunit_DATA += etc/systemd/system/campaign-web.service
else
EXTRA_DIST += etc/systemd/user/campaign-web.service.in etc/systemd/system/campaign-web.service.in
endif

EXTRA_DIST += $(userunit_DATA:=.in) $(systemunit_DATA:=.in)
CLEANFILES += $(userunit_DATA) $(systemunit_DATA)

etc/systemd/%.service: etc/systemd/%.service.in Makefile
	$(AM_V_GEN)$(MKDIR_P) $(@D) && sed 's|@bindir[@]|$(bindir)|' $< >$@
