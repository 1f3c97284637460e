BENCH_TOOLS = tests/bench/measure tests/bench/empty tests/bench/browser
tests_bench_browser_LDADD = $(GLIB_LIBS)
EXTRA_PROGRAMS += $(BENCH_TOOLS)
tests_bench_measure_LDADD = libcommon.a $(GLIB_LIBS) $(SQLITE_LIBS)
EXTRA_DIST += tests/bench/run.sh tests/bench/campaigns.sh
CLEANFILES += $(BENCH_TOOLS)

.PHONY: bench
bench: all $(BENCH_TOOLS)
	$(srcdir)/tests/bench/run.sh
