EXTRA_DIST += \
	.ci/run .clang-format .clang-tidy tests/.clang-tidy \
	debian/changelog debian/control debian/copyright debian/rules debian/source/format \
	scripts/check-keys \
	scripts/check-layers \
	scripts/demo \
	scripts/lint \
	scripts/reference scripts/reference.jq \
	scripts/setup.sh \
	scripts/test

# Nothing links to a rule set, so libtool's .la files are of no use once installed. Without them
# libtool cannot uninstall the modules, so that is done here.
install-data-hook:
	for id in $(RULE_SETS) $(PLAIN_PLUGINS); do rm -f "$(DESTDIR)$(plugindir)/$$id/$$id.la"; done

uninstall-hook:
	for id in $(RULE_SETS) $(PLAIN_PLUGINS); do rm -f "$(DESTDIR)$(plugindir)/$$id/$$id.so"; done
	for folder in "$(plugindir)" "$(pkgdatadir)" "$(pkgincludedir)" "$(docdir)"; do \
		test ! -d "$(DESTDIR)$$folder" || \
			find "$(DESTDIR)$$folder" -depth -type d -empty -delete; done

# These scenarios need nothing but the two programs.
INSTALL_SCENARIOS = calendar cron fifth-edition forged-advancement forged-combat import-export \
	journal secrets song-of-swords sword-and-swarm

installcheck-local:
	for name in $(INSTALL_SCENARIOS); do \
		PATH='$(DESTDIR)$(bindir)':"$$PATH" SOURCE_DIR='$(abs_srcdir)' \
			bash $(srcdir)/tests/scenarios/$$name.sh || exit; done

.PHONY: check-keys
check-keys:
	@$(srcdir)/scripts/check-keys $(srcdir)
