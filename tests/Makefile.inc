# Scenarios drive the staged binaries as a user would.
SCENARIOS =
SCENARIOS += tests/scenarios/add-ons.sh
SCENARIOS += tests/scenarios/audiences.sh
SCENARIOS += tests/scenarios/backups.sh
SCENARIOS += tests/scenarios/belongings.sh
SCENARIOS += tests/scenarios/blades.sh
SCENARIOS += tests/scenarios/browser-evening.sh
SCENARIOS += tests/scenarios/browser-pages.sh
SCENARIOS += tests/scenarios/browser-script.sh
SCENARIOS += tests/scenarios/budgets.sh
SCENARIOS += tests/scenarios/calendar-import.sh
SCENARIOS += tests/scenarios/calendar.sh
SCENARIOS += tests/scenarios/chart.sh
SCENARIOS += tests/scenarios/chronicle-browser.sh
SCENARIOS += tests/scenarios/chronicle-links.sh
SCENARIOS += tests/scenarios/chronicle.sh
SCENARIOS += tests/scenarios/client.sh
SCENARIOS += tests/scenarios/clients.sh
SCENARIOS += tests/scenarios/compat-web.sh
SCENARIOS += tests/scenarios/compat.sh
SCENARIOS += tests/scenarios/completion.sh
SCENARIOS += tests/scenarios/conditions.sh
SCENARIOS += tests/scenarios/core.sh
SCENARIOS += tests/scenarios/corrections.sh
SCENARIOS += tests/scenarios/counters.sh
SCENARIOS += tests/scenarios/cron.sh
SCENARIOS += tests/scenarios/crowds.sh
SCENARIOS += tests/scenarios/custom-files.sh
SCENARIOS += tests/scenarios/custom-games.sh
SCENARIOS += tests/scenarios/custom-play.sh
SCENARIOS += tests/scenarios/daemon.sh
SCENARIOS += tests/scenarios/damage.sh
SCENARIOS += tests/scenarios/debts.sh
SCENARIOS += tests/scenarios/downtime-plans.sh
SCENARIOS += tests/scenarios/downtime.sh
SCENARIOS += tests/scenarios/export.sh
SCENARIOS += tests/scenarios/fields.sh
SCENARIOS += tests/scenarios/fifth-edition.sh
SCENARIOS += tests/scenarios/find.sh
SCENARIOS += tests/scenarios/first-games-forged.sh
SCENARIOS += tests/scenarios/first-games-song-of-swords.sh
SCENARIOS += tests/scenarios/first-games-sword-and-swarm.sh
SCENARIOS += tests/scenarios/forecast.sh
SCENARIOS += tests/scenarios/forged-advancement.sh
SCENARIOS += tests/scenarios/forged-checks.sh
SCENARIOS += tests/scenarios/forged-combat-rules.sh
SCENARIOS += tests/scenarios/forged-combat.sh
SCENARIOS += tests/scenarios/forged-experience.sh
SCENARIOS += tests/scenarios/forged-hero-points.sh
SCENARIOS += tests/scenarios/forged-missiles.sh
SCENARIOS += tests/scenarios/forged-rounds.sh
SCENARIOS += tests/scenarios/forged-sample-fights.sh
SCENARIOS += tests/scenarios/forged-story.sh
SCENARIOS += tests/scenarios/forged-upgrade.sh
SCENARIOS += tests/scenarios/forged-wounds.sh
SCENARIOS += tests/scenarios/full-disk.sh
SCENARIOS += tests/scenarios/health.sh
SCENARIOS += tests/scenarios/import-characters.sh
SCENARIOS += tests/scenarios/import-export.sh
SCENARIOS += tests/scenarios/import-items.sh
SCENARIOS += tests/scenarios/import-ledgers.sh
SCENARIOS += tests/scenarios/install.sh
SCENARIOS += tests/scenarios/journal.sh
SCENARIOS += tests/scenarios/kills.sh
SCENARIOS += tests/scenarios/layers.sh
SCENARIOS += tests/scenarios/limits-pages.sh
SCENARIOS += tests/scenarios/limits.sh
SCENARIOS += tests/scenarios/lore-rules.sh
SCENARIOS += tests/scenarios/lists.sh
SCENARIOS += tests/scenarios/lore.sh
SCENARIOS += tests/scenarios/manual.sh
SCENARIOS += tests/scenarios/markdown.sh
SCENARIOS += tests/scenarios/memory.sh
SCENARIOS += tests/scenarios/names.sh
SCENARIOS += tests/scenarios/notify-news.sh
SCENARIOS += tests/scenarios/notify-services.sh
SCENARIOS += tests/scenarios/openrpc.sh
SCENARIOS += tests/scenarios/pf2-downtime.sh
SCENARIOS += tests/scenarios/pf2-examples.sh
SCENARIOS += tests/scenarios/pf2-healing.sh
SCENARIOS += tests/scenarios/pf2-import.sh
SCENARIOS += tests/scenarios/pf2-levels.sh
SCENARIOS += tests/scenarios/pf2.sh
SCENARIOS += tests/scenarios/players.sh
SCENARIOS += tests/scenarios/plugin-faults.sh
SCENARIOS += tests/scenarios/plugin-kit.sh
SCENARIOS += tests/scenarios/plugin-loading.sh
SCENARIOS += tests/scenarios/plugin-upgrade.sh
SCENARIOS += tests/scenarios/questions.sh
SCENARIOS += tests/scenarios/real-files.sh
SCENARIOS += tests/scenarios/reference.sh
SCENARIOS += tests/scenarios/requests.sh
SCENARIOS += tests/scenarios/run.sh
SCENARIOS += tests/scenarios/scripts-untrusted.sh
SCENARIOS += tests/scenarios/scripts.sh
SCENARIOS += tests/scenarios/search.sh
SCENARIOS += tests/scenarios/replaced-files.sh
SCENARIOS += tests/scenarios/secrets.sh
SCENARIOS += tests/scenarios/several-parties.sh
SCENARIOS += tests/scenarios/shared.sh
SCENARIOS += tests/scenarios/shell.sh
SCENARIOS += tests/scenarios/song-of-swords-bouts.sh
SCENARIOS += tests/scenarios/song-of-swords-guide.sh
SCENARIOS += tests/scenarios/song-of-swords-odds.sh
SCENARIOS += tests/scenarios/song-of-swords-phases.sh
SCENARIOS += tests/scenarios/song-of-swords-sheet.sh
SCENARIOS += tests/scenarios/song-of-swords-shooting.sh
SCENARIOS += tests/scenarios/song-of-swords-skirmish.sh
SCENARIOS += tests/scenarios/song-of-swords-weapons.sh
SCENARIOS += tests/scenarios/song-of-swords.sh
SCENARIOS += tests/scenarios/srd5-2024.sh
SCENARIOS += tests/scenarios/srd5-downtime.sh
SCENARIOS += tests/scenarios/srd5-foundry.sh
SCENARIOS += tests/scenarios/srd5-levels.sh
SCENARIOS += tests/scenarios/srd5-rests.sh
SCENARIOS += tests/scenarios/story.sh
SCENARIOS += tests/scenarios/sword-and-swarm-adventuring.sh
SCENARIOS += tests/scenarios/sword-and-swarm-winter.sh
SCENARIOS += tests/scenarios/sword-and-swarm.sh
SCENARIOS += tests/scenarios/syslog.sh
SCENARIOS += tests/scenarios/systemd.sh
SCENARIOS += tests/scenarios/table-files.sh
SCENARIOS += tests/scenarios/tables.sh
SCENARIOS += tests/scenarios/time.sh
SCENARIOS += tests/scenarios/total.sh
SCENARIOS += tests/scenarios/tracks.sh
SCENARIOS += tests/scenarios/undo.sh
SCENARIOS += tests/scenarios/uploads.sh
SCENARIOS += tests/scenarios/vaults.sh
SCENARIOS += tests/scenarios/web-forms.sh
SCENARIOS += tests/scenarios/web-gm.sh
SCENARIOS += tests/scenarios/web-guards.sh
SCENARIOS += tests/scenarios/web-links.sh
SCENARIOS += tests/scenarios/web-live.sh
SCENARIOS += tests/scenarios/web-proxy.sh
SCENARIOS += tests/scenarios/web-secrets.sh
SCENARIOS += tests/scenarios/workers.sh
SCENARIOS += tests/scenarios/world-host.sh
SCENARIOS += tests/scenarios/world.sh
SCENARIOS += tests/scenarios/write-faults.sh

TEST_EXTENSIONS = .sh
# A test that hangs is ended and fails by name, so that the run goes on. The slowest takes a few
# minutes under the sanitizers. --foreground leaves it within reach of Ctrl-C.
TEST_TIMEOUT = 20m
UNTIL_TIMEOUT = timeout --foreground --verbose --kill-after=30 $(TEST_TIMEOUT)
SH_LOG_COMPILER = $(UNTIL_TIMEOUT) bash
LOG_COMPILER = $(UNTIL_TIMEOUT) bash -c '. "$$SOURCE_DIR/tests/caps.sh" && exec "$$0"'
AM_TESTS_ENVIRONMENT = export PATH='$(abs_builddir)/stage/bin':"$$PATH" \
	SOURCE_DIR='$(abs_srcdir)' BUILD_DIR='$(abs_builddir)' CC='$(CC)';
TESTS += $(check_PROGRAMS) $(SCENARIOS)
EXTRA_DIST += tests/caps.sh tests/compat tests/fixtures tests/plugins $(SCENARIOS) \
	tests/scenarios/lib.sh tests/scenarios/chronicle-lib.sh tests/scenarios/daemon-lib.sh tests/scenarios/limits-lib.sh \
	tests/scenarios/pf2-lib.sh tests/scenarios/plugin-lib.sh tests/scenarios/scripts-lib.sh tests/scenarios/song-of-swords-lib.sh
EXTRA_DIST += tests/scenarios/notify-lib.sh tests/scenarios/notify-mock
EXTRA_DIST += tests/scenarios/web-lib.sh

include tests/browser/Makefile.inc
include tests/unit/Makefile.inc
include tests/server/Makefile.inc
include tests/bench/Makefile.inc
include tests/fuzz/Makefile.inc

.PHONY: check-kills
check-kills: all
	$(AM_TESTS_ENVIRONMENT) KILLS=1000 bash $(srcdir)/tests/scenarios/kills.sh

.PHONY: check-upgrade
check-upgrade: all
	$(AM_TESTS_ENVIRONMENT) bash $(srcdir)/tests/scenarios/upgrade.sh
EXTRA_DIST += tests/scenarios/upgrade.sh scripts/build-release

.PHONY: check-disk-faults
check-disk-faults: all tests/unit/test_disk_faults
	$(AM_TESTS_ENVIRONMENT) EVERY_STEP=1 tests/unit/test_disk_faults

.PHONY: check-memory
check-memory: all
	$(AM_TESTS_ENVIRONMENT) COMMANDS=100000 CPU_SECONDS=1200 \
		bash $(srcdir)/tests/scenarios/memory.sh

# These wait out the limits that are in seconds, so they need a quiet machine.
LONG_LIMITS = tests/scenarios/limits-seconds.sh tests/scenarios/limits-seconds-notify.sh \
	tests/scenarios/limits-seconds-web.sh
EXTRA_DIST += $(LONG_LIMITS)

.PHONY: check-limits
check-limits: all
	$(AM_TESTS_ENVIRONMENT) status=0; \
		for scenario in $(LONG_LIMITS); do bash $(srcdir)/$$scenario || status=1; done; exit $$status
